// Everything before the board: the name, and the reasons for not getting in.

import type { VNode } from "preact";
import type { Admission } from "../state/client.ts";
import { useClient } from "../state/context.ts";
import { nameInSentence, spokenCode } from "../state/names.ts";
import { lastName } from "../state/visits.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { CoverPage } from "../ui/CoverPage.tsx";
import { TextForm } from "../ui/Fields.tsx";
import type { EarlierPerson, Refusal } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { DeadEnd } from "./DeadEnd.tsx";

export function Door({ admission }: { admission: Admission }): VNode {
  const client = useClient();
  const line = client.line.status.value;
  const refusal = admission.at === "refused" ? admission : null;
  if (refusal?.reason === "no_such_room")
    return <DeadEnd title={t.noRoomTitle} text={t.noRoomText} />;
  if (refusal?.reason === "removed")
    return <DeadEnd title={t.removedTitle} text={t.refusal.removed} />;
  if (refusal?.reason === "reload") return <ReloadNeeded />;
  if (admission.at === "claiming") return <WaitingForApproval />;

  const joining = admission.at === "joining";
  const lineTrouble = {
    connecting: null,
    up: null,
    down: t.lineDown,
    server_trouble: t.serverTrouble,
  };
  return (
    <CoverPage tagline={t.invitedTo(spokenCode(client.code))}>
      <section class="card">
        <TextForm
          primary
          name="name"
          label={t.yourName}
          initial={client.name || lastName()}
          problem={refusal ? t.refusal[refusal.reason] : joining ? lineTrouble[line] : null}
          busy={joining}
          onSubmit={(name) => client.enter(name)}
        >
          {joining ? t.joining : t.join}
        </TextForm>
        {refusal && <WayBackIn reason={refusal.reason} earlier={refusal.earlier} />}
      </section>
      <p class="aside">{t.noLogin}</p>
    </CoverPage>
  );
}

/** At a locked or full room, someone who was here before may ask for their place back. */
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
          <Avatar id={id} /> {t.iAm(nameInSentence(name))}
        </Button>
      ))}
    </>
  );
}

function WaitingForApproval(): VNode {
  const client = useClient();
  return (
    <CoverPage>
      <section class="card">
        <p role="status">{t.claimWaiting}</p>
        <Button onClick={() => client.stepOutside()}>{t.notNow}</Button>
      </section>
    </CoverPage>
  );
}

function ReloadNeeded(): VNode {
  return (
    <CoverPage>
      <section class="card">
        <p role="alert">{t.refusal.reload}</p>
        <Button variant="primary" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </section>
    </CoverPage>
  );
}
