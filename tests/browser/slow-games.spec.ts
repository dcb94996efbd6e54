import { expectLastMove, square } from "../support/board.ts";
import { Client, squaresOf } from "../support/client.ts";
import { SHORT_WIN } from "../support/games.ts";
import { button, expect, fromMenu, openPeople, test } from "../support/pages.ts";

const sheetOf = (page) => page.getByRole("dialog");
const statusOf = (page) => page.locator(".slow-status");

async function play(page, name) {
  await expect(sheetOf(page).locator(".board.active")).toBeVisible();
  await square(page, name).tap();
  await button(page, "Play this move").click();
}

test("two who are never there together play a game through, and the winner shows it off", async ({
  room,
  guest,
  phone,
}) => {
  test.slow();
  const father = await guest("पिताजी");
  await father.goto("about:blank");
  const son = await guest("Ravi");
  await fromMenu(son, "Slow games");
  await button(son, "पिताजी").click();
  const [first, ...rest] = squaresOf(SHORT_WIN);
  await play(son, first);
  await expect(statusOf(son)).toContainText("Your move has arrived");
  await expect(button(son, "Send on WhatsApp")).toBeVisible();
  await son.goto("about:blank");

  await father.goto(new URL("/?lang=en", room.link).href);
  await father.getByRole("link", { name: /Your turn with .?Ravi/ }).click();
  await expectLastMove(father, first);
  for (const [at, name] of rest.entries()) {
    const page = at % 2 ? son : father;
    if (at > 0) await page.goto(`${room.link}?lang=en`);
    await play(page, name);
    if (at === rest.length - 1) break;
    await expect(statusOf(page)).toContainText("Your move has arrived");
    await page.goto("about:blank");
  }
  await expect(statusOf(son)).toContainText(/Ravi.? wins!.*2\d points/);

  await button(son, "Share").click();
  await expect(son.getByRole("img", { name: /wins!/ })).toHaveJSProperty("naturalWidth", 1080);
  const link = await sheetOf(son).getByRole("textbox").inputValue();
  await son.goto("about:blank");
  const aunt = await phone();
  await aunt.goto(link);
  await expect(aunt.locator(".shown-game")).toContainText(/Ravi.? wins!.*Ravi.*पिताजी/);
  await aunt.locator(".shown-game .primary").click({ timeout: 30_000 });
  await expect(aunt.locator(".share-game")).toBeVisible();

  await father.goto(`${room.link}?lang=en`);
  await button(father, "See result").click();
  await button(father, "Rematch").click();
  await expect(statusOf(father)).toContainText("Your turn");
  await father.keyboard.press("Escape");
  await openPeople(father);
  await sheetOf(father).getByRole("button", { name: /Ravi/ }).click();
  await expect(sheetOf(father)).toContainText("You won 0, drew 0 and lost 1");
  await father.goto(new URL("/games?lang=en", room.link).href);
  await expect(father.locator(".card li")).toContainText(["Ravi"]);
});

test("a move that died with its line is said not to have arrived, and is then played once", async ({
  room,
  phone,
}) => {
  const asha = await Client.join(room, "Asha");
  asha.send({ type: "challenge" });
  asha.send({ type: "move", game: 2, ply: 0, square: "f5" });
  const page = await phone();
  let hasDied = false;
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      if (hasDied || !text.includes('"move"')) return server.send(text);
      hasDied = true;
      socket.close();
    });
  });
  await page.goto(`${room.link}?lang=en&game=2`);
  await page.getByRole("textbox").fill("Ravi");
  await page.keyboard.press("Enter");
  await play(page, "d6");
  await expect(statusOf(page)).toContainText("did not arrive");
  await button(page, "Play this move").click();
  await expect(statusOf(page)).toContainText("Your move has arrived");
  await expectLastMove(page, "d6");
});

test("a win over the computer can be shown off too", async ({ server, phone }) => {
  const page = await phone();
  await page.goto(`${server.url}/practice?from=f5d6c5f6e7f4g5e6&colour=kaala&lang=en`);
  await square(page, "e3").tap();
  await button(page, "Share").click();
  await expect(page.getByRole("img", { name: /Black.? wins!/ })).toBeVisible();
  await expect(sheetOf(page).getByRole("textbox")).toHaveValue(/e3#kaala=Black&safed=Computer/);
});
