import type { VNode } from "preact";
import { t } from "../i18n/index.ts";
import { prefs, setPrefs, type Theme } from "../lib/prefs.ts";
import { useStore } from "../lib/store.ts";
import { act, useClient } from "../room/context.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, Switch } from "../ui/Fields.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { confirmFirst, openSheet, Sheet } from "../ui/Sheet.tsx";
import { RenameForm } from "./RenameForm.tsx";
import { RulesSheet } from "./RulesSheet.tsx";

const THEMES: Theme[] = ["auto", "light", "dark"];

export function MenuSheet(): VNode {
  const client = useClient();
  const { theme, sound, tapTwice, reactions } = useStore(prefs);
  const askToLeave = (): void =>
    confirmFirst({
      title: t.leaveTitle,
      text: client.isPlaying ? t.leaveInGame : t.leaveText,
      yes: t.leaveYes,
      danger: true,
      onYes: () => act(client, { type: "leave" }),
    });
  return (
    <Sheet title={t.menu}>
      <LanguageChoice />
      <Button icon="book" onClick={() => openSheet(() => <RulesSheet />)}>
        {t.howToPlay}
      </Button>
      <RenameForm />
      <div>
        <Switch label={t.sound} on={sound} onChange={(on) => setPrefs({ sound: on })} />
        <Switch
          label={t.showReactions}
          on={reactions}
          onChange={(on) => setPrefs({ reactions: on })}
        />
        <Switch
          label={t.tapTwice}
          hint={t.tapTwiceHint}
          on={tapTwice}
          onChange={(on) => setPrefs({ tapTwice: on })}
        />
      </div>
      <Choice
        label={t.theme}
        options={THEMES.map((option) => [option, t.themes[option]])}
        value={theme}
        onChange={(chosen) => setPrefs({ theme: chosen })}
      />
      <div class="row">
        <a class="button plain" href="/" target={client.isPlaying ? "_blank" : undefined}>
          {t.home}
        </a>
        <Button onClick={askToLeave}>{t.leaveRoom}</Button>
      </div>
    </Sheet>
  );
}
