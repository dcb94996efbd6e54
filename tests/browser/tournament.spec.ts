// A teacher runs a tournament: their phone, a pupil's and a projector, and the class on bare sockets.
// LAYOUT_PICTURES=folder keeps a picture of each step.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import Papa from "papaparse";
import { Client } from "../support/client.ts";
import { button, expect, fromMenu, test } from "../support/pages.ts";

const { LAYOUT_PICTURES } = process.env;
const PHONE = { viewport: { width: 360, height: 640 } };
const NAMES = ["Omprakash Chaturvedi", "लक्ष्मीनारायण", "=Zoya", "Dev", "Meenakshi", "Kabir"];
const CLASS = 24;
/** Long enough for every page of a list to have had its turn. */
const ALL_PAGES = { timeout: 45_000, ratio: 0.9 };

const sheet = (page) => page.getByRole("dialog");

async function look(page, name) {
  if (LAYOUT_PICTURES) await page.screenshot({ path: `${LAYOUT_PICTURES}/tournament/${name}.png` });
}

async function expectAccessible(page) {
  expect.soft((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

const isSeated = ({ id, table }) => [table.kaala, table.safed].includes(id);

/** Returns those who have a game. */
async function tapReady(pupils, round) {
  for (const pupil of pupils) {
    await pupil.until(() => pupil.room.sitting.round === round);
    if (pupil.room.sitting.bye !== pupil.id) {
      await pupil.until(() => isSeated(pupil) && pupil.table.phase === "ready");
      pupil.send({ type: "ready", game: pupil.table.game });
    }
  }
  const players = pupils.filter(({ id, room }) => room.sitting.bye !== id);
  for (const player of players) await player.until(() => player.table.phase === "playing");
  return players;
}

/** Whoever came into the room earlier resigns, so the last to come wins every game. */
function resignToLaterComers(players) {
  const losers = players.filter(({ id, table }) => id === Math.min(table.kaala, table.safed));
  for (const loser of losers) loser.send({ type: "resign", game: loser.table.game });
}

test("a teacher runs a tournament for a class, with a projector", async ({
  room,
  guest,
  phone,
}) => {
  test.setTimeout(300_000);
  const teacher = await guest("Teacher", PHONE);
  const pupils = [];
  for (let at = 0; at < CLASS; at++) {
    pupils.push(await Client.join(room, `${NAMES[at % NAMES.length]} ${at + 1}`));
  }
  const tara = await guest("Tara", PHONE);
  const tv = await phone({ viewport: { width: 1280, height: 720 }, hasTouch: false });
  await tv.goto(`${room.url}/tv/${room.code}?lang=en`);

  await test.step("the projector is a lobby with everyone in it", async () => {
    await expect(tv.getByRole("heading", { name: "26 here" })).toBeVisible();
    await expect(tv.getByText("Tara")).toBeInViewport(ALL_PAGES);
    expect((await tv.getByAltText("Scan to join").boundingBox()).width).toBeGreaterThan(400);
    await expectAccessible(tv);
  });

  await test.step("the teacher chooses its length, and does not play", async () => {
    await button(teacher, "Ways to play").click();
    await sheet(teacher).getByRole("button", { name: "Tournament" }).click();
    await button(teacher, "3").click();
    await expect(sheet(teacher)).toContainText(/about \d+ seconds for a move/);
    await teacher.getByRole("switch", { name: "I play too" }).click();
    await look(teacher, "choosing");
    await button(teacher, "Invite everyone to enter").click();
    await expect(teacher.locator(".actions")).toContainText("at least two");
  });

  await test.step("the class enters", async () => {
    await button(tara, "Enter the tournament").click();
    for (const pupil of pupils) pupil.send({ type: "queue", join: true });
    await expect(tv.getByRole("heading", { name: "25 entered" })).toBeVisible();
    await teacher.locator(".strip").click();
    await expect(teacher.getByRole("list", { name: "25 entered" })).toContainText("Tara");
    await Promise.all([look(teacher, "entered"), look(tara, "in"), look(tv, "lobby")]);
    await teacher.keyboard.press("Escape");
    // With an even number nobody has a bye, so Tara is sure of a game.
    await pupils.shift().ask({ type: "queue", join: false }, "room");
  });

  await test.step("round 1 is paired, played, and scored", async () => {
    await teacher.getByRole("button", { name: "Start round 1" }).click();
    await expect(tv.locator(".tv-pairings li")).toHaveCount(12);
    await button(tara, "Ready").click();
    await look(tv, "pairings");
    const players = await tapReady(pupils, 1);
    await expect(tv.locator(".tv-boards li")).toHaveCount(2);
    await Promise.all([look(tv, "round"), look(tara, "playing"), look(teacher, "watching")]);
    resignToLaterComers(players);
    await expect(tara.locator(".strip")).toContainText(/Round 1 of 3 Your place: \d+ of 24/);
    await expect(tara.locator(".actions")).toContainText("Round 2 starts in");
    await expect(tv.locator(".tv-pairings")).toContainText("1–0");
    await Promise.all([look(tv, "results"), look(tara, "between")]);
  });

  await test.step("round 2 comes by itself, and the teacher makes it the last", async () => {
    await button(tara, "Ready").click({ timeout: 30_000 });
    const players = await tapReady(pupils, 2);
    await fromMenu(teacher, "Host's panel");
    await button(teacher, "End the tournament early").click();
    await expect(sheet(teacher)).toContainText("This round is played to its end");
    await button(teacher, "Yes, end it").click();
    await expect(tara.locator(".strip")).toContainText("Last round");
    resignToLaterComers(players);
  });

  await test.step("the podium has everyone, and the results are copied and saved", async () => {
    await expect(sheet(tara)).toContainText("Your place");
    await expect(sheet(tara).locator(".mine")).toContainText("2 won, 0 drawn, 0 lost");
    const places = tv.locator(".podium .places li");
    await expect(places).toHaveCount(24);
    await Promise.all([look(tv, "podium"), look(tara, "own podium")]);
    await expect(places.last()).toBeInViewport(ALL_PAGES);
    await look(tv, "end of podium");
    await button(teacher, "Copy or save the results").click();
    await expect(teacher.getByRole("textbox", { name: "Results" })).toHaveValue(/Tara: 2 \(2 won/);
    const download = teacher.waitForEvent("download");
    await teacher.getByRole("link", { name: "Save for a spreadsheet" }).click();
    await look(teacher, "saving");
    const file = await readFile(await (await download).path(), "utf8");
    const rows = Papa.parse(file, { header: true }).data;
    expect(rows.map((row) => row.Name.replace(/^'/, ""))).toEqual(
      await places.locator("bdi").allTextContents(),
    );
    expect(rows.map((row) => row["Round 2 opponent"])).toContain("'=Zoya 3");
  });
});
