import type { ComponentChildren, VNode } from "preact";
import { emojiOrWords } from "../crowd/cheer-lanes.ts";
import { DeadEnd } from "../door/DeadEnd.tsx";
import { Door } from "../door/Door.tsx";
import { Home } from "../door/Home.tsx";
import { openRoom } from "../door/open-room.ts";
import { onDemand } from "../platform/on-demand.ts";
import { prefs } from "../platform/prefs.ts";
import { needsHomeScreen, startHomeScreenAppHere } from "../platform/push.ts";
import { ClientContext, useClient } from "../state/context.ts";
import { activityAt } from "../study/activity.ts";
import { ActivityPage, openActivity, PuzzlesButton, WithoutTheRoom } from "../study/entry.tsx";
import { SeatReminder } from "../table/SeatReminder.tsx";
import { Button } from "../ui/Button.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { FullSheetTool, isSheetOpen, SheetOutlet, SheetReminder } from "../ui/Sheet.tsx";
import { Toast } from "../ui/Toast.tsx";
import { VoiceSwitch } from "../voice/entry.tsx";
import { loadWithWords, t } from "../words/index.ts";
import { preferredLanguage, rulesPath } from "../words/languages.ts";
import { RoomScreen } from "./RoomScreen.tsx";

const display = onDemand(() => import("../display/DisplayPage.tsx"));

/** What to draw at an address. Going to another loads the page afresh, so this runs once. */
export function route(path: string): VNode | null {
  const [, place = "", encodedDetail = ""] = path.split("/");
  // Unlike `decodeURIComponent`, this does not throw on a stray percent sign.
  const detail = new URLSearchParams(`=${encodedDetail}`).get("") ?? "";
  if (place.toLowerCase() === "r" && detail) {
    if (needsHomeScreen()) startHomeScreenAppHere();
    return (
      <ClientContext.Provider value={openRoom(detail)}>
        <FullSheetTool.Provider value={<VoiceSwitch />}>
          <SheetReminder.Provider value={<SeatReminder />}>
            <WithOverlays>
              <DoorOrRoom />
            </WithOverlays>
          </SheetReminder.Provider>
        </FullSheetTool.Provider>
      </ClientContext.Provider>
    );
  }
  if (place === "tv") {
    return (
      <Lazy load={() => loadWithWords(display)}>
        {({ DisplayPage }) => <DisplayPage code={detail} cheerOf={emojiOrWords} />}
      </Lazy>
    );
  }
  if (place === "rules" && !detail) {
    location.replace(rulesPath(preferredLanguage()));
    return null;
  }
  const activity = activityAt(place, detail);
  const home = <Home puzzles={<PuzzlesButton />} />;
  const page = activity ? <ActivityPage activity={activity} /> : place ? <NoSuchPage /> : home;
  return <WithOverlays>{page}</WithOverlays>;
}

function DoorOrRoom(): VNode {
  const admission = useClient().admission.value;
  if (admission.at === "inside") return <RoomScreen />;
  return (
    <Door whileUnreachable={<WithoutTheRoom />}>
      {!prefs.value.hasPlayed && (
        <Button icon="bulb" onClick={() => openActivity({ kind: "learn" })}>
          {t("door.neverPlayed")}
        </Button>
      )}
    </Door>
  );
}

function NoSuchPage(): VNode {
  return <DeadEnd title={t("home.noPageTitle")} text={t("home.noPageText")} />;
}

/** A page with its sheet and its toast. The page takes no input while a sheet covers it. */
function WithOverlays({ children }: { children: ComponentChildren }): VNode {
  const covered = isSheetOpen.value;
  return (
    <>
      <div class="page" inert={covered} aria-hidden={covered || undefined}>
        {children}
      </div>
      <SheetOutlet />
      <Toast />
    </>
  );
}
