// Everything before the board: the name, and the reasons for not getting in.

import type { VNode } from "preact";
import { DeadEnd } from "../home/DeadEnd.tsx";
import { t } from "../i18n/index.ts";
import { useStore } from "../lib/store.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Cover } from "../ui/Cover.tsx";
import { TextForm } from "../ui/Fields.tsx";
import type { EarlierPerson, Refusal } from "../wire/types.ts";
import type { Standing } from "./client.ts";
import { useClient } from "./context.ts";
import { inSentence, spokenCode } from "./names.ts";
import { lastName } from "./visits.ts";

export function Door({ standing }: { standing: Standing }): VNode {
  const client = useClient();
  const line = useStore(client.line.status);
  const refusal = standing.at === "refused" ? standing : null;
  if (refusal?.reason === "no_such_room")
    return <DeadEnd title={t.noRoomTitle} text={t.noRoomText} />;
  if (refusal?.reason === "removed")
    return <DeadEnd title={t.removedTitle} text={t.refusal.removed} />;
  if (refusal?.reason === "reload") return <Outdated />;
  if (standing.at === "claiming") return <Claiming />;

  const knocking = standing.at === "knocking";
  const lineTrouble = {
    connecting: null,
    up: null,
    down: t.lineDown,
    server_trouble: t.serverTrouble,
  };
  return (
    <Cover tagline={t.invitedTo(spokenCode(client.code))}>
      <section class="card">
        <TextForm
          primary
          name="name"
          label={t.yourName}
          initial={client.name || lastName()}
          problem={refusal ? t.refusal[refusal.reason] : knocking ? lineTrouble[line] : null}
          busy={knocking}
          onSubmit={(name) => client.enter(name)}
        >
          {knocking ? t.joining : t.join}
        </TextForm>
        {refusal && <WayBackIn reason={refusal.reason} earlier={refusal.earlier} />}
      </section>
      <p class="aside">{t.noLogin}</p>
    </Cover>
  );
}

function WayBackIn({
  reason,
  earlier,
}: {
  reason: Refusal;
  earlier: EarlierPerson[];
}): VNode | null {
  const client = useClient();
  if (reason !== "locked" && reason !== "room_full") return null;
  if (earlier.length === 0) return <p class="aside">{t.beenHereHint}</p>;
  return (
    <>
      {earlier.map(({ id, name }) => (
        <Button key={id} onClick={() => client.enter(client.name, id)}>
          <Avatar id={id} /> {t.iAm(inSentence(name))}
        </Button>
      ))}
    </>
  );
}

function Claiming(): VNode {
  const client = useClient();
  return (
    <Cover>
      <section class="card">
        <p role="status">{t.claimWaiting}</p>
        <Button onClick={() => client.stepOutside()}>{t.notNow}</Button>
      </section>
    </Cover>
  );
}

function Outdated(): VNode {
  return (
    <Cover>
      <section class="card">
        <p role="alert">{t.refusal.reload}</p>
        <Button look="primary" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </section>
    </Cover>
  );
}
