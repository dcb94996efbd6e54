// A person's browsers, and the private link that adds one. It shares no look and no share button
// with the invitation, since whoever opens it becomes this person.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSecondsLeft } from "../../platform/countdown.ts";
import { useClient } from "../../state/context.ts";
import { nameInSentence, nameOf } from "../../state/names.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { openSheet, Sheet } from "../../ui/Sheet.tsx";
import { PASS_LIFE_MS } from "../../wire/limits.ts";
import { privateFragment } from "../../wire/links.ts";
import type { BrowserView } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { words } from "../../words/people.ts";
import { askToPutOut } from "./putting-out.ts";
import "./identity.css";

export function OtherPhoneButton(): VNode {
  return <Button onClick={() => openSheet(<OtherPhoneSheet />)}>{words.otherPhone}</Button>;
}

function OtherPhoneSheet(): VNode {
  const { browsers } = useClient().room.you.value;
  // Once a browser has been added, the link on show may be spent.
  const newest = browsers?.[browsers.length - 1]?.id;
  return (
    <Sheet title={words.otherPhone}>
      <PrivateLink key={newest} />
      {browsers && (
        <section>
          <h3>{words.yourBrowsers}</h3>
          <ul>
            {browsers.map((browser, place) => (
              <Browser key={browser.id} browser={browser} isFirst={place === 0} />
            ))}
          </ul>
        </section>
      )}
    </Sheet>
  );
}

function PrivateLink(): VNode {
  const client = useClient();
  const owner = client.room.me.value;
  const [made, setMade] = useState<{ pass: string; at: number } | null>(null);
  useEffect(() => client.on("link", ({ pass }) => setMade({ pass, at: performance.now() })), []);
  const secondsLeft = useSecondsLeft(made && PASS_LIFE_MS, made?.at ?? 0);
  if (!made || !secondsLeft) {
    return (
      <>
        <p>{words.otherPhoneText}</p>
        <Button variant="primary" onClick={() => client.send({ type: "link" })}>
          {words.makeLink}
        </Button>
      </>
    );
  }
  const link = `${location.origin}/r/${client.code}${privateFragment({ pass: made.pass, owner })}`;
  return (
    <section class="private-link">
      <b>🔑 {words.notAnInvitation}</b>
      <p>
        <Avatar id={owner} /> {words.becomesYou(nameOf(client.room, owner))}
      </p>
      <div class="qr">
        <Lazy load={() => import("../../ui/Qr.tsx")}>
          {({ Qr }) => <Qr text={link} label={words.privateQr} />}
        </Lazy>
      </div>
      <CopyField label={words.privateLink} text={link} />
      <small>{words.worksOnce(Math.ceil(secondsLeft / 60))}</small>
    </section>
  );
}

function Browser({ browser, isFirst }: { browser: BrowserView; isFirst: boolean }): VNode {
  const client = useClient();
  const { id, approved_by, added_at, online } = browser;
  const when = new Date(added_at).toLocaleString(t.dateLocale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const how = approved_by ? words.approvedBy(nameInSentence(approved_by)) : words.byLink;
  return (
    <li>
      <div class="person">
        <span class="grow">
          <b>{browser.this ? words.thisBrowser : online ? words.openNow : words.notOpen}</b>
          <small>
            {when} · {isFirst ? words.firstBrowser : how}
          </small>
        </span>
        {browser.may_put_out && (
          <Button onClick={() => askToPutOut(client, id)}>{words.putOut}</Button>
        )}
      </div>
    </li>
  );
}
