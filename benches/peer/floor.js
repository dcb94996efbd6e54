// The floor: an object that only stores one small value and sends it on. No room can be faster.

export { default } from "./router.js";

export class RoomObject {
  constructor(state) {
    this.state = state;
    this.sockets = state.getWebSockets();
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  fetch(request) {
    if (request.method === "POST") {
      this.state.storage.kv.put("value", "");
      return new Response(null, { status: 201 });
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.state.acceptWebSocket(server);
    this.sockets.push(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(_, value) {
    this.state.storage.kv.put("value", value);
    // Named so that the benchmark's clients stop their clocks.
    const text = `{"type":"table","value":${value}}`;
    for (const socket of this.sockets) socket.send(text);
  }

  webSocketClose() {}
}
