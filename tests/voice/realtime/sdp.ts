// Session descriptions for Opus alone, bundled on one transport.
// A section is { mid, kind, direction, rejected, ssrc, payloadType }.

import { SessionDescription } from "werift";
import { HOST_PRIORITY, LOOPBACK } from "./transport.ts";

const SETUPS = { client: "active", server: "passive", auto: "actpass" };

export const OPUS = { kind: "audio", payloadType: 111 };

/** Throws if the text does not describe a WebRTC connection. */
export function readSdp(text) {
  const { media } = SessionDescription.parse(text);
  const { iceParams, dtlsParams } = media.find(({ port }) => port !== 0) ?? media[0] ?? {};
  if (!iceParams?.usernameFragment || !iceParams.password || !dtlsParams?.fingerprints.length) {
    throw new Error("The description lacks ICE credentials or a fingerprint");
  }
  const candidate = media
    .flatMap(({ iceCandidates }) => iceCandidates)
    .find(({ protocol, ip }) => protocol.toLowerCase() === "udp" && !ip.includes(":"));
  return {
    ufrag: iceParams.usernameFragment,
    password: iceParams.password,
    fingerprints: dtlsParams.fingerprints,
    setup: SETUPS[dtlsParams.role],
    candidate: candidate && { address: candidate.ip, port: candidate.port },
    sections: media.map(({ kind, port, direction, rtp, ssrc }) => ({
      mid: rtp.muxId,
      kind,
      direction: direction ?? "sendrecv",
      rejected: port === 0,
      ssrc: ssrc[0]?.ssrc,
      payloadType: rtp.codecs.find(({ mimeType }) => /\/opus$/i.test(mimeType))?.payloadType,
    })),
  };
}

export const sends = ({ direction, rejected }) => !rejected && direction.startsWith("send");
export const receives = ({ direction, rejected }) => !rejected && direction.includes("recv");

function sectionLines(section, { ufrag, password, fingerprint, port }, { setup, lite }) {
  const { mid, direction, rejected, ssrc, payloadType = OPUS.payloadType } = section;
  const stream = `stream-${ssrc}`;
  return [
    `m=audio ${rejected ? 0 : 9} UDP/TLS/RTP/SAVPF ${payloadType}`,
    "c=IN IP4 0.0.0.0",
    `a=mid:${mid}`,
    `a=${direction}`,
    `a=setup:${setup}`,
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:${fingerprint.algorithm} ${fingerprint.value}`,
    "a=rtcp-mux",
    "a=rtcp-rsize",
    `a=rtpmap:${payloadType} opus/48000/2`,
    `a=fmtp:${payloadType} minptime=10;useinbandfec=1`,
    sends(section) && [`a=msid:${stream} track-${ssrc}`, `a=ssrc:${ssrc} cname:${stream}`],
    lite && [`a=candidate:1 1 udp ${HOST_PRIORITY} ${LOOPBACK} ${port} typ host`],
    lite && "a=end-of-candidates",
  ];
}

/** Only a `lite` end names a candidate. The other end is found by its checks. */
export function writeSdp(transport, sections, { version, setup, lite = false }) {
  const bundled = sections.filter(({ rejected }) => !rejected).map(({ mid }) => mid);
  const lines = [
    "v=0",
    `o=- ${transport.port} ${version} IN IP4 0.0.0.0`,
    "s=-",
    "t=0 0",
    lite && "a=ice-lite",
    bundled.length > 0 && `a=group:BUNDLE ${bundled.join(" ")}`,
    "a=msid-semantic: WMS *",
    sections.map((section) => sectionLines(section, transport, { setup, lite })),
  ];
  return `${lines.flat(3).filter(Boolean).join("\r\n")}\r\n`;
}
