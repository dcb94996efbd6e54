import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { heldSeats } from "../state/held-seats.ts";
import { nameInSentence, spokenCode } from "../state/names.ts";
import { listedVisits } from "../state/visits.ts";
import { Opener } from "../ui/Opener.tsx";
import { t } from "../words/index.ts";
import { lastKnownTurns, refreshTurns } from "./turns.ts";

/** Where this person is waited for, in all of their rooms. */
export function YourTurns(): VNode | null {
  const [{ known, isFresh }, setState] = useState({ known: lastKnownTurns(), isFresh: false });
  useEffect(() => {
    const look = async (): Promise<void> => {
      if (!document.hidden) setState({ isFresh: await refreshTurns(), known: lastKnownTurns() });
    };
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  const rows = listedVisits().flatMap(({ code, title }) => {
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
    <section class="card held-seat">
      <h2>{t("slow.waitingForYou")}</h2>
      <ul>
        {rows.map(({ href, text, place }) => (
          <Opener key={href} href={href}>
            <span class="grow">
              <b>{text}</b>
              <small>
                <bdi>{place}</bdi>
              </small>
            </span>
          </Opener>
        ))}
      </ul>
    </section>
  );
}
