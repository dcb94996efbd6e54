// From text to a review: a link's game, or whatever someone pastes or picks from their files.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { FoundGame, Reading, TranscriptError } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { Opening } from "../activity.ts";
import { ask } from "../engine/client.ts";
import { namesInFragment } from "../showing/names.ts";
import { PlayThrough } from "../showing/PlayThrough.tsx";
import { GameChoice } from "./GameChoice.tsx";
import { PasteForm } from "./PasteForm.tsx";
import { Review } from "./Review.tsx";
import { leftOutNote } from "./reading.ts";

type ReadResult = { reading: Reading } | { error: TranscriptError | null };

interface Props {
  link: string;
  typed: string;
  onPlayOn: (opening: Opening) => void;
}

export function OpenGame(props: Props): VNode {
  const load = async (): Promise<ReadResult> =>
    props.link ? ask("readGames", props.link) : { error: null };
  return <Lazy load={load}>{(first) => <PasteThenReview {...props} first={first} />}</Lazy>;
}

function onlyGame(result: ReadResult): FoundGame | undefined {
  const games = "reading" in result ? result.reading.games : [];
  return games.length === 1 ? games[0] : undefined;
}

function withNamesKept(linked: FoundGame | undefined): FoundGame | undefined {
  return (
    linked && {
      ...linked,
      names: namesInFragment(location.hash) ?? history.state?.names ?? linked.names,
    }
  );
}

function PasteThenReview({ typed, onPlayOn, first }: Props & { first: ReadResult }): VNode {
  const [result, setResult] = useState(first);
  const [chosen, setChosen] = useState(withNamesKept(onlyGame(first)));
  const [isShowing, setIsShowing] = useState(!!chosen && !!namesInFragment(location.hash));
  /** So that a reload keeps the game, the address becomes its link, and history holds its names. */
  const choose = async (found: FoundGame): Promise<void> => {
    history.replaceState({ names: found.names }, "", await ask("linkPath", found.record));
    setChosen(found);
    scrollTo(0, 0);
  };
  const read = async (text: string): Promise<void> => {
    const next = await ask("readGames", text);
    const only = onlyGame(next);
    if (only) await choose(only);
    setResult(next);
  };

  if ("error" in result) return <PasteForm initial={typed} error={result.error} onText={read} />;
  const { reading } = result;
  if (!chosen) {
    const onChoose = (found: FoundGame): unknown =>
      choose(found).catch(() => toast(t("common.couldNotLoad")));
    return <GameChoice reading={reading} onChoose={onChoose} />;
  }
  if (isShowing) {
    const review = (): void => setIsShowing(false);
    return <PlayThrough game={chosen.record} names={chosen.names} onReview={review} />;
  }
  const isOnly = reading.games.length === 1;
  const notes = [chosen.turned ? t("paste.turned") : [], isOnly ? leftOutNote(reading) : []].flat();
  return (
    <Review game={chosen.record} names={chosen.names} notes={notes} onPlayOn={onPlayOn}>
      {!isOnly && (
        <Button icon="list" onClick={() => setChosen(undefined)}>
          {t("paste.otherGames")}
        </Button>
      )}
    </Review>
  );
}
