// A page that has been told some notices, and a way to read what it then draws.

import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { RoomClient } from "../../../src/web/state/client.ts";
import { ClientContext } from "../../../src/web/state/context.ts";
import { storyOf } from "../../../src/web/state/story/index.ts";
import { loadLaterWords, switchLanguage } from "../../../src/web/words/index.ts";
import { roomNotice, tableNotice } from "../../support/notices.ts";

export * from "../../support/notices.ts";

await switchLanguage("en");
await loadLaterWords();

/** A client with no socket, whose room has told it the usual things and then these. */
export function clientOf(me, ...notices) {
  const client = new RoomClient("7K3MQ9XD");
  const usual = [{ type: "welcome", you: me }, roomNotice(), tableNotice()];
  for (const notice of [...usual, ...notices]) client.room.apply(notice);
  client.line.status.value = "up";
  return client;
}

/** Without the marks that keep a name's direction to itself. */
export const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

/** The texts that a component draws, in order. */
export function textsOf(Component, client = null, props = {}) {
  const html = renderToString(h(ClientContext.Provider, { value: client }, h(Component, props)));
  return plain(html)
    .split(/<[^>]*>/)
    .map((text) => text.trim())
    .filter(Boolean);
}

/** What a countdown says now. */
export const said = (words = "") =>
  plain(words.say?.(Math.max(0, Math.ceil((words.until - performance.now()) / 1000))) ?? words);

/** The story's headline and line. */
export function linesOf(client) {
  const { headline, line } = storyOf(client);
  return [headline, line].map((words) => said(words));
}
