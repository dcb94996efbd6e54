// The story's one thing to do. It is never harmful, and once it is done only words take its place,
// so a second tap hits nothing. Whatever ends something is in the menu.

import type { ComponentChildren, VNode } from "preact";
import { useClient } from "../state/context.ts";
import { storyOf } from "../state/story/index.ts";
import type { Action } from "../state/story/types.ts";
import { Button } from "../ui/Button.tsx";
import type { Command } from "../wire/types.ts";
import { Said } from "./Said.tsx";

/** `children` are a small offer, which goes beside it. A player in a game has only the board. */
export function Actions({ children }: { children?: ComponentChildren }): VNode | null {
  const { action, scene } = storyOf(useClient());
  if (!action) return null;
  return (
    <div class="actions">
      <ActionButton action={action} isQuiet={scene === "counting" || scene === "alone"} />
      {children}
    </div>
  );
}

/** A quiet one leaves the eye to what is on the board. */
export function ActionButton({ action, isQuiet }: { action: Action; isQuiet?: boolean }): VNode {
  const client = useClient();
  const { kind, label, detail } = action;
  const words = (
    <>
      <Said words={label} />{" "}
      {detail && (
        <small>
          <Said words={detail} />
        </small>
      )}
    </>
  );
  if (kind === "wait") return <p>{words}</p>;
  const send = (): unknown => client.send(commandFor(kind, client.room.table.value.game));
  return (
    <Button key={kind} variant={isQuiet ? "plain" : "primary"} onClick={send}>
      {words}
    </Button>
  );
}

function commandFor(kind: Exclude<Action["kind"], "wait">, game: number): Command {
  switch (kind) {
    case "queue":
      return { type: "queue", join: true };
    case "ready":
      return { type: "ready", game };
    case "play_on":
      return { type: "pause", game, agree: false };
    case "play_again":
    case "next_round":
      return { type: kind };
  }
}
