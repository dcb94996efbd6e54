// Where this person is waited for, in all of their rooms. Offline, it is what was last known.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readSaved, writeSaved } from "../platform/saved.ts";
import { heldSeats } from "../state/held-seats.ts";
import { nameInSentence, spokenCode } from "../state/names.ts";
import { type Visit, visits } from "../state/visits.ts";
import { Icon } from "../ui/Icon.tsx";
import { readTurns } from "../wire/api.ts";
import type { Turns } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** One question wakes every room on the list, so a page that is looked at often waits this long. */
const ASK_EVERY_MS = 60_000;

interface Known {
  at: number;
  rooms: Record<string, Turns | undefined>;
}

const lastKnown = (): Known => readSaved<Known>("turns") ?? { at: 0, rooms: {} };
const listed = (): Visit[] => visits().filter(({ removed }) => !removed);

/** Says whether what is saved is now up to date. */
async function refresh(): Promise<boolean> {
  const [known, token, now] = [lastKnown(), readSaved<string>("token"), Date.now()];
  const isRecent = Math.abs(now - known.at) < ASK_EVERY_MS;
  const due = listed().filter(({ at }) => !isRecent || at > known.at);
  if (!token || due.length === 0) return true;
  const answer = await readTurns(
    token,
    due.map(({ code }) => code),
  );
  if ("error" in answer) return false;
  const rooms = listed().map(({ code }) => [code, answer[code] ?? known.rooms[code]]);
  writeSaved("turns", { at: now, rooms: Object.fromEntries(rooms) });
  return true;
}

export function YourTurns(): VNode | null {
  const [{ known, isFresh }, setState] = useState({ known: lastKnown(), isFresh: false });
  useEffect(() => {
    const look = async (): Promise<void> => {
      if (!document.hidden) setState({ isFresh: await refresh(), known: lastKnown() });
    };
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  const rows = listed().flatMap(({ code, title }) => {
    const { live, slow = [] } = known.rooms[code] ?? {};
    const place = title ?? spokenCode(code);
    const turns = slow.map(({ game, opponent }) => ({
      href: `/r/${code}?game=${game}`,
      text: opponent
        ? t("slow.yourTurnWith", { name: nameInSentence(opponent) })
        : t("slow.yourOpenChallenge"),
      place,
    }));
    // A seat is soon given up, so old word of one is worth nothing.
    const hasSeat = live && isFresh && !heldSeats().some((seat) => seat.code === code);
    return hasSeat ? [{ href: `/r/${code}`, text: t("slow.liveWaits"), place }, ...turns] : turns;
  });
  if (rows.length === 0) return null;
  return (
    <section class="card held-seat your-turns">
      <h2>{t("slow.waitingForYou")}</h2>
      <ul>
        {rows.map(({ href, text, place }) => (
          <li key={href}>
            <a class="person" href={href}>
              <span class="grow">
                <b>{text}</b>
                <small>
                  <bdi>{place}</bdi>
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
