// The sheets of a podium, its picture, and those that came before.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Petals } from "../board/Petals.tsx";
import { useClient, useRoom } from "../state/context.ts";
import { nameInSentence } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { Opener } from "../ui/Opener.tsx";
import { FEAT_EMBLEMS, namedPlaces, PodiumView } from "../ui/Podium.tsx";
import { ScorePicture } from "../ui/ScorePicture.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import type { Podium } from "../wire/types.ts";
import { dateLocale, t } from "../words/index.ts";
import { ResultsSheet } from "./ResultsSheet.tsx";

const PETALS = 40;
const WINNERS_NAMED = 2;

interface PodiumOptions {
  withFanfare?: boolean;
  onClose?: () => void;
}

export function openPodium(podium: Podium, options: PodiumOptions = {}): void {
  openSheet(<PodiumSheet key={podium.ended_at} podium={podium} {...options} />);
}

export const openPastPodiums = (): void => openSheet(<PastPodiums />);

export function winnersOf(podium: Podium): string {
  const winners = namedPlaces(podium).filter(({ place }) => place === 1);
  if (winners.length > WINNERS_NAMED) return t("podium.sharedBy", { count: winners.length });
  return t("podium.wonBy", { names: winners.map(({ name }) => nameInSentence(name)).join(", ") });
}

const dateOf = ({ ended_at }: Podium): string =>
  new Date(ended_at).toLocaleString(dateLocale(), { dateStyle: "medium", timeStyle: "short" });

function PodiumSheet({ podium, withFanfare, onClose }: PodiumOptions & { podium: Podium }): VNode {
  const { me, isHost } = useRoom();
  useLayoutEffect(() => onClose, [onClose]);
  return (
    <Sheet title={t("podium.title")}>
      <PodiumView podium={podium} me={me.value}>
        <Button
          variant="primary"
          icon="share"
          onClick={() => openSheet(<PictureSheet podium={podium} />)}
        >
          {t("podium.picture")}
        </Button>
        {isHost.value && (
          <Button onClick={() => openSheet(<ResultsSheet podium={podium} />)}>
            {t("results.open")}
          </Button>
        )}
      </PodiumView>
      {podium.rounds && <p class="aside">{t("tournament.ties")}</p>}
      <p class="aside">{dateOf(podium)}</p>
      {withFanfare && <Petals count={PETALS} />}
    </Sheet>
  );
}

function PictureSheet({ podium }: { podium: Podium }): VNode {
  const scores = {
    roomName: useRoom().details.value.name,
    title: t("podium.title"),
    at: podium.ended_at,
    rows: namedPlaces(podium).map((one) => ({
      id: one.person,
      name: one.name,
      rank: one.place,
      points: one.figure,
      detail: one.detail ?? one.record,
    })),
    notes: podium.honours.map(
      ({ feat, name, count }) =>
        `${FEAT_EMBLEMS[feat]} ${t(`podium.feat.${feat}`)}: ${nameInSentence(name)} (${t(`podium.featCount.${feat}`, { count })})`,
    ),
  };
  return (
    <Sheet title={t("podium.picture")}>
      <ScorePicture scores={scores} />
    </Sheet>
  );
}

/** A reconnect or a second tap brings a page again, so each podium is kept once. */
function newestFirst(podiums: Podium[]): Podium[] {
  const byEnd = new Map(podiums.map((podium) => [podium.ended_at, podium]));
  return [...byEnd.values()].sort((one, other) => other.ended_at - one.ended_at);
}

function PastPodiums(): VNode {
  const client = useClient();
  const [podiums, setPodiums] = useState<Podium[] | null>(null);
  const [hasOlder, setHasOlder] = useState(false);
  const isLive = client.line.status.value === "up";
  useEffect(
    () =>
      client.on("podiums", (page) => {
        setPodiums((known) => newestFirst([...(known ?? []), ...page.podiums]));
        setHasOlder(Boolean(page.more));
      }),
    [client],
  );
  useEffect(() => {
    if (isLive) client.sendQuietly({ type: "podiums" });
  }, [client, isLive]);
  return (
    <Sheet title={t("podium.past")}>
      {!podiums && <p class="loading">{isLive ? t("common.loading") : t("connection.lineDown")}</p>}
      <ul>
        {podiums?.map((podium) => (
          <Opener key={podium.ended_at} onClick={() => openPodium(podium)}>
            <span class="grow">
              <b>{winnersOf(podium)}</b> <small>{dateOf(podium)}</small>
            </span>
          </Opener>
        ))}
      </ul>
      {hasOlder && (
        <Button onClick={() => client.send({ type: "podiums", skip: podiums?.length })}>
          {t("podium.older")}
        </Button>
      )}
    </Sheet>
  );
}
