import { signal } from "@preact/signals";
import { type Admission, RoomClient } from "../state/client.ts";
import { type Answer, findRoom, readDoor } from "../wire/api.ts";
import { isProperCode, privateLinkIn } from "../wire/links.ts";
import type { DoorView } from "../wire/types.ts";

/** Whose room this is and how many are in it, once the server has said. */
export const doorView = signal<DoorView | null>(null);

/** The last question about the room got no proper answer. */
export const isDoorUnanswered = signal(false);

/** The client for `/r/CODE`, already on its way in if this browser has been there. */
export function openRoom(typed: string): RoomClient {
  const client = new RoomClient(typed);
  if (isProperCode(typed) && location.pathname === `/r/${typed}`) {
    notePrivateLink(client);
    client.enterIfKnown();
    keepDoorCurrent(client);
  } else {
    client.admission.value = { at: "returning" };
    goToProperLink(client, location.search + location.hash);
  }
  return client;
}

/** Takes a private link out of the address at once, so that nobody copies it as an invitation. */
function notePrivateLink(client: RoomClient): void {
  client.privateLink.value = privateLinkIn(location.hash);
  history.replaceState(history.state, "", location.pathname + location.search);
  // Opened in a tab that shows the room already, such a link loads no page.
  addEventListener("hashchange", () => privateLinkIn(location.hash) && location.reload());
}

const showsDoor = (admission: Admission): boolean =>
  admission.at === "refused"
    ? admission.reason !== "removed"
    : admission.at === "door" || admission.at === "choosing";

function keepDoorCurrent(client: RoomClient): void {
  client.admission.subscribe(async (admission) => {
    if (!showsDoor(admission)) return;
    const answer = await readDoor(client.code);
    isDoorUnanswered.value = "error" in answer;
    if ("present" in answer) doorView.value = answer;
    // Nobody should type a name only to hear that the room is gone.
    else if (admission.at !== "refused" && isNoRoom(answer)) refuse(client, "no_such_room");
  });
}

async function goToProperLink(client: RoomClient, ending: string): Promise<void> {
  const answer = await findRoom(`/r/${client.code}`);
  if ("code" in answer) location.replace(`/r/${answer.code}${ending}`);
  else refuse(client, isNoRoom(answer) ? "no_such_room" : "room_unreadable");
}

const isNoRoom = ({ error }: Answer<never>): boolean =>
  error === "no_such_room" || error === "bad_code";

function refuse(client: RoomClient, reason: "no_such_room" | "room_unreadable"): void {
  client.stepOutside({ at: "refused", reason, earlier: [] });
}
