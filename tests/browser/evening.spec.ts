// An evening of many boards, from its button to its podium: two pages, and the rest on bare sockets.

import AxeBuilder from "@axe-core/playwright";
import { expectLastMove, square } from "../support/board.ts";
import { Client, playMoves, squaresOf } from "../support/client.ts";
import { WIPEOUT } from "../support/games.ts";
import { button, expect, fromMenu, openPeople, test, toast } from "../support/pages.ts";

const strip = (page) => page.locator(".strip");
const sheet = (page) => page.getByRole("dialog");
/** Names stand between marks of direction. */
const naming = (text) => new RegExp(text.replaceAll(" ", "\\W+"));

async function expectAccessible(page, parts) {
  expect(
    (await new AxeBuilder({ page }).include(parts).setLegacyMode().analyze()).violations,
  ).toEqual([]);
}

const isSeated = (client) => [client.table.kaala, client.table.safed].includes(client.id);

async function tapReady(client) {
  await client.until(() => isSeated(client) && client.table.phase === "ready");
  client.send({ type: "ready", game: client.table.game });
}

/** After these, a game that is resigned counts. */
const TEN_MOVES = "f5d6c3d3c4f4f6f3e6e7";

async function beat(page, client) {
  await client.until(() => isSeated(client) && client.table.phase === "playing");
  for (const name of squaresOf(TEN_MOVES)) {
    const { moves, turn } = client.table;
    if (client.table[turn] === client.id) client.move(name);
    else {
      await expect(page.locator(".board.active")).toBeVisible();
      await square(page, name).tap();
    }
    await client.until(() => client.table.moves.length > moves.length);
    await expectLastMove(page, name);
  }
  await client.ask({ type: "resign", game: client.table.game }, "table");
}

async function play(pair, transcript) {
  for (const client of pair) await client.until(() => client.table.phase === "playing");
  await playMoves(pair, transcript.slice(0, -2));
  const { turn, game, moves } = pair[0].table;
  const last = pair.find(({ id }) => id === pair[0].table[turn]);
  await last.ask(
    { type: "move", game, ply: moves.length / 2, square: transcript.slice(-2) },
    "table",
  );
}

test("many boards with an odd number, a latecomer and a finalist who leaves", async ({
  room,
  guest,
}) => {
  test.slow();
  const phone = { viewport: { width: 360, height: 640 } };
  const asha = await guest("Asha", phone);
  const [ravi, meena, dev, tara] = [
    await Client.join(room, "Ravi"),
    await Client.join(room, "Meena"),
    await Client.join(room, "Dev"),
    await Client.join(room, "Tara"),
  ];
  for (const client of [ravi, meena]) await client.ask({ type: "queue", join: true }, "table");
  await expect(strip(asha)).toBeHidden();

  await test.step("the host gives each pair a board", async () => {
    await fromMenu(asha, "Host's panel");
    await asha.getByRole("button", { name: "Everyone plays" }).click();
    await expect(strip(asha)).toHaveText(/You are watching 1 board/);
    await button(asha, "I want to play!").click();
    await expect(strip(asha)).toContainText("You are in the queue");
    for (const client of [dev, tara]) await client.ask({ type: "queue", join: true }, "room");
    await expect(strip(asha)).toHaveText(naming("You play Dev 2 boards"));
    await Promise.all([button(asha, "Ready").click(), ...[ravi, meena, dev].map(tapReady)]);
  });

  const nani = await guest("Nani", phone);
  await test.step("a latecomer looks at another board, and joins", async () => {
    await expectAccessible(nani, ".balcony, .strip");
    await strip(nani).click();
    await expect(sheet(nani).getByRole("listitem")).toHaveCount(2);
    await expectAccessible(nani, ".sheet");
    await sheet(nani).getByRole("button", { name: "Asha" }).click();
    await expect(nani.locator(".players")).toContainText("Dev");
    await button(nani, "I want to play!").click();
    await expect(strip(nani)).toHaveText(naming("You play Tara 3 boards"));
    await Promise.all([button(nani, "Ready").click(), tapReady(tara)]);
  });

  await test.step("a pair who finish early may play again", async () => {
    await button(asha, "Menu").click();
    await button(asha, "Resign").click();
    await expect(sheet(asha)).toContainText("the game is called off");
    await button(asha, "Not now").click();
    await beat(asha, dev);
    await asha.getByRole("button", { name: naming("Play again with Dev") }).click();
    await expect(asha.locator(".actions")).toHaveText(naming("You have asked Dev"));
    dev.send({ type: "play_again" });
    await Promise.all([button(asha, "Ready").click(), tapReady(dev)]);
    await expect(asha.locator(".actions")).toBeHidden();
  });

  await test.step("the host finishes, takes it back, and finishes with a final", async () => {
    await fromMenu(asha, "Host's panel");
    await button(asha, "Finish the evening").click();
    await button(asha, "Finish without a final").click();
    await expect(strip(nani)).toContainText("Last games");
    await strip(asha).click();
    await button(asha, "Do not finish: keep playing").click();
    await expect(strip(nani)).not.toContainText("Last games");
    await fromMenu(asha, "Host's panel");
    await button(asha, "Finish the evening").click();
    await button(asha, "Finish with a final").click();
    await expect(toast(nani)).toContainText("the top two play the final");
    await beat(asha, dev);
    await expect(asha.locator(".actions")).toContainText("The final is next");
    await beat(nani, tara);
    await play([ravi, meena], WIPEOUT);
  });

  await test.step("the next in the standings replaces a finalist who leaves", async () => {
    await expect(strip(asha)).toHaveText(naming("Final You play Meena"));
    await expect(nani.locator(".status")).toContainText("The final:");
    meena.send({ type: "leave" });
    await expect(strip(asha)).toHaveText(naming("Final You play Nani"));
    await expect(toast(asha)).toHaveText(naming("Nani takes the place of Meena"));
    await Promise.all([asha, nani].map((page) => button(page, "Ready").click()));
    await expect(nani.locator(".board.active")).toBeVisible();
    await button(asha, "Menu").click();
    await button(asha, "Resign").click();
    await button(asha, "Yes, resign").click();
  });

  await test.step("the podium shows everywhere, and stays closed once it is closed", async () => {
    await expect(sheet(nani)).toContainText("Your place: 1 of 6");
    await expect(sheet(asha)).toContainText("Your place: 2 of 6");
    await expect(sheet(asha)).toContainText("Biggest flip");
    await expect(sheet(asha)).toContainText("Won the final");
    await expectAccessible(asha, ".sheet");
    await button(asha, "Picture to share").click();
    await expect(asha.getByRole("img", { name: "Podium" })).toHaveJSProperty("naturalWidth", 1080);
    await button(nani, "Close").click();
    await nani.reload();
    await expect(strip(nani)).toHaveText(naming("First place: Nani"));
    await expect(sheet(nani)).toBeHidden();
    await openPeople(nani);
    await nani.getByRole("button", { name: "Past podiums" }).click();
    await sheet(nani).getByRole("button", { name: "First place" }).click();
    await expect(sheet(nani)).toContainText("Your place: 1 of 6");
  });
});
