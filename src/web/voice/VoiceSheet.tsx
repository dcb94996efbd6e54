import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { onChange } from "../platform/changes.ts";
import { nameOf } from "../state/names.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet.tsx";
import type { VoiceView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { words } from "../words/voice.ts";
import { PersonVoice } from "./PersonVoice.tsx";
import { currentSession, type Session, silenced } from "./session.ts";

export function VoiceSheet({ session }: { session: Session }): VNode {
  useEffect(() => onChange(currentSession, closeSheet), []);
  return (
    <Sheet title={words.voice}>
      {session.status.value === "failed" && (
        <>
          <p class="problem">{words.failedHint}</p>
          <Button variant="primary" onClick={() => session.retry()}>
            {words.retry}
          </Button>
        </>
      )}
      {session.status.value === "waiting" && <p>{words.waitingHint}</p>}
      {session.keptQuiet.value && <p>{words.hushed}</p>}
      {session.microphone.state.value === "none" && <p>{words.listenOnly}</p>}
      <Switch
        label={words.sameRoom}
        hint={words.sameRoomHint}
        on={session.sameRoom.value}
        onChange={(on) => session.setSameRoom(on)}
      />
      <ul>
        {session.members.value.map((member) => (
          <Member key={member.id} session={session} member={member} />
        ))}
      </ul>
      <Button onClick={() => session.leave()}>{words.leave}</Button>
      <p class="aside">{words.notRecorded}</p>
    </Sheet>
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
    <li>
      <button type="button" class="person" disabled={mine} onClick={open}>
        <Avatar id={id} />
        <span class="grow">
          <span class="person-name">
            <bdi>{room.person(id)?.name ?? t.someone}</bdi>
            {mine && <b class="you">{t.you}</b>}
          </span>
          <small>{describe(session, member)}</small>
        </span>
        {!mine && <Icon name="next" />}
      </button>
    </li>
  );
}

function describe(session: Session, { id, mic, heard, muted_by_host }: VoiceView): string {
  const { status, member } = words;
  const call = session.callStatuses.value.get(id);
  if (call === "failed" || call === "connecting") return status[call];
  if (silenced.value.includes(id)) return member.silenced;
  if (muted_by_host) return member.mutedByHost;
  return heard ? member.micOn : mic ? t.setting.quiet : member.micOff;
}
