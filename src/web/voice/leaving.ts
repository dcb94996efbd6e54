import type { RoomClient } from "../state/client.ts";

/**
 * Gives up a seat in voice. A leave is lost if the line is down or has died unnoticed, so a seat
 * that the room still lists after a reconnect is taken up and left again.
 */
export function giveUpSeat(client: RoomClient, session: number, hasRejoined: () => boolean): void {
  client.sendQuietly({ type: "voice_leave" });
  const stop = client.on("voice", ({ members }) => {
    const isListed = members.some(
      (one) => one.id === client.room.me.value && one.session === session,
    );
    if (!isListed || hasRejoined()) return stop();
    client.sendQuietly({ type: "voice_join", session, mic: false, resume: true });
    client.sendQuietly({ type: "voice_leave" });
  });
}
