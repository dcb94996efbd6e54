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
    // One byte over the limit is enough for the refusal, however large the file is.
    const file = input.files?.[0]?.slice(0, TRANSCRIPT_MAX_BYTES + 1);
    if (file) open(file.text());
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
