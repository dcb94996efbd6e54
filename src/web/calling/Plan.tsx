// The time to meet, and who is coming.

import type { ComponentChildren, VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import type { RoomState } from "../state/room.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { MeetingTime } from "../ui/MeetingTime.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Strip } from "../ui/Strip.tsx";
import { language, t } from "../words/index.ts";
import { PlanForm } from "./PlanForm.tsx";
import { TellMe } from "./TellMe.tsx";

interface Opens {
  onOpen: () => void;
}

const isComing = ({ details, me }: RoomState): boolean =>
  Boolean(details.value.plan?.coming.includes(me.value));

/** A game needs the height more. */
export function PlanStrip({ onOpen }: Opens): VNode | null {
  const room = useRoom();
  const { plan } = room.details.value;
  if (!plan || room.phase.value !== "waiting" || room.ended.value) return null;
  return (
    <Strip onClick={onOpen}>
      <span class="grow">
        <MeetingTime at={plan.at} />
      </span>{" "}
      <b>{t("plan.coming", { count: plan.coming.length })}</b>
    </Strip>
  );
}

export function PlanButton({ onOpen }: Opens): VNode | null {
  const room = useRoom();
  const { plan } = room.details.value;
  if (!plan && !room.isRealHost.value) return null;
  return <Button onClick={onOpen}>{plan ? <MeetingTime at={plan.at} /> : t("plan.title")}</Button>;
}

/** The sheet opens with the answer, since that has the calendar and the offer to be told. */
export function ComingButton({ onOpen }: Opens): VNode {
  const client = useClient();
  if (isComing(client.room)) return <Button onClick={onOpen}>✓ {t("plan.youAreComing")}</Button>;
  const promise = (): unknown => client.send({ type: "coming", yes: true }) && onOpen();
  return (
    <Button variant="primary" onClick={promise}>
      {t("plan.illBeThere")}
    </Button>
  );
}

/** `children` are the way to invite people. */
export function PlanSheet({ children }: { children: ComponentChildren }): VNode {
  const client = useClient();
  const { room, code } = client;
  const { plan } = room.details.value;
  const answer = (yes: boolean) => () => client.send({ type: "coming", yes });
  return (
    <Sheet title={t("plan.title")}>
      {plan ? (
        <>
          <h3>
            <MeetingTime at={plan.at} />
          </h3>
          {isComing(room) ? (
            <TellMe />
          ) : (
            <Button variant="primary" onClick={answer(true)}>
              {t("plan.illBeThere")}
            </Button>
          )}
          <a class="button plain" href={`/api/rooms/${code}/plan.ics?in=${language.value}`}>
            {t("plan.addToCalendar")}
          </a>
          {children}
          <h3>{t("plan.coming", { count: plan.coming.length })}</h3>
          <ul>
            {plan.coming.map((id) => (
              <li key={id} class="person">
                <Avatar id={id} />
                <bdi class="grow">{room.person(id)?.name}</bdi>
              </li>
            ))}
          </ul>
          {isComing(room) && <Button onClick={answer(false)}>{t("plan.cannotCome")}</Button>}
        </>
      ) : (
        <p>{room.isRealHost.value ? t("plan.about") : t("refusal.no_plan")}</p>
      )}
      {room.isRealHost.value && <PlanForm />}
    </Sheet>
  );
}
