// A finished sitting, for a phone's sheet and for the big screen.

import { type ComponentChildren, type ComponentType, Fragment, type VNode } from "preact";
import type { Feat, PersonId, Place, Podium } from "../wire/types.ts";
import { inHalves } from "../words/halves.ts";
import { t } from "../words/index.ts";
import { Avatar } from "./Avatar.tsx";
import { MEDALS } from "./medals.ts";
import "./podium.css";

export const FEAT_EMBLEMS: Record<Feat, string> = { guesses: "🔮", flip: "💥", comeback: "🚀" };

export type NamedPlace = Place & {
  name: string;
  /** A tournament's score, and otherwise the points. */
  figure: number;
  /** Explains a first place that the points do not. */
  detail?: string;
  /** Wins, draws and losses in a tournament. */
  record?: string;
};

function recordOf({ score, wins, draws, losses }: Place): string | undefined {
  if (score == null) return undefined;
  return t("podium.record", { wins: wins ?? 0, draws: draws ?? 0, losses: losses ?? 0 });
}

export function namedPlaces({ places, names }: Podium): NamedPlace[] {
  const most = Math.max(...places.map(({ score, points }) => score ?? points));
  return places.map((one, at) => ({
    ...one,
    name: names[at] ?? t("common.someone"),
    figure: one.score ?? one.points,
    detail: one.place === 1 && (one.score ?? one.points) < most ? t("podium.wonFinal") : undefined,
    record: recordOf(one),
  }));
}

interface Props {
  podium: Podium;
  /** The reader, whose place is pointed out. */
  me?: PersonId;
  /** Holds the list of everyone, on a screen that cannot be scrolled. */
  Holder?: ComponentType<{ children: ComponentChildren }>;
  /** Goes between the honours and the list of everyone. */
  children?: ComponentChildren;
}

/** Its sizes follow the font size around it. */
export function PodiumView({ podium, me, Holder = Fragment, children }: Props): VNode {
  const places = namedPlaces(podium);
  const mine = places.find(({ person }) => person === me);
  return (
    <div class="podium">
      <Steps places={places} />
      {mine && (
        <p class="own-place">{t("podium.yourPlace", { place: mine.place, of: places.length })}</p>
      )}
      <ul class="honours">
        {podium.honours.map(({ feat, name, count }) => (
          <li key={feat}>
            <span aria-hidden="true">{FEAT_EMBLEMS[feat]}</span>
            <span class="grow">
              {t(`podium.feat.${feat}`)} <small>{t(`podium.featCount.${feat}`, { count })}</small>
            </span>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {children}
      <Holder>
        <ol class="places" aria-label={t("podium.everyonesPlace")}>
          {places.map(({ person, place, name, figure, record }) => (
            <li key={person} class={person === me ? "mine" : ""}>
              <span class="rank">{place}</span>
              <Avatar id={person} />
              <span class="grow">
                <bdi>{name}</bdi> {record && <small>{record}</small>}
              </span>
              <b class="points">
                {inHalves(figure)}
                <span class="unseen"> {t("crowd.points", { count: figure })}</span>
              </b>
            </li>
          ))}
        </ol>
      </Holder>
    </div>
  );
}

/** A step for each of the first three places that anyone has. Those who are level share one. */
function Steps({ places }: { places: NamedPlace[] }): VNode {
  return (
    <div class="steps" aria-hidden="true">
      {MEDALS.map((medal, at) => {
        const level = places.filter(({ place }) => place === at + 1);
        return level[0] && <Step key={medal} medal={medal} first={level[0]} level={level} />;
      })}
    </div>
  );
}

/** Any more on one step are counted, and named in the list. */
const NAMED_ON_A_STEP = 3;

function Step(props: { medal: string; first: NamedPlace; level: NamedPlace[] }): VNode {
  const { medal, first, level } = props;
  const named = level.slice(0, NAMED_ON_A_STEP);
  return (
    <div class={`step place-${first.place}`} style={{ "--level": named.length }}>
      <div>
        {named.map(({ person }) => (
          <Avatar key={person} id={person} />
        ))}
      </div>
      {named.map(({ person, name }) => (
        <bdi key={person}>{name}</bdi>
      ))}
      {level.length > named.length && `+${level.length - named.length}`}
      <p>
        <span>{medal}</span>
        {inHalves(first.figure)}
        {first.detail && <small>{first.detail}</small>}
      </p>
    </div>
  );
}
