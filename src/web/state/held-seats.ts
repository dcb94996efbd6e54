// The rooms in which this browser has a seat, so that Home can lead back to one that is being held.

import { signal } from "@preact/signals";
import { followSaved, readSaved, writeSaved } from "../platform/saved.ts";

export interface HeldSeat {
  code: string;
  /** When the room will give the seat up, unless a page is still there. On `Date.now()`. */
  until: number;
}

const changesElsewhere = signal(0);
followSaved(() => changesElsewhere.value++);

/** A component that calls it draws again when another tab notes a seat. */
export function heldSeats(): HeldSeat[] {
  changesElsewhere.value;
  return (readSaved<HeldSeat[]>("seats") ?? []).filter(({ until }) => until > Date.now());
}

export function noteSeat(code: string, heldMs: number): void {
  writeSaved("seats", [{ code, until: Date.now() + heldMs }, ...seatsApartFrom(code)]);
}

export const forgetSeat = (code: string): void => writeSaved("seats", seatsApartFrom(code));

const seatsApartFrom = (code: string): HeldSeat[] => heldSeats().filter((one) => one.code !== code);
