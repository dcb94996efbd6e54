// What a request may hold, after the service's OpenAPI schema, and how one is refused.

const TRACKS_PER_CALL = 64;

export class Refusal extends Error {
  constructor(status, errorCode, errorDescription) {
    super(errorDescription);
    Object.assign(this, { status, body: { errorCode, errorDescription } });
  }
}

const undecodable = (why) => new Refusal(400, "decoding_error", why);
const invalidParams = (why) => new Refusal(400, "invalid_params", why);
export const invalidDescription = (why) => new Refusal(406, "invalid_session_description", why);
/** The service does this, but the product must not ask for it. */
export const notStoodInFor = (what) => new Refusal(501, "not_in_stand_in", what);

export function parseOrRefuse(parse, text, refusal) {
  try {
    return parse(text);
  } catch (error) {
    throw refusal(error.message);
  }
}

const DESCRIPTION = { sdp: "string", type: /^(offer|answer)$/ };
const TRACK = {
  location: /^(local|remote)$/,
  mid: "string",
  sessionId: "string",
  trackName: "string",
  bidirectionalMediaStream: "boolean",
  kind: "string",
};

/** Stricter than the schema in one way: an unknown field is refused, since it is a misspelling. */
function checkShape(value, shape, path) {
  const check = (holds) => {
    if (!holds) throw undecodable(`${path} does not fit the schema`);
  };
  if (shape instanceof RegExp) return check(typeof value === "string" && shape.test(value));
  if (typeof shape !== "object") return check(typeof value === shape);
  check(value && typeof value === "object" && Array.isArray(value) === Array.isArray(shape));
  for (const [key, inner] of Object.entries(value)) {
    checkShape(inner, Array.isArray(shape) ? shape[0] : shape[key], `${path}.${key}`);
  }
}

function need(holds, why) {
  if (!holds) throw invalidParams(why);
}

function needDescription({ sessionDescription }, type) {
  need(sessionDescription?.sdp, "sessionDescription.sdp is missing");
  if (sessionDescription.type !== type) throw invalidDescription(`Expected an ${type}`);
}

function checkNewTracks(body) {
  const { tracks, sessionDescription, autoDiscover } = body;
  if (autoDiscover) throw notStoodInFor("autoDiscover");
  need(tracks?.length > 0, "tracks is empty");
  need(tracks.length <= TRACKS_PER_CALL, `At most ${TRACKS_PER_CALL} tracks in one call`);
  const isLocal = tracks[0].location === "local";
  if (isLocal !== Boolean(sessionDescription)) {
    throw notStoodInFor("Local tracks without an offer, or remote tracks with one");
  }
  if (isLocal) needDescription(body, "offer");
  for (const { location, mid, sessionId, trackName, bidirectionalMediaStream } of tracks) {
    need(location && location === tracks[0].location, "Tracks must be all local or all remote");
    need(trackName, "trackName is missing");
    need(isLocal ? !sessionId : sessionId, "sessionId is for remote tracks, and each needs it");
    need(!isLocal || mid, "mid is missing");
    if (bidirectionalMediaStream || (!isLocal && mid)) throw notStoodInFor("Reusing a transceiver");
  }
}

function checkClose(body) {
  need(body.tracks?.length > 0 && body.tracks.every(({ mid }) => mid), "Each track needs its mid");
  if (!body.force) needDescription(body, "offer");
}

const BODIES = {
  "tracks/new": {
    shape: { sessionDescription: DESCRIPTION, tracks: [TRACK], autoDiscover: "boolean" },
    check: checkNewTracks,
  },
  renegotiate: {
    shape: { sessionDescription: DESCRIPTION },
    check: (body) => needDescription(body, "answer"),
  },
  "tracks/close": {
    shape: { sessionDescription: DESCRIPTION, tracks: [{ mid: "string" }], force: "boolean" },
    check: checkClose,
  },
};

export function readBody(route, contentType, text) {
  if (!BODIES[route]) return need(text === "", `${route} takes no body`);
  if (!/^application\/json\b/.test(contentType)) throw undecodable("Expected application/json");
  const body = parseOrRefuse(JSON.parse, text, undecodable);
  checkShape(body, BODIES[route].shape, "body");
  BODIES[route].check(body);
  return body;
}
