// The one thing that this person can do now. It is never harmful, and once it is done only words
// take its place, so a second tap hits nothing. Whatever ends something is behind More.

import { type ComponentChildren, Fragment, type FunctionComponent, type VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { t } from "../words/index.ts";

interface Props {
  /**
   * For someone with no seat. It is given the queue's button, and may draw another in its place.
   */
  Watcher?: FunctionComponent<{ children?: ComponentChildren }>;
  /** Small offers, which go beside it. */
  children?: ComponentChildren;
}

/** A player in a game has only the board. */
export function Actions({ Watcher = Fragment, children }: Props): VNode | null {
  const { myColour, isPlaying } = useRoom();
  if (isPlaying.value) return null;
  return (
    <div class="actions">
      {myColour.value ? (
        <SeatedAction />
      ) : (
        <Watcher>
          <QueueAction />
        </Watcher>
      )}
      {children}
    </div>
  );
}

function QueueAction(): VNode {
  const client = useClient();
  const { room } = client;
  const [first] = room.waiting.value;
  const place = room.myPlace.value;
  // The queue itself is below the fold on a small phone. Screen readers have it there.
  const next = first && (
    <small key={first.id} aria-hidden="true">
      {t("table.firstInLine", { name: nameOf(room, first.id) })}
    </small>
  );
  if (place > 0)
    return (
      <p key={place}>
        {place === 1 ? t("table.youAreNext") : [t("table.yourPlace", { place }), next]}
      </p>
    );
  return (
    <Button variant="primary" onClick={() => client.send({ type: "queue", join: true })}>
      {t("table.joinQueue")}
      {next}
    </Button>
  );
}

function SeatedAction(): VNode {
  const { phase, isCalled } = useRoom();
  if (isCalled.value) return <ReadyButton />;
  return (
    <p key={phase.value}>
      {phase.value === "ready" ? `✓ ${t("table.youAreReady")}` : t("table.youAreSeated")}
    </p>
  );
}

export function ReadyButton(): VNode {
  const client = useClient();
  const { game } = client.room.table.value;
  return (
    <Button variant="primary" onClick={() => client.send({ type: "ready", game })}>
      {t("table.ready")}
    </Button>
  );
}
