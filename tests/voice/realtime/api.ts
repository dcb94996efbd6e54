// The forwarding server's calls, made directly, for tests that have no room.

/** Each call resolves to the answer's fields and its `status`. */
export function realtimeApi({ SFU_API_URL, SFU_APP_ID, SFU_APP_SECRET }) {
  async function call(method, path, body) {
    const response = await fetch(`${SFU_API_URL}/v1/apps/${SFU_APP_ID}/sessions/${path}`, {
      method,
      headers: { authorization: `Bearer ${SFU_APP_SECRET}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    return { ...(await response.json()), status: response.status };
  }
  return {
    call,
    newSession: () => call("POST", "new"),
    publish: (id, sessionDescription, trackName) =>
      call("POST", `${id}/tracks/new`, {
        sessionDescription,
        tracks: [{ location: "local", mid: "0", trackName }],
      }),
    subscribe: (id, sources) =>
      call("POST", `${id}/tracks/new`, {
        tracks: sources.map(({ sessionId, trackName }) => ({
          location: "remote",
          sessionId,
          trackName,
        })),
      }),
    renegotiate: (id, sessionDescription) =>
      call("PUT", `${id}/renegotiate`, { sessionDescription }),
    forceClose: (id, mids) =>
      call("PUT", `${id}/tracks/close`, { tracks: mids.map((mid) => ({ mid })), force: true }),
    state: (id) => call("GET", id),
  };
}
