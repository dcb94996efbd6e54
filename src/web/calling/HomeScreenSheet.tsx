// An iPhone's Home Screen app shares no storage with Safari. So while this sheet is open the page's
// address is a private link, which the app starts at, and so arrives as this person in this room.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { Loading } from "../ui/Lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { privateFragment } from "../wire/links.ts";
import { t } from "../words/index.ts";

const setFragment = (fragment: string): void =>
  history.replaceState(history.state, "", location.pathname + fragment);

export function HomeScreenSheet(): VNode {
  const client = useClient();
  const [isReady, setReady] = useState(false);
  const isUp = client.line.status.value === "up";
  useEffect(() => {
    const stop = client.on("link", ({ pass }) => {
      setFragment(privateFragment({ pass, owner: client.room.me.value }));
      setReady(true);
    });
    return () => {
      stop();
      setFragment("");
    };
  }, []);
  useEffect(() => {
    if (isUp && !isReady) client.sendQuietly({ type: "link" });
  }, [isUp]);
  return (
    <Sheet title={t("calling.tellMe")}>
      <p>{t("calling.homeScreenWhy")}</p>
      {isReady ? (
        <>
          <p>1. {t("calling.homeScreenAdd")}</p>
          <p>2. {t("calling.homeScreenOpen")}</p>
          <p class="aside">🔑 {t("calling.homeScreenPrivate")}</p>
        </>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
