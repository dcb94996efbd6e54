// A finished sitting, for a phone's sheet and for the big screen.

import type { ComponentChildren, VNode } from "preact";
import type { Feat, PersonId, Place, Podium } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { Avatar } from "./Avatar.tsx";
import { MEDALS } from "./medals.ts";
import "./podium.css";

export const FEAT_EMBLEMS: Record<Feat, string> = { guesses: "🔮", flip: "💥", comeback: "🚀" };

/** `detail` explains a first place that the points do not. */
export type NamedPlace = Place & { name: string; detail?: string };

export function namedPlaces({ places, names }: Podium): NamedPlace[] {
  const most = Math.max(...places.map(({ points }) => points));
  return places.map((one, at) => ({
    ...one,
    name: names[at] ?? t("common.someone"),
    detail: one.place === 1 && one.points < most ? t("podium.wonFinal") : undefined,
  }));
}

interface Props {
  podium: Podium;
  /** The reader, whose place is pointed out. */
  me?: PersonId;
  /** Goes between the honours and the list of everyone. */
  children?: ComponentChildren;
}

/** Its sizes follow the font size around it. */
export function PodiumView({ podium, me, children }: Props): VNode {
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
      <ol class="places" aria-label={t("podium.everyonesPlace")}>
        {places.map(({ person, place, name, points }) => (
          <li key={person} class={person === me ? "mine" : ""}>
            <span class="rank">{place}</span>
            <Avatar id={person} />
            <bdi class="grow">{name}</bdi>
            <b class="points">
              {points}
              <span class="unseen"> {t("crowd.points")}</span>
            </b>
          </li>
        ))}
      </ol>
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
        {first.points}
        {first.detail && <small>{first.detail}</small>}
      </p>
    </div>
  );
}
