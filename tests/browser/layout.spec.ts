// Every state of a room, on the smallest screens: no word is cut, and what matters is in view.
// The test plays the room's part, so that a state is one line of `room-states.ts`.
//
// LAYOUT_LANGUAGES=en,hi chooses the languages, and LAYOUT_PICTURES=folder keeps a picture of each state.

import { LANGUAGES } from "../../src/web/words/languages.ts";
import { clippedText, keepPicture, setTextSize } from "../support/clipping.ts";
import { ASHA, roomNotice, tableNotice } from "../support/notices.ts";
import { expect, knock, test } from "../support/pages.ts";
import { sentence } from "../support/words.ts";
import { PEOPLE, STATES } from "./room-states.ts";

const { LAYOUT_LANGUAGES } = process.env;

/** A browser's bars leave 360x560 of a cheap phone. Zooming to 130% makes that 277x431. */
const SCREENS = {
  small: { viewport: { width: 360, height: 560 }, textPx: 16 },
  "large text": { viewport: { width: 360, height: 560 }, textPx: 24 },
  zoomed: { viewport: { width: 277, height: 431 }, textPx: 16 },
};

const IN_VIEW = ".board, .players, .clock, .status, .actions, .prompt:first-child, .balcony nav";
/** As a share of the screen's width, for a player whose turn it is. */
const SMALLEST_BOARD = 0.6;

/** Enters a room whose every notice comes from the function that is returned. */
async function enterStagedRoom(page, room, language) {
  const said = Promise.withResolvers();
  await page.routeWebSocket(/ws$/, (socket) =>
    socket.onMessage((text) => {
      if (text === "ping") socket.send("pong");
      else if (text.includes('"hello"')) said.resolve(socket);
    }),
  );
  await knock(page, room, "Asha", language);
  const socket = await said.promise;
  // Each state has a game of its own, so that no result is played out as one that has just come.
  let game = 1;
  return async ({ me = ASHA, room, you, table, slow = [], podium, isOffline, isFresh }) => {
    const name = `Sunday at Nani's, week ${++game}`;
    const notices = [
      { type: "welcome", you: me },
      { type: "slow_games", games: slow },
      roomNotice({ people: PEOPLE, ...room }),
      { type: "you", ...you },
      ...(isFresh ? [tableNotice({ game: table.result.game })] : []),
      tableNotice({ game, ...table }),
      ...(podium ? [{ type: "podium", ...podium }] : []),
      { type: "room_change", rest: roomNotice({ ...room, name }) },
    ];
    for (const notice of notices) socket.send(JSON.stringify(notice));
    await expect(page.locator(".balcony h1")).toHaveText(name);
    if (!isOffline) return;
    await socket.close();
    await expect(page.locator(".banner")).toBeVisible();
  };
}

const outOfView = (page) =>
  page.locator(IN_VIEW).evaluateAll((parts) =>
    parts.flatMap((part) => {
      const { top, left, bottom, right } = part.getBoundingClientRect();
      const isIn = top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
      return isIn ? [] : `.${part.className} is out of view`;
    }),
  );

for (const language of LAYOUT_LANGUAGES?.split(",") ?? LANGUAGES) {
  for (const [screen, { viewport, textPx }] of Object.entries(SCREENS)) {
    test(`every state fits (${screen}, ${language})`, async ({ room, phone }) => {
      test.slow();
      const page = await phone({ viewport });
      const show = await enterStagedRoom(page, room, language);
      await setTextSize(page, textPx);
      const sheet = page.getByRole("dialog");
      const faults = [];
      let boardInPlay = null;
      for (const [name, state] of Object.entries(STATES)) {
        await show(state);
        for (const id of state.taps ?? []) {
          await page
            .getByRole("button", { name: sentence(id, language) })
            .last()
            .click();
        }
        const isCovered = await sheet.isVisible();
        const found = await clippedText(isCovered ? sheet : page.locator(".room"));
        const board = await page.locator(".stage > .board").boundingBox();
        if (!isCovered) found.push(...(await outOfView(page)));
        if (
          (await page.locator(".board.active").count()) &&
          board.width < SMALLEST_BOARD * viewport.width
        ) {
          found.push(`the board is ${board.width} px`);
        }
        if (state.holdsBoard) {
          boardInPlay ??= board;
          const hasMoved = ["y", "width"].some((by) => Math.abs(board[by] - boardInPlay[by]) > 1);
          if (hasMoved) found.push("the board has moved");
        }
        faults.push(...found.map((fault) => `${name}: ${fault}`));
        await keepPicture(page, `${language}/${screen}/${name}`);
        if (isCovered) await page.keyboard.press("Escape");
        for (const opened of await page.locator("[aria-expanded=true]").all()) await opened.click();
      }
      expect(faults).toEqual([]);
    });
  }
}
