// What lies over the board: the reader's guess, the votes, and the faces of those who were right.

import { effect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { placeOf } from "../board/squares.ts";
import { onChange } from "../platform/changes.ts";
import { bestGuesser } from "../state/around.ts";
import { useClient, useRoom } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { words } from "../words/around.ts";
import { giveCues } from "./cues.ts";
import { guessesOf, type Verdict } from "./guesses.ts";
import { remarkOn } from "./remarks.ts";

const MOST_FACES = 3;
const SPARKS = 10;

export function BoardMarks(): VNode {
  const client = useClient();
  const { room } = client;
  const guesses = guessesOf(client);
  useLayoutEffect(() => onChange(room.table, (now, was) => giveCues(room, now, was)), [room]);
  useLayoutEffect(
    () =>
      effect(() => {
        room.remark.value = remarkOn(room, guesses);
      }),
    [room],
  );
  const guess = !room.ended.value && client.line.status.value === "up" && guesses.mine.value;
  const verdict = guesses.verdict.value;
  const votes = guesses.votes.value;
  return (
    <div class="board-marks">
      {verdict?.right[0] && <WhoWasRight key={verdict.ply} verdict={verdict} />}
      {guess && (
        <On key={guess} square={guess} kind="guess">
          <Avatar id={room.me.value} />
        </On>
      )}
      {votes.map(([square, count]) => (
        <On key={square} square={square} kind={count === votes[0]?.[1] ? "vote most" : "vote"}>
          <b key={count} role="img" aria-label={words.votesFor(square, count)}>
            {count}
          </b>
        </On>
      ))}
      <BestOfTheGame />
    </div>
  );
}

function On(props: { square: string; kind: string; children: ComponentChildren }): VNode {
  return (
    <span class={`on-square ${props.kind}`} style={placeOf(props.square)} data-on={props.square}>
      {props.children}
    </span>
  );
}

/** On the square that was just played, where they hide nothing that can be played next. */
function WhoWasRight({ verdict: { right } }: { verdict: Verdict }): VNode {
  const { table, ended, me } = useRoom();
  const square = (ended.value ?? table.value).moves.slice(-2);
  if (!right.includes(me.value)) {
    return (
      <On square={square} kind="right">
        {right.slice(0, MOST_FACES).map((id) => (
          <Avatar key={id} id={id} />
        ))}
      </On>
    );
  }
  return (
    <On square={square} kind="right mine">
      {Array.from({ length: SPARKS }, (_, index) => (
        <i key={index} style={{ "--turn": `${index / SPARKS}turn` }} />
      ))}
      <Avatar id={me.value} />
      <b aria-hidden="true">+1</b>
    </On>
  );
}

/** Under the winner's ribbon. The result's sheet says it to screen readers. */
function BestOfTheGame(): VNode | null {
  const room = useRoom();
  const best = room.finale.step.value === "winner" && bestGuesser(room, room.ended.value?.guessers);
  if (!best) return null;
  return (
    <p class="best-guesser" aria-hidden="true">
      🎯 {best}
    </p>
  );
}
