// Calls from browser to browser, in which every member is a page.

import { expectAllHear } from "../../tests/voice/sound.ts";
import { dataAnHour, joining, slowest, tap, timedUnmute } from "./measures.ts";

export async function directCalls(person) {
  const pages = [];
  const add = async (name) => {
    pages.push(await person(name));
    await tap(pages.at(-1), "Join voice");
    await expectAllHear(pages);
  };
  for (const name of ["One", "Two", "Three"]) await add(name);
  const joins = await joining(person, pages);
  await add("Four");
  const allSpeak = await dataAnHour("Direct, 4 people, all speak", pages[0]);
  for (const page of pages) await tap(page, "Mute");

  const unmutes = [];
  for (const speaker of pages) {
    const others = pages.filter((page) => page !== speaker);
    unmutes.push(await timedUnmute(speaker, others));
    if (speaker !== pages.at(-1)) await tap(speaker, "Mute");
  }
  return [
    allSpeak,
    await dataAnHour("Direct, 4 people, another speaks", pages[0]),
    slowest("Direct, 4 people, joining to hearing", joins, 2),
    slowest("Direct, 4 people, unmuting to being heard", unmutes, 1),
  ];
}
