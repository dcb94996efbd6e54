import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type HeldSeat, heldSeats } from "../state/held-seats.ts";
import { spokenCode } from "../state/names.ts";
import { visitTo } from "../state/visits.ts";
import { t } from "../words/index.ts";
import "./held-seats.css";

/** The way back to each seat that a room is holding, for as long as it does. */
export function HeldSeats(): VNode {
  const seats = heldSeats();
  const [, redraw] = useState(0);
  useEffect(() => {
    const timers = seats.map(({ until }) => setTimeout(redraw, until + 1 - Date.now(), until));
    return () => timers.forEach(clearTimeout);
  });
  return (
    <>
      {seats.map((seat) => (
        <WayBack key={seat.code} {...seat} />
      ))}
    </>
  );
}

function WayBack({ code }: HeldSeat): VNode {
  return (
    <section class="card held-seat">
      <h2>{t("home.seatHeld")}</h2>
      <bdi>{visitTo(code)?.title ?? spokenCode(code)}</bdi>
      <a class="button primary" href={`/r/${code}`}>
        <span>{t("home.seatHeldGoBack")}</span>
      </a>
    </section>
  );
}
