// The sheets of a podium, its picture, and those that came before.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Petals } from "../board/Petals.tsx";
import { useClient, useRoom } from "../state/context.ts";
import { nameInSentence } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { FEAT_EMBLEMS, namedPlaces, PodiumView } from "../ui/Podium.tsx";
import { ScorePicture } from "../ui/ScorePicture.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import type { Podium } from "../wire/types.ts";
import { words } from "../words/evening.ts";
import { t } from "../words/index.ts";
import { loadWords as loadSheetWords } from "../words/sheets.ts";

const PETALS = 40;
const WINNERS_NAMED = 2;

interface Occasion {
  withFanfare?: boolean;
  onClose?: () => void;
}

export function openPodium(podium: Podium, occasion: Occasion = {}): void {
  openSheet(<PodiumSheet key={podium.ended_at} podium={podium} {...occasion} />);
}

export const openPastPodiums = (): void => openSheet(<PastPodiums />);

export function winnersOf(podium: Podium): string {
  const winners = namedPlaces(podium).filter(({ place }) => place === 1);
  if (winners.length > WINNERS_NAMED) return words.sharedBy(winners.length);
  return words.wonBy(winners.map(({ name }) => nameInSentence(name)).join(", "));
}

const dateOf = ({ ended_at }: Podium): string =>
  new Date(ended_at).toLocaleString(t.dateLocale, { dateStyle: "medium", timeStyle: "short" });

function PodiumSheet({ podium, withFanfare, onClose }: Occasion & { podium: Podium }): VNode {
  const { me } = useRoom();
  useLayoutEffect(() => onClose, [onClose]);
  return (
    <Sheet title={words.podium}>
      <PodiumView podium={podium} me={me.value}>
        <Button
          variant="primary"
          icon="share"
          onClick={() => openSheet(<PictureSheet podium={podium} />)}
        >
          {words.podiumPicture}
        </Button>
      </PodiumView>
      <p class="aside">{dateOf(podium)}</p>
      {withFanfare && <Petals count={PETALS} />}
    </Sheet>
  );
}

function PictureSheet({ podium }: { podium: Podium }): VNode {
  const scores = {
    roomName: useRoom().details.value.name,
    title: words.podium,
    at: podium.ended_at,
    rows: namedPlaces(podium).map((one) => ({ ...one, id: one.person, rank: one.place })),
    notes: podium.honours.map(
      ({ feat, name, count }) =>
        `${FEAT_EMBLEMS[feat]} ${words.feat[feat]}: ${nameInSentence(name)} (${words.featCount[feat](count)})`,
    ),
  };
  return (
    <Sheet title={words.podiumPicture}>
      <Lazy load={loadSheetWords}>{() => <ScorePicture scores={scores} />}</Lazy>
    </Sheet>
  );
}

function PastPodiums(): VNode {
  const client = useClient();
  const [podiums, setPodiums] = useState<Podium[] | null>(null);
  const isLive = client.line.status.value === "up";
  useEffect(() => client.on("podiums", (notice) => setPodiums(notice.podiums)), [client]);
  useEffect(() => {
    if (isLive) client.sendQuietly({ type: "podiums" });
  }, [client, isLive]);
  return (
    <Sheet title={words.pastPodiums}>
      {!podiums && <p class="loading">{isLive ? t.loading : t.lineDown}</p>}
      <ul>
        {podiums?.map((podium) => (
          <li key={podium.ended_at}>
            <button type="button" class="person" onClick={() => openPodium(podium)}>
              <span class="grow">
                <b>{winnersOf(podium)}</b> <small>{dateOf(podium)}</small>
              </span>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
