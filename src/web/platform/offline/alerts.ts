import { ALERT_WORDS } from "../../../../build/alerts.ts";

declare const self: ServiceWorkerGlobalScope;

/** `docs/protocol.md` describes it. */
interface Message {
  code: string;
  room?: string;
  name?: string;
  language?: string;
  topic?: string;
  alert: { kind: string; from?: string; game?: number; at?: number };
}

/** Browsers end a subscription whose push shows nothing, so even a kind that is unknown shows. */
export function showPushedAlerts(): void {
  self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
}

function show({ code, room, name = "", language, topic, alert }: Message): Promise<void> {
  const lang = language ?? new URLSearchParams(location.search).get("language") ?? "en";
  const words = ALERT_WORDS[lang] ?? ALERT_WORDS.en ?? {};
  const time = new Date(alert.at ?? 0).toLocaleString(words.locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const values: Record<string, string | undefined> = { name, from: alert.from, time };
  const sentence = words[alert.kind] ?? words.other ?? "";
  const options = {
    body: sentence.replace(/\{(\w+)\}/g, (_, key) => values[key] ?? ""),
    lang,
    tag: topic,
    renotify: Boolean(topic),
    icon: "/icon-192.png",
    data: `${self.origin}/r/${code}${alert.game ? `?game=${alert.game}` : ""}`,
  };
  return self.registration.showNotification(room ? `${room} · Palat Do` : "Palat Do", options);
}
