import type { VNode } from "preact";
import { Gallery } from "../crowd/Gallery.tsx";
import { useRoom } from "../state/context.ts";
import { SoundIsOff } from "../table/notices.tsx";
import { Button } from "../ui/Button.tsx";
import { Wordmark } from "../ui/CoverPage.tsx";
import { t } from "../words/index.ts";
import { openMenu } from "./MenuSheet.tsx";
import { openPeople } from "./People.tsx";

/** The room's name and faces, and its two doors: people and scores, and everything else. */
export function Balcony(): VNode {
  const { name } = useRoom().details.value;
  return (
    <header class="balcony">
      <h1>{name ? <bdi>{name}</bdi> : <Wordmark />}</h1>
      <Gallery onOpen={openPeople} />
      <SoundIsOff />
      <nav>
        <Button variant="quiet" onClick={openPeople}>
          {t("crowd.peopleAndScores")}
        </Button>
        <Button variant="quiet" icon="menu" onClick={openMenu}>
          {t("menu.title")}
        </Button>
      </nav>
    </header>
  );
}
