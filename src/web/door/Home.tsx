import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { keepEverythingOffline } from "../platform/offline.ts";
import { nameInSentence, spokenCode } from "../state/names.ts";
import { visits } from "../state/visits.ts";
import { CoverPage } from "../ui/CoverPage.tsx";
import { TextForm } from "../ui/Fields.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { findRoom } from "../wire/api.ts";
import { privateFragment, privateLinkIn } from "../wire/links.ts";
import { dateLocale, language, t } from "../words/index.ts";
import { rulesPath } from "../words/languages.ts";
import { MakeRoom, useGoToRoom } from "./MakeRoom.tsx";

export function Home(): VNode {
  const { go, busy, problem } = useGoToRoom();
  useEffect(keepEverythingOffline, []);
  // An app on an iPhone's home screen has no address bar, so a private link is pasted here.
  const open = (typed: string): void => {
    const link = privateLinkIn(typed);
    go(findRoom(typed), link ? privateFragment(link) : "");
  };
  return (
    <CoverPage kind="home" tagline={t("home.tagline")}>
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
      <YourRooms />
      <StudyLinks />
      <p class="aside">{t("home.noLogin")}</p>
    </CoverPage>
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
  const rooms = visits().filter(({ removed }) => !removed);
  if (rooms.length === 0) return null;
  const day = new Intl.DateTimeFormat(dateLocale(), { day: "numeric", month: "short" });
  return (
    <section class="card your-rooms">
      <h2>{t("home.yourRooms")}</h2>
      <ul>
        {rooms.map(({ code, name, title, others, at }) => (
          <li key={code}>
            <a class="person" href={`/r/${code}`}>
              <span class="grow">
                <bdi>{title ?? namesOf(others.length ? others : [name])}</bdi>
                {title && <small>{namesOf(others)}</small>}
                <small>
                  {spokenCode(code)} · {day.format(at)}
                </small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
