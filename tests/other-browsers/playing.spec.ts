// One visit, from Home to practice, in each browser engine that is not Chromium's.
// LAYOUT_LANGUAGES=en,hi chooses the languages, and LAYOUT_PICTURES=folder keeps a picture of each step.

import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, squaresOf } from "../support/client.ts";
import { WIPEOUT } from "../support/games.ts";
import { sentence } from "../support/words.ts";
import { BROWSERS, expect, PHONE, test } from "./browsers.ts";

const { LAYOUT_LANGUAGES = "en", LAYOUT_PICTURES, NO_OTHER_BROWSERS } = process.env;
const RELOAD_AFTER_MOVES = 4;

/** Runs in the page. The uppermost board's picture, in the protocol's letters. */
function drawnBoard() {
  const canvas = [...document.querySelectorAll(".board canvas")].at(-1);
  if (!canvas?.width) return "";
  const letters = { "33,29,39": "k", "255,250,240": "s", "28,125,102": "." };
  const side = canvas.width / 8;
  return Array.from({ length: 64 }, (_, at) => {
    const [x, y] = [((at % 8) + 0.495) * side, ((at >> 3) + 0.24) * side];
    return letters[canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)] ?? "?";
  }).join("");
}

/** Runs in the page. */
function pictureShown() {
  const picture = document.querySelector(".score-picture");
  if (!picture?.naturalWidth) return null;
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(picture, 0, 0);
  return { width: picture.naturalWidth, garland: pen.getImageData(30, 14, 1, 1).data.join() };
}

/** Runs in the page. */
function layoutFaults() {
  const isAskew = ({ offsetWidth, offsetHeight }) => Math.abs(offsetWidth - offsetHeight) > 1;
  return [
    document.documentElement.scrollWidth > innerWidth ? "the page scrolls sideways" : [],
    [...document.querySelectorAll(".board")].some(isAskew) ? "a board is not square" : [],
  ].flat();
}

async function takeASeat({ asha, say, look }, server, language) {
  await asha.visit(`${server.url}/?lang=${language}`);
  await asha.expectText(".make-room").toBe(say("home.makeRoom"));
  await asha.expect(() => innerWidth).toBe(PHONE.width);
  await look("home");

  const room = await server.makeRoom();
  const ravi = await Client.join(room, "Ravi");
  await ravi.ask({ type: "queue", join: true }, "table");
  await asha.visit(room.link);
  await asha.tap("input[name=name]");
  await asha.driver.type("Asha");
  await look("door");
  await asha.press(say("door.join"));
  await asha.press(say("table.joinQueue"));
  await asha.expectText(".player.kaala").toContain("Asha");
  await look("room");
  await asha.press(say("table.ready"));
  await ravi.until(() => ravi.table.seats.kaala?.ready);
  ravi.send({ type: "ready", game: ravi.table.game });
  await ravi.until(() => ravi.table.turn);
  return ravi;
}

async function playWithAReload({ asha, look }, ravi) {
  for (const [played, square] of squaresOf(WIPEOUT).entries()) {
    if (played === RELOAD_AFTER_MOVES) {
      await look("game");
      await asha.reload();
    }
    await asha.expect(drawnBoard).toBe(ravi.table.board);
    if (ravi.table.turn === "safed") await ravi.move(square);
    else await asha.tap(`.board.active [data-square=${square}]`);
    await expect.poll(() => ravi.table.result || ravi.table.moves.endsWith(square)).toBeTruthy();
  }
  await asha.expectText(".headline").toMatch(/Asha.*13|13.*Asha/);
}

async function openSheets({ asha, say, look }) {
  await asha.press(say("result.title"));
  await asha.expectText(".sheet .winner").toContain("Asha");
  await look("result");
  await asha.press(say("study.whereItTurned"));
  await asha.expectText(".caption").toContain("e6");
  await look("review");
  await asha.press(say("common.close"));

  await asha.press(say("menu.title"));
  await asha.expectText(".sheet h2").toBe(say("menu.title"));
  await look("menu");
  await asha.press(say("common.close"));

  await asha.press(say("crowd.peopleAndScores"));
  await asha.expectText(".scoreboard").toMatch(/Asha.*Ravi/);
  await look("people");
  await asha.press(say("crowd.standingsPicture"));
  await asha.expect(pictureShown).toEqual({ width: 1080, garland: "246,169,23,255" });
  await look("picture");
}

async function practise({ asha, say, look }, server) {
  await asha.visit(`${server.url}/practice`);
  await asha.press(say("practice.start"));
  await asha.tap(".board.active [data-square=f5]");
  // The four gotis of the start, hers, and the computer's reply.
  await asha.expect(drawnBoard).toMatch(/^(\.*[ks]){6}\.*$/);
  await look("practice");
}

test.skip(Boolean(NO_OTHER_BROWSERS), "Firefox and WebKitGTK are not installed");

for (const browser of Object.keys(BROWSERS)) {
  for (const language of LAYOUT_LANGUAGES.split(",")) {
    test(`a game with a reload, sheets, the picture and practice, in ${browser} (${language})`, async ({
      server,
      personIn,
    }) => {
      test.slow();
      const asha = await personIn(browser);
      const look = async (step) => {
        await asha.expect(layoutFaults, undefined, `the layout at "${step}"`).toEqual([]);
        if (!LAYOUT_PICTURES) return;
        const folder = `${LAYOUT_PICTURES}/${language}/${browser}`;
        mkdirSync(folder, { recursive: true });
        // WebKit does not say when it has painted.
        await sleep(1500);
        writeFileSync(`${folder}/${step}.png`, await asha.driver.screenshot());
      };
      const visit = { asha, say: (id) => sentence(id, language), look };
      const ravi = await takeASeat(visit, server, language);
      await playWithAReload(visit, ravi);
      await openSheets(visit);
      await practise(visit, server);
      expect(await asha.errors()).toBe("");
    });
  }
}
