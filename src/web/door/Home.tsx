import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { keepEverythingOffline } from "../platform/offline.ts";
import { currentProfile } from "../platform/saved.ts";
import { nameInSentence, spokenCode } from "../state/names.ts";
import { useRoomLookup } from "../state/room-lookup.ts";
import { lastName, listedVisits, phonePeople } from "../state/visits.ts";
import { CoverPage } from "../ui/CoverPage.tsx";
import { TextForm } from "../ui/Fields.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { MeetingTime } from "../ui/MeetingTime.tsx";
import { Opener } from "../ui/Opener.tsx";
import { findRoom } from "../wire/api.ts";
import { ownerKeyIn, privateFragment, privateLinkIn } from "../wire/links.ts";
import { dateLocale, language, t } from "../words/index.ts";
import { rulesPath } from "../words/languages.ts";
import { HeldSeats } from "./HeldSeats.tsx";
import { MakeRoom } from "./MakeRoom.tsx";
import { takeOwnerKey, watchForOwnerLink } from "./owner.ts";
import { OtherPeople } from "./phone/PhonePeople.tsx";
import { YourTurns } from "./YourTurns.tsx";

export function Home({ puzzles }: { puzzles: VNode }): VNode {
  const { follow, busy, problem } = useRoomLookup();
  useEffect(keepEverythingOffline, []);
  useLayoutEffect(watchForOwnerLink, []);
  // An app on an iPhone's home screen has no address bar, so links are pasted here.
  const open = (typed: string): void => {
    const link = privateLinkIn(typed);
    const fragment = link ? privateFragment(link) : "";
    const key = ownerKeyIn(typed);
    if (key) takeOwnerKey(key);
    else follow(findRoom(typed), (code) => location.assign(`/r/${code}${fragment}`));
  };
  return (
    <CoverPage kind="home" tagline={t("home.tagline")}>
      <HeldSeats />
      <YourTurns />
      <section class="card start">
        <MakeRoom />
        <TextForm
          name="code"
          label={t("home.haveACode")}
          placeholder="ABCD 1234"
          problem={problem}
          busy={busy}
          onSubmit={open}
        >
          {t("home.go")}
        </TextForm>
        <a class="button quiet" href="/tv">
          {t("displayControls.showOnTv")}
        </a>
      </section>
      <WhosePage />
      <YourRooms />
      {puzzles}
      <StudyLinks />
      <p class="aside">{t("home.noLogin")}</p>
    </CoverPage>
  );
}

/** On a shared phone, whose rooms and games these are. */
function WhosePage(): VNode | null {
  if (phonePeople().every(({ profile }) => profile === currentProfile)) return null;
  const name = lastName();
  return (
    <section class="card">
      <h2>
        {name ? t("phone.playingAs", { name: nameInSentence(name) }) : t("phone.whoIsPlaying")}
      </h2>
      <OtherPeople />
    </section>
  );
}

function StudyLinks(): VNode {
  const links: [path: string, icon: IconName, label: string][] = [
    ["/practice", "computer", t("study.activity.practice")],
    ["/together", "two", t("study.activity.together")],
    ["/learn", "bulb", t("study.activity.learn")],
    [rulesPath(language.value), "book", t("common.howToPlay")],
    ["/games", "list", t("study.activity.games")],
    ["/review", "graph", t("study.activity.review")],
  ];
  return (
    <nav class="on-your-own">
      {links.map(([path, icon, label]) => (
        <a key={icon} class="button plain" href={path}>
          <Icon name={icon} />
          <span>{label}</span>
        </a>
      ))}
    </nav>
  );
}

const namesOf = (people: string[]): string => people.map(nameInSentence).join(", ");

function YourRooms(): VNode | null {
  const rooms = listedVisits();
  if (rooms.length === 0) return null;
  const day = new Intl.DateTimeFormat(dateLocale(), { day: "numeric", month: "short" });
  return (
    <section class="card your-rooms">
      <h2>{t("home.yourRooms")}</h2>
      <ul>
        {rooms.map(({ code, name, title, others, at, planAt }) => (
          <Opener key={code} href={`/r/${code}`}>
            <span class="grow">
              <bdi>{title ?? namesOf(others.length ? others : [name])}</bdi>
              {planAt && (
                <small>
                  <MeetingTime at={planAt} />
                </small>
              )}
              {title && <small>{namesOf(others)}</small>}
              <small>
                {spokenCode(code)} · {day.format(at)}
              </small>
            </span>
          </Opener>
        ))}
      </ul>
    </section>
  );
}
