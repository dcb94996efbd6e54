import { effect } from "@preact/signals";
import { render } from "preact";
import { closeOnBack } from "../platform/back-button.ts";
import { leaveKeysToComposingKeyboard } from "../platform/composing.ts";
import { shieldDoubleTaps } from "../platform/double-taps.ts";
import { keepPageOffline } from "../platform/offline.ts";
import { prefs } from "../platform/prefs.ts";
import { allowSoundOnFirstTap } from "../platform/sound.ts";
import { acceptUnsteadyTaps } from "../platform/unsteady-taps.ts";
import { holdReloadWhile, reloadWhenOutdated } from "../platform/updates.ts";
import { closeSheet, isSheetOpen } from "../ui/Sheet.tsx";
import { loadFirstLanguage } from "../words/choice.ts";
import { language } from "../words/index.ts";
import { route } from "./routes.tsx";

effect(() => {
  document.documentElement.dataset.theme = prefs.value.theme;
});
leaveKeysToComposingKeyboard();
allowSoundOnFirstTap();
acceptUnsteadyTaps();
shieldDoubleTaps();
closeOnBack(isSheetOpen, closeSheet);
holdReloadWhile(() => isSheetOpen.value);
reloadWhenOutdated();

// Routing comes first, so that a room's socket opens while the words download.
const page = route(location.pathname);
loadFirstLanguage().then(() => {
  render(page, document.getElementById("app") as HTMLElement);
  effect(() => {
    document.documentElement.lang = language.value;
    keepPageOffline(language.value);
  });
});
