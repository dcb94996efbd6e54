// From text to a review: a link's or a room's moves, or whatever someone pastes.

import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Lazy } from "../../ui/Lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { ByColour, Frame, TranscriptError } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { words } from "../../words/review.ts";
import { ask } from "../engine/client.ts";
import { Review } from "./Review.tsx";

type Reading = { moves: string; frames: Frame[] } | { error: TranscriptError | null };

interface Props {
  text: string;
  names?: ByColour<string>;
}

async function read(text: string): Promise<Reading> {
  const reading = await ask("readTranscript", text);
  return "moves" in reading ? { ...reading, frames: await ask("frames", reading.moves) } : reading;
}

export function OpenGame(props: Props): VNode {
  const load = async (): Promise<Reading> => (props.text ? read(props.text) : { error: null });
  return <Lazy load={load}>{(first) => <ReviewOrAsk {...props} first={first} />}</Lazy>;
}

function ReviewOrAsk({ text, names, first }: Props & { first: Reading }): VNode {
  const [reading, setReading] = useState(first);
  if ("moves" in reading) return <Review {...reading} names={names ?? t.colour} />;
  const open = async (pasted: string): Promise<void> => {
    const next = await read(pasted);
    if ("moves" in next) history.replaceState(null, "", `/g/${next.moves}`);
    setReading(next);
  };
  return <PasteForm initial={text} error={reading.error} onSubmit={open} />;
}

interface FormProps {
  initial: string;
  error: TranscriptError | null;
  onSubmit: (text: string) => Promise<void>;
}

function PasteForm({ initial, error, onSubmit }: FormProps): VNode {
  const id = useId();
  const [busy, setBusy] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    setBusy(true);
    onSubmit(String(new FormData(event.target as HTMLFormElement).get("game")))
      .catch(() => toast(t.couldNotLoad))
      .finally(() => setBusy(false));
  };
  return (
    <form class="card paste" onSubmit={submit}>
      <label for={id}>
        <b>{words.pasteLabel}</b>
        <small>{words.pasteHint}</small>
      </label>
      <textarea
        id={id}
        name="game"
        defaultValue={initial}
        placeholder="f5 d6 c3 d3 c4 …"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-problem`}
      />
      <p id={`${id}-problem`} class="problem" role="alert">
        {error && explain(error)}
      </p>
      <button type="submit" class="button primary">
        <span>{busy ? t.loading : words.open}</span>
      </button>
    </form>
  );
}

function explain({ cause, move_number, text }: TranscriptError): string {
  const fault = words.fault[cause];
  return text ? `${words.move(move_number)}, “\u2068${text}\u2069”: ${fault}` : fault;
}
