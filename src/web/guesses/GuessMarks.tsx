// What lies over the board: the reader's guess, the votes, and the faces of those who were right.

import type { ComponentChildren, VNode } from "preact";
import { placeOf } from "../board/squares.ts";
import { useClient, useRoom } from "../state/context.ts";
import { bestGuesser } from "../state/guesses.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { t } from "../words/index.ts";
import { guessesOf, type Verdict } from "./guesses.ts";
import "./guesses.css";

const MOST_FACES = 3;
const SPARKS = 10;

export function GuessMarks(): VNode {
  const client = useClient();
  const { room } = client;
  const guesses = guessesOf(client);
  const guess = !room.ended.value && client.line.status.value === "up" && guesses.mine.value;
  const verdict = guesses.verdict.value;
  const votes = guesses.votes.value;
  return (
    <div class="board-marks">
      {verdict?.right[0] && <WhoWasRight key={verdict.ply} verdict={verdict} />}
      {guess && (
        <OnSquare key={guess} square={guess} kind="guess">
          <Avatar id={room.me.value} />
        </OnSquare>
      )}
      {votes.map(([square, count]) => (
        <OnSquare
          key={square}
          square={square}
          kind={count === votes[0]?.[1] ? "vote most" : "vote"}
        >
          <b key={count} role="img" aria-label={t("handicap.votesFor", { square, votes: count })}>
            {count}
          </b>
        </OnSquare>
      ))}
      <BestOfTheGame />
    </div>
  );
}

function OnSquare(props: { square: string; kind: string; children: ComponentChildren }): VNode {
  return (
    <span class={`on-square ${props.kind}`} style={placeOf(props.square)} data-on={props.square}>
      {props.children}
    </span>
  );
}

/**
 * The faces of those who guessed right, on the square just played, where they hide no legal move.
 */
function WhoWasRight({ verdict: { right } }: { verdict: Verdict }): VNode {
  const { table, ended, me } = useRoom();
  const square = (ended.value ?? table.value).moves.slice(-2);
  if (!right.includes(me.value)) {
    return (
      <OnSquare square={square} kind="right">
        {right.slice(0, MOST_FACES).map((id) => (
          <Avatar key={id} id={id} />
        ))}
      </OnSquare>
    );
  }
  return (
    <OnSquare square={square} kind="right mine">
      {Array.from({ length: SPARKS }, (_, index) => (
        <i key={index} style={{ "--turn": `${index / SPARKS}turn` }} />
      ))}
      <Avatar id={me.value} />
      <b aria-hidden="true">+1</b>
    </OnSquare>
  );
}

/**
 * The game's best guesser, under the winner's ribbon. The result's sheet says it to screen readers.
 */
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
