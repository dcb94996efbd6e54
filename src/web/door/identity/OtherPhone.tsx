// A person's browsers, and the private link that adds one. It shares no look and no share button
// with the invitation, since whoever opens it becomes this person.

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

export function OtherPhone(): VNode {
  const { browsers } = useClient().room.you.value;
  // Once a browser has been added, the link on show may be spent.
  const newest = browsers?.[browsers.length - 1]?.id;
  return (
    <>
      <PrivateLink key={newest} />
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

function PrivateLink(): VNode {
  const client = useClient();
  const owner = client.room.me.value;
  const [made, setMade] = useState<{ pass: string; at: number } | null>(null);
  useEffect(() => client.on("link", ({ pass }) => setMade({ pass, at: performance.now() })), []);
  const secondsLeft = useSecondsLeft(made && PASS_LIFE_MS, made?.at ?? 0);
  if (!made || !secondsLeft) {
    return (
      <>
        <p>{t("otherPhone.about")}</p>
        <Button variant="primary" onClick={() => client.send({ type: "link" })}>
          {t("otherPhone.makeLink")}
        </Button>
      </>
    );
  }
  const link = `${location.origin}/r/${client.code}${privateFragment({ pass: made.pass, owner })}`;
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
      <small>{t("otherPhone.worksOnce", { minutes: Math.ceil(secondsLeft / 60) })}</small>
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
