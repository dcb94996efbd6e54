// A person's browsers, and the private link or spare key that adds one. They share no look and no
// share button with the invitation, since whoever opens one becomes this person.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSecondsLeft } from "../../platform/countdown.ts";
import { addStyles } from "../../platform/on-demand.ts";
import { useClient } from "../../state/context.ts";
import { nameInSentence, nameOf } from "../../state/names.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { PASS_LIFE_MS } from "../../wire/limits.ts";
import { privateFragment } from "../../wire/links.ts";
import type { BrowserView } from "../../wire/types.ts";
import { dateLocale, t } from "../../words/index.ts";
import styles from "./private-link.css?inline";
import { askToPutOut } from "./putting-out.ts";

addStyles(styles);

export function OtherPhone({ onSpareKey }: { onSpareKey: () => void }): VNode {
  const { browsers } = useClient().room.you.value;
  // Once a browser has been added, the link on show may be spent.
  const newest = browsers?.[browsers.length - 1]?.id;
  return (
    <>
      <PrivateLink key={newest} />
      <Button onClick={onSpareKey}>🔑 {t("identity.spareKey")}</Button>
      {browsers && (
        <section>
          <h3>{t("otherPhone.yourBrowsers")}</h3>
          <ul>
            {browsers.map((browser, place) => (
              <Browser key={browser.id} browser={browser} isFirst={place === 0} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** The latest pass that the room has made while this is on show, and when it came. */
function usePass(): { pass: string; at: number } | null {
  const client = useClient();
  const [made, setMade] = useState<{ pass: string; at: number } | null>(null);
  useEffect(() => client.on("link", ({ pass }) => setMade({ pass, at: performance.now() })), []);
  return made;
}

function PrivateLink(): VNode {
  const client = useClient();
  const made = usePass();
  const secondsLeft = useSecondsLeft(made && PASS_LIFE_MS, made?.at ?? 0);
  if (made && secondsLeft) {
    const note = t("otherPhone.worksOnce", { minutes: Math.ceil(secondsLeft / 60) });
    return <LinkCard pass={made.pass} note={note} />;
  }
  return (
    <>
      <p>{t("otherPhone.about")}</p>
      <Button variant="primary" onClick={() => client.send({ type: "link" })}>
        {t("otherPhone.makeLink")}
      </Button>
    </>
  );
}

export function SpareKey(): VNode {
  const client = useClient();
  const made = usePass();
  // The room says that there is a key before this hears what it is.
  const [hadOne] = useState(client.room.you.value.has_spare_key);
  if (made) return <LinkCard pass={made.pass} note={t("otherPhone.spareKeep")} />;
  return (
    <>
      <p>{t("otherPhone.spareAbout")}</p>
      {hadOne && <p>{t("otherPhone.spareReplaces")}</p>}
      <Button variant="primary" onClick={() => client.send({ type: "link", lasting: true })}>
        {t("otherPhone.spareMake")}
      </Button>
    </>
  );
}

function LinkCard({ pass, note }: { pass: string; note: string }): VNode {
  const client = useClient();
  const owner = client.room.me.value;
  const link = `${location.origin}/r/${client.code}${privateFragment({ pass, owner })}`;
  return (
    <section class="private-link">
      <b>🔑 {t("otherPhone.notAnInvitation")}</b>
      <p>
        <Avatar id={owner} /> {t("otherPhone.becomesYou", { name: nameOf(client.room, owner) })}
      </p>
      <div class="qr">
        <QrCode text={link} label={t("otherPhone.privateQr")} />
      </div>
      <CopyField label={t("otherPhone.privateLink")} text={link} />
      <small>{note}</small>
    </section>
  );
}

function Browser({ browser, isFirst }: { browser: BrowserView; isFirst: boolean }): VNode {
  const client = useClient();
  const { id, approved_by, added_at, online } = browser;
  const when = new Date(added_at).toLocaleString(dateLocale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const how = approved_by
    ? t("otherPhone.approvedBy", { name: nameInSentence(approved_by) })
    : t("otherPhone.byLink");
  return (
    <li>
      <div class="person">
        <span class="grow">
          <b>
            {browser.this
              ? t("otherPhone.thisBrowser")
              : online
                ? t("otherPhone.openNow")
                : t("otherPhone.notOpen")}
          </b>
          <small>
            {when} · {isFirst ? t("otherPhone.firstBrowser") : how}
          </small>
        </span>
        {browser.may_put_out && (
          <Button onClick={() => askToPutOut(client, id)}>{t("identity.putOut")}</Button>
        )}
      </div>
    </li>
  );
}
