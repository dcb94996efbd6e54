import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { keepEverythingOffline } from "../platform/offline.ts";
import { nameInSentence, spokenCode } from "../state/names.ts";
import { visits } from "../state/visits.ts";
import { CoverPage } from "../ui/CoverPage.tsx";
import { TextForm } from "../ui/Fields.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { findRoom } from "../wire/api.ts";
import { language } from "../words/catalogue.ts";
import { t } from "../words/index.ts";
import { rulesPath } from "../words/languages.ts";
import { MakeRoom, useGoToRoom } from "./MakeRoom.tsx";

export function Home(): VNode {
  const { go, busy, problem } = useGoToRoom();
  useEffect(keepEverythingOffline, []);
  return (
    <CoverPage tagline={t.tagline}>
      <section class="card">
        <MakeRoom />
        <TextForm
          name="code"
          label={t.haveACode}
          placeholder="ABCD 1234"
          problem={problem}
          busy={busy}
          onSubmit={(typed) => go(findRoom(typed))}
        >
          {t.go}
        </TextForm>
      </section>
      <YourRooms />
      <StudyLinks />
      <p class="aside">{t.noLogin}</p>
    </CoverPage>
  );
}

function StudyLinks(): VNode {
  const links: [path: string, icon: IconName, label: string][] = [
    ["/practice", "computer", t.activity.practice],
    ["/together", "two", t.activity.together],
    ["/learn", "bulb", t.activity.learn],
    [rulesPath(language.value), "book", t.howToPlay],
    ["/games", "list", t.activity.games],
    ["/review", "graph", t.activity.review],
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

function YourRooms(): VNode | null {
  const rooms = visits();
  if (rooms.length === 0) return null;
  const day = new Intl.DateTimeFormat(t.dateLocale, { day: "numeric", month: "short" });
  return (
    <section class="card">
      <h2>{t.yourRooms}</h2>
      <ul>
        {rooms.map(({ code, name, others, at }) => (
          <li key={code}>
            <a class="person" href={`/r/${code}`}>
              <span class="grow">
                <b>{(others.length ? others : [name]).map(nameInSentence).join(", ")}</b>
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
