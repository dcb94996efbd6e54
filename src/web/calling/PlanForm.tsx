// The host's side of a time to meet.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { RoomClient } from "../state/client.ts";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { confirmFirst } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { dayAndTime, ownZone } from "../words/times.ts";

const USUAL_HOUR = 21;

const setTime = (client: RoomClient, at: number | null): boolean =>
  client.send({ type: "plan", at, zone: ownZone() });

/** By the calendar, so that the hour stays when the clocks change. */
function firstAhead(from: number, everyDays: number): number {
  const date = new Date(from);
  while (date.getTime() <= Date.now()) date.setDate(date.getDate() + everyDays);
  return date.getTime();
}

const asFieldValue = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function PlanForm(): VNode {
  const client = useClient();
  const { plan } = client.room.details.value;
  const id = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("at"));
    setTime(client, Math.max(0, new Date(typed).getTime() || 0));
  };
  const askToClear = (): void =>
    confirmFirst({
      title: t("plan.clear"),
      text: t("plan.clearText"),
      yes: t("plan.clear"),
      danger: true,
      onYes: () => setTime(client, null),
    });
  const tonight = firstAhead(new Date().setHours(USUAL_HOUR, 0, 0, 0), 1);
  return (
    <>
      <form class="text-form stacked" onSubmit={submit}>
        <label for={id}>{t("plan.when")}</label>
        <input
          id={id}
          name="at"
          type="datetime-local"
          required
          defaultValue={asFieldValue(plan?.at ?? tonight)}
        />
        <button type="submit" class={`button ${plan ? "plain" : "primary"}`}>
          <span>{plan ? t("plan.change") : t("plan.set")}</span>
        </button>
      </form>
      {plan && <Button onClick={askToClear}>{t("plan.clear")}</Button>}
    </>
  );
}

export function SameTimeNextWeek(): VNode | null {
  const client = useClient();
  const { you, myColour } = client.room;
  const past = you.value.past_plan_at;
  if (!past || myColour.value) return null;
  const at = firstAhead(past, 7);
  return (
    <Notice key={past} text={t("plan.again", { time: dayAndTime(at) })}>
      <Button onClick={() => setTime(client, at)}>{t("plan.set")}</Button>
      <Button onClick={() => setTime(client, null)}>{t("common.no")}</Button>
    </Notice>
  );
}
