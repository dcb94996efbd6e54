// Everything before the board: the name, and the reasons for not getting in.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Admission } from "../state/client.ts";
import { useClient } from "../state/context.ts";
import { nameInSentence, spokenCode } from "../state/names.ts";
import { lineTrouble } from "../state/narration.ts";
import { lastFace, lastName, visitTo } from "../state/visits.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { CoverPage } from "../ui/CoverPage.tsx";
import { FacePicker } from "../ui/FacePicker.tsx";
import { TextForm } from "../ui/Fields.tsx";
import { FACE_PICTURES } from "../ui/faces.ts";
import { MeetingTime } from "../ui/MeetingTime.tsx";
import { t } from "../words/index.ts";
import { DeadEnd } from "./DeadEnd.tsx";
import { whatAClaimWaitsFor } from "./identity/EarlierSelf.tsx";
import { doorView, isDoorUnanswered } from "./open-room.ts";
import { OtherPeople, WhoIsPlaying } from "./phone/PhonePeople.tsx";
import { waitToBeLetBack } from "./removal.ts";

type Refused = Extract<Admission, { at: "refused" }>;

interface Props {
  /** Offers that go under the name form. */
  children: ComponentChildren;
  /** What there is to do without the room. */
  whileUnreachable: VNode;
}

export function Door({ children, whileUnreachable }: Props): VNode {
  const client = useClient();
  const isUnreachable = useLineTrouble() !== null || isDoorUnanswered.value;
  const admission = client.admission.value;
  const refusal = admission.at === "refused" ? admission : null;
  if (refusal?.reason === "no_such_room")
    return <DeadEnd title={t("door.noRoomTitle")} text={t("door.noRoomText")} />;
  if (refusal?.reason === "removed") return <Removed />;
  if (refusal?.reason === "reload" || refusal?.reason === "room_unreadable") {
    return (
      <WaitingPage text={t(`refusal.${refusal.reason}`)} below={whileUnreachable}>
        <Button variant="primary" onClick={() => location.reload()}>
          {t("common.reload")}
        </Button>
      </WaitingPage>
    );
  }
  if (admission.at === "returning")
    return <WaitingPage text={t("door.joining")} below={isUnreachable && whileUnreachable} />;
  if (admission.at === "claiming") {
    const giveUp = (): unknown => client.send({ type: "cancel_claim" }) && client.stepOutside();
    return (
      <WaitingPage text={whatAClaimWaitsFor(client.room.you.value.claim)}>
        <p class="aside">{t("identity.linkIsQuicker")}</p>
        <Button onClick={giveUp}>{t("identity.stopAsking")}</Button>
      </WaitingPage>
    );
  }
  const isChoosing = admission.at === "choosing";
  return (
    <CoverPage>
      <section class="card">
        <WhoseRoom />
        {isChoosing ? <WhoIsPlaying /> : <NameForm refusal={refusal} />}
      </section>
      {!isChoosing && <OtherPeople />}
      {isUnreachable ? whileUnreachable : children}
      <p class="aside">{t("home.noLogin")}</p>
    </CoverPage>
  );
}

function Removed(): VNode {
  const client = useClient();
  useEffect(() => waitToBeLetBack(client), [client]);
  return (
    <DeadEnd title={t("door.removedTitle")} text={t("refusal.removed")}>
      <p class="aside">{t("door.removedWaiting")}</p>
      <OtherPeople />
    </DeadEnd>
  );
}

/**
 * It takes two lines even before the server has answered, so that the form does not move under a
 * finger.
 */
function WhoseRoom(): VNode {
  const { name, host, present = 0, plan_at } = doorView.value ?? {};
  const code = spokenCode(useClient().code);
  const whose = host && t("door.whoseRoom", { host: nameInSentence(host) });
  const company =
    doorView.value &&
    (present ? t("door.peopleInside", { count: present }) : t("door.nobodyInside"));
  return (
    <header class="whose-room">
      <h2>
        <bdi>{name ?? whose ?? t("door.roomCalled", { code })}</bdi>
      </h2>
      {plan_at && (
        <p>
          <MeetingTime at={plan_at} />
        </p>
      )}
      <p class="aside">{[name && whose, company].filter(Boolean).join(" · ")}</p>
    </header>
  );
}

function NameForm({ refusal }: { refusal: Refused | null }): VNode {
  const client = useClient();
  const [typed, setTyped] = useState<string>();
  const [face, setFace] = useState(lastFace);
  const joining = client.admission.value.at === "joining";
  const trouble = useLineTrouble();
  const enter = (name: string, claim?: number): void => {
    setTyped(name);
    client.enter({ name, face, claim });
  };
  const isShutOut = refusal?.reason === "locked" || refusal?.reason === "room_full";
  return (
    <>
      <TextForm
        primary
        name="name"
        label={t("door.yourName")}
        initial={visitTo(client.code)?.name ?? lastName()}
        problem={refusal ? t(`refusal.${refusal.reason}`) : joining ? trouble : null}
        busy={joining}
        onSubmit={enter}
      >
        {joining ? t("door.joining") : t("door.join")}
      </TextForm>
      {/* At a locked or full room, someone who was here before may ask for their place back. */}
      {isShutOut && refusal.earlier.length === 0 && !visitTo(client.code) && (
        <p class="aside">{t("identity.beenHereHint")}</p>
      )}
      {refusal?.earlier.map(({ id, name }) => (
        <Button key={id} onClick={() => enter(typed ?? name, id)}>
          <Avatar id={id} /> {t("identity.iAm", { name: nameInSentence(name) })}
        </Button>
      ))}
      <details class="own-face">
        <summary>
          {FACE_PICTURES[face ?? -1] ?? "🙂"} {t("door.chooseFace")}
        </summary>
        <FacePicker value={face} onChange={setFace} />
      </details>
    </>
  );
}

function useLineTrouble(): string | null {
  const line = useClient().line.status.value;
  return line === "connecting" || line === "up" ? null : lineTrouble(line);
}

interface WaitingProps {
  text: string;
  children?: ComponentChildren;
  below?: ComponentChildren;
}

function WaitingPage({ text, children, below }: WaitingProps): VNode {
  const isTrying = useClient().admission.value.at !== "refused";
  const trouble = useLineTrouble();
  return (
    <CoverPage>
      <section class="card">
        <p role="status">{(isTrying && trouble) || text}</p>
        {children}
      </section>
      {below}
    </CoverPage>
  );
}
