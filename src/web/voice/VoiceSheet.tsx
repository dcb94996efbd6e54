import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { useStore } from "../lib/store.ts";
import { useRoom } from "../room/context.ts";
import { nameOf } from "../room/names.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet.tsx";
import type { VoiceView } from "../wire/types.ts";
import { PersonVoice } from "./PersonVoice.tsx";
import { current, type Session, silenced } from "./session.ts";
import { words } from "./strings.ts";

export function VoiceSheet({ session }: { session: Session }): VNode {
  useStore(session.changes);
  useRoom();
  useEffect(() => current.watch(closeSheet), []);
  const w = words();
  return (
    <Sheet title={w.voice}>
      {session.status === "failed" && (
        <>
          <p class="problem">{w.failedHint}</p>
          <Button look="primary" onClick={() => session.retry()}>
            {w.retry}
          </Button>
        </>
      )}
      {session.status === "waiting" && <p>{w.waitingHint}</p>}
      {session.hushed && <p>{w.hushed}</p>}
      {session.microphone.state === "none" && <p>{w.listenOnly}</p>}
      <Switch
        label={w.sameRoom}
        hint={w.sameRoomHint}
        on={session.sameRoom}
        onChange={(on) => session.setSameRoom(on)}
      />
      <ul>
        {session.members.map((member) => (
          <Member key={member.id} session={session} member={member} />
        ))}
      </ul>
      <Button onClick={() => session.leave()}>{w.leave}</Button>
      <p class="aside">{w.notRecorded}</p>
    </Sheet>
  );
}

function Member({ session, member }: { session: Session; member: VoiceView }): VNode {
  const { client } = session;
  const { id } = member;
  const mine = id === client.me;
  const open = (): void =>
    openSheet(() => (
      <Sheet title={nameOf(client, id)}>
        <PersonVoice id={id} />
      </Sheet>
    ));
  return (
    <li>
      <button type="button" class="person" disabled={mine} onClick={open}>
        <Avatar id={id} />
        <span class="grow">
          <span class="person-name">
            <bdi>{client.person(id)?.name ?? t.someone}</bdi>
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
  const { status, member } = words();
  const call = session.calls.get(id)?.status;
  if (call === "failed" || call === "connecting") return status[call];
  if (silenced.value.includes(id)) return member.silenced;
  if (muted_by_host) return member.mutedByHost;
  return heard ? member.micOn : mic ? t.setting.quiet : member.micOff;
}
