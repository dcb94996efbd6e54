import { RoomClient } from "../state/client.ts";
import { findRoom } from "../wire/api.ts";

/** The client for `/r/CODE`, already on its way in if this browser has been there. */
export function openRoom(typed: string): RoomClient {
  const client = new RoomClient(typed);
  if (client.enterIfKnown()) return client;
  // Nobody should type a name only to hear that the room is gone.
  findRoom(typed).then((answer) => {
    if ("code" in answer) {
      if (answer.code !== typed) location.replace(`/r/${answer.code}`);
    } else if (answer.error === "no_such_room" || answer.error === "bad_code") {
      client.stepOutside({ at: "refused", reason: "no_such_room", earlier: [] });
    }
  });
  return client;
}
