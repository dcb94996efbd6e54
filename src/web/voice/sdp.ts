// Changes to the descriptions that set a connection up.

/**
 * A browser encodes as the other end's description asks, so the cap is written into that.
 * Packets of 40 ms, not 20, halve what their headers cost.
 */
export function withBitrateCap(sdp: string): string {
  const opus = /a=rtpmap:(\d+) opus/i.exec(sdp)?.[1];
  const wishes = "maxaveragebitrate=24000;stereo=0;useinbandfec=1;usedtx=1";
  return sdp
    .replace(new RegExp(`a=fmtp:${opus} .*\r\n`), "")
    .replace(/a=rtpmap:\d+ opus.*/i, `$&\r\na=fmtp:${opus} ${wishes}\r\na=ptime:40`);
}

/**
 * The offer or answer that is due. It has no candidates, which could overfill a message: another
 * page gets them separately, and the forwarding server needs none.
 */
export async function describe(connection: RTCPeerConnection): Promise<string> {
  await connection.setLocalDescription();
  return connection.localDescription?.sdp.replace(/a=candidate:.*\r\n/g, "") ?? "";
}
