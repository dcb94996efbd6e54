// What the service worker shows for a pushed message.

import assert from "node:assert/strict";
import { test } from "node:test";
import { showPushedAlerts } from "../../src/web/platform/offline/alerts.ts";
import { LANGUAGES } from "../../src/web/words/languages.ts";
import { sentence } from "../support/words.ts";

function notificationFor(message) {
  const { promise, resolve } = Promise.withResolvers();
  globalThis.self = {
    addEventListener: (_, onPush) => onPush({ data: { json: () => message }, waitUntil() {} }),
    registration: { showNotification: (_, options) => resolve(options) },
  };
  showPushedAlerts();
  return promise;
}

for (const language of LANGUAGES) {
  test(`a change of time is told in ${language}, with Latin digits`, async () => {
    const alert = { kind: "time_changed", at: new Date(2030, 0, 15, 21, 45).getTime() };
    const { body, lang } = await notificationFor({
      code: "7K3MQ9XD",
      name: "Nani",
      language,
      alert,
    });
    const words = sentence("alert.time_changed", language).replace("{name}", "Nani");
    const [before, after] = words.split("{time}");
    assert.equal(lang, language);
    assert.ok(body.startsWith(before) && body.endsWith(after), body);
    assert.match(body, /15.*2030.*9:45/);
  });
}
