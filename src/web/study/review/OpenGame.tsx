// From text to a review: a link's game, or whatever someone pastes or picks from their files.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { FoundGame, Reading, TranscriptError } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { words } from "../../words/review.ts";
import type { Opening } from "../activity.ts";
import { ask } from "../engine/client.ts";
import { GameChoice } from "./GameChoice.tsx";
import { PasteForm } from "./PasteForm.tsx";
import { Review } from "./Review.tsx";
import { leftOutNote } from "./reading.ts";

type Outcome = { reading: Reading } | { error: TranscriptError | null };

interface Props {
  link: string;
  typed: string;
  onPlayOn: (opening: Opening) => void;
}

export function OpenGame(props: Props): VNode {
  const load = async (): Promise<Outcome> =>
    props.link ? ask("readGames", props.link) : { error: null };
  return <Lazy load={load}>{(first) => <Steps {...props} first={first} />}</Lazy>;
}

function onlyGame(outcome: Outcome): FoundGame | undefined {
  const games = "reading" in outcome ? outcome.reading.games : [];
  return games.length === 1 ? games[0] : undefined;
}

function Steps({ typed, onPlayOn, first }: Props & { first: Outcome }): VNode {
  const [outcome, setOutcome] = useState(first);
  const [chosen, setChosen] = useState(onlyGame(first));
  /** The address becomes the game's link, so that a reload keeps it. */
  const choose = async (found: FoundGame): Promise<void> => {
    history.replaceState(null, "", await ask("linkPath", found.record));
    setChosen(found);
    scrollTo(0, 0);
  };
  const read = async (text: string): Promise<void> => {
    const next = await ask("readGames", text);
    const only = onlyGame(next);
    if (only) await choose(only);
    setOutcome(next);
  };

  if ("error" in outcome) return <PasteForm initial={typed} error={outcome.error} onText={read} />;
  const { reading } = outcome;
  if (!chosen) {
    const onChoose = (found: FoundGame): unknown =>
      choose(found).catch(() => toast(t.couldNotLoad));
    return <GameChoice reading={reading} onChoose={onChoose} />;
  }
  const isOnly = reading.games.length === 1;
  const notes = [chosen.turned ? words.turned : [], isOnly ? leftOutNote(reading) : []].flat();
  return (
    <Review game={chosen.record} names={chosen.names} notes={notes} onPlayOn={onPlayOn}>
      {!isOnly && (
        <Button icon="list" onClick={() => setChosen(undefined)}>
          {words.otherGames}
        </Button>
      )}
    </Review>
  );
}
