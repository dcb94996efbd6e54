import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { toast } from "../../ui/Toast.tsx";
import { TRANSCRIPT_MAX_BYTES } from "../../wire/limits.ts";
import type { TranscriptError } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { explainFault } from "./reading.ts";

interface Props {
  initial: string;
  error: TranscriptError | null;
  onText: (text: string) => Promise<void>;
}

/** Enough of a large file for it to be refused as too long, even at two bytes a letter. */
const FILE_READ_BYTES = 3 * TRANSCRIPT_MAX_BYTES;

/** Unlike `Blob.text`, a `FileReader` follows the byte-order mark of a file saved as UTF-16. */
const textOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(file);
  });

export function PasteForm({ initial, error, onText }: Props): VNode {
  const id = useId();
  const [busy, setBusy] = useState(false);
  const open = (text: Promise<string>): void => {
    setBusy(true);
    text
      .then(onText)
      .catch(() => toast(t("common.couldNotLoad")))
      .finally(() => setBusy(false));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    open(Promise.resolve(String(new FormData(event.target as HTMLFormElement).get("game"))));
  };
  const pick = (input: HTMLInputElement): void => {
    const file = input.files?.[0]?.slice(0, FILE_READ_BYTES);
    if (file) open(textOf(file));
    // The same file can then be picked again, once it is mended.
    input.value = "";
  };
  return (
    <form class="card paste" onSubmit={submit}>
      <label for={id}>
        <b>{t("paste.label")}</b>
        <small>{t("paste.hint")}</small>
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
        {error && explainFault(error)}
      </p>
      <div class="row">
        <button type="submit" class="button primary">
          <span>{busy ? t("common.loading") : t("paste.open")}</span>
        </button>
        <label class="button plain">
          {t("paste.chooseFile")}
          <input type="file" class="unseen" onChange={(event) => pick(event.currentTarget)} />
        </label>
      </div>
    </form>
  );
}
