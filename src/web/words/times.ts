import { dateLocale } from "./index.ts";

const DAY_AND_TIME = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
} as const;

export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** In the reader's own time zone. */
export const dayAndTime = (at: number): string =>
  new Date(at).toLocaleString(dateLocale(), DAY_AND_TIME);

/** For a reader who may be anywhere, so it names its zone: this one, if the browser knows it. */
export function dayAndTimeIn(at: number, zone?: string | null): string {
  const inZone = (timeZone?: string): string =>
    new Date(at).toLocaleString(dateLocale(), { ...DAY_AND_TIME, timeZone, timeZoneName: "short" });
  try {
    return inZone(zone ?? undefined);
  } catch {
    return inZone();
  }
}
