import type { VNode } from "preact";
import { TellMe } from "../calling/TellMe.tsx";
import { FaceChoice } from "../crowd/FaceChoice.tsx";
import { RenameForm } from "../crowd/RenameForm.tsx";
import { BeenHereButton } from "../door/identity/EarlierSelf.tsx";
import { OtherPhoneButton } from "../door/identity/OtherPhoneButton.tsx";
import { OtherPeople } from "../door/phone/PhonePeople.tsx";
import { AskForTime } from "../handicap/AskForTime.tsx";
import { GiveHelpButton } from "../handicap/Help.tsx";
import { TakeHostButton } from "../host/HostActions.tsx";
import { prefs, setPrefs, type Theme } from "../platform/prefs.ts";
import { RequestButtons } from "../requests/RequestButtons.tsx";
import { useClient } from "../state/context.ts";
import { WhileYouWait } from "../study/entry.tsx";
import { RulesSheet } from "../study/rules/RulesSheet.tsx";
import { GivingUp } from "../table/GivingUp.tsx";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Fields.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { t } from "../words/index.ts";
import { askToLeave } from "./leaving.tsx";
import { openHostPanel } from "./sheets.tsx";
import { openSlowLobby } from "./slow.tsx";

const THEMES: Theme[] = ["auto", "light", "dark"];

export const openMenu = (): void => openSheet(<MenuSheet />);

/** The one place for all but people and scores. What a beginner or an elder needs comes first. */
function MenuSheet(): VNode {
  const client = useClient();
  const isPlaying = client.room.isPlaying.value;
  const { theme, sound, tapTwice, reactions } = prefs.value;
  return (
    <Sheet title={t("menu.title")}>
      <RequestButtons />
      <div class="row">
        <AskForTime />
        <Button icon="book" onClick={() => openSheet(<RulesSheet />)}>
          {t("common.howToPlay")}
        </Button>
      </div>
      <LanguageChoice />
      <div>
        <Switch label={t("menu.sound")} on={sound} onChange={(on) => setPrefs({ sound: on })} />
        <Switch
          label={t("menu.tapTwice")}
          hint={t("menu.tapTwiceHint")}
          on={tapTwice}
          onChange={(on) => setPrefs({ tapTwice: on })}
        />
      </div>
      {client.room.isHost.value && (
        <Button icon="crown" onClick={openHostPanel}>
          {t("host.panel")}
        </Button>
      )}
      <GiveHelpButton />
      <GivingUp />
      {!isPlaying && <Button onClick={openSlowLobby}>{t("slow.games")}</Button>}
      <WhileYouWait />
      <TellMe />
      <RenameForm />
      <FaceChoice />
      <Switch
        label={t("menu.showReactions")}
        on={reactions}
        onChange={(on) => setPrefs({ reactions: on })}
      />
      <Choice
        label={t("menu.theme")}
        options={THEMES.map((option) => [option, t(`menu.theme.${option}`)])}
        value={theme}
        onChange={(chosen) => setPrefs({ theme: chosen })}
      />
      <OtherPeople />
      <BeenHereButton />
      <OtherPhoneButton />
      <TakeHostButton />
      <div class="row">
        <a class="button plain" href="/" target={isPlaying ? "_blank" : undefined}>
          {t("common.home")}
        </a>
        <Button onClick={() => askToLeave(client)}>{t("menu.leaveRoom")}</Button>
      </div>
    </Sheet>
  );
}
