import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { onChange } from "../platform/changes.ts";
import { nameOf } from "../state/names.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Opener } from "../ui/Opener.tsx";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { toast } from "../ui/Toast.tsx";
import { OPEN_MICROPHONES } from "../wire/limits.ts";
import type { VoiceView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { PersonVoice } from "./PersonVoice.tsx";
import { isDown } from "./route.ts";
import { currentSession, type Session } from "./session.ts";
import { namesOfUnreachable } from "./unreachable.ts";

export function VoiceSheet({ session }: { session: Session }): VNode {
  useEffect(() => onChange(currentSession, closeSheet), []);
  const micTrouble = session.microphone.trouble.value;
  return (
    <Sheet title={t("voice.title")}>
      <Advice session={session} />
      {session.keptQuiet.value && <p>{t("voice.hushed")}</p>}
      {micTrouble && <p>{t(`voice.noMic.${micTrouble}`)}</p>}
      <Switch
        label={t("voice.sameRoom")}
        hint={t("voice.sameRoomHint")}
        on={session.sameRoom.value}
        onChange={(on) => session.setSameRoom(on)}
      />
      <Button onClick={() => session.leave()}>{t("voice.leave")}</Button>
      <ul>
        {openMicsFirst(session.members.value).map((member) => (
          <Member key={member.id} session={session} member={member} />
        ))}
      </ul>
      <p class="aside">{t("voice.notRecorded")}</p>
    </Sheet>
  );
}

const openMicsFirst = (members: VoiceView[]): VoiceView[] =>
  members.length > OPEN_MICROPHONES
    ? [...members].sort((one, other) => Number(other.mic) - Number(one.mic))
    : members;

function Advice({ session }: { session: Session }): VNode | null {
  const { status, fault } = session.diagnosis.value;
  if (!fault) return status === "waiting" ? <p>{t("voice.waitingHint")}</p> : null;
  const names = namesOfUnreachable(session);
  const retry = (): void => {
    session.retry();
    toast(t("voice.retrying"));
  };
  return (
    <>
      <p class="problem">
        {names && t("voice.cannotReach", { names })} {t(`voice.fault.${fault}`)}
      </p>
      {fault !== "microphone" && (
        <Button variant="primary" onClick={retry}>
          {t("voice.retry")}
        </Button>
      )}
    </>
  );
}

function Member({ session, member }: { session: Session; member: VoiceView }): VNode {
  const { room } = session.client;
  const { id } = member;
  const mine = id === room.me.value;
  const open = (): void =>
    openSheet(
      <Sheet title={nameOf(room, id)}>
        <PersonVoice id={id} />
      </Sheet>,
    );
  return (
    <Opener disabled={mine} onClick={open}>
      <Avatar id={id} />
      <span class="grow">
        <span class="person-name">
          <bdi>{room.person(id)?.name ?? t("common.someone")}</bdi>
          {mine && <b class="you">{t("common.you")}</b>}
        </span>
        <small>{describe(session, member)}</small>
      </span>
    </Opener>
  );
}

function describe(session: Session, { id, mic, heard, muted_by_host }: VoiceView): string {
  const path = session.paths.value.get(id);
  if (path && isDown(path)) return t(`voice.status.${path === "connecting" ? path : "failed"}`);
  if (session.silenced.value.includes(id)) return t("voice.member.silenced");
  if (muted_by_host) return t("voice.member.mutedByHost");
  return heard ? t("voice.member.micOn") : mic ? t("host.setting.quiet") : t("voice.member.micOff");
}
