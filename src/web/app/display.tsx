// The big screen, put together from its features. It loads only at `/tv`.

import type { VNode } from "preact";
import { emojiOrWords } from "../crowd/cheer-lanes.ts";
import { DisplayPage } from "../display/DisplayPage.tsx";
import { loadWords as loadAroundWords } from "../words/around.ts";
import { loadWords as loadDisplayWords } from "../words/display.ts";
import { loadWords as loadEveningWords } from "../words/evening.ts";
import "../table/finale.css";

export async function displayPage(code: string): Promise<VNode> {
  await Promise.all([loadAroundWords(), loadDisplayWords(), loadEveningWords()]);
  return <DisplayPage code={code} cheerOf={emojiOrWords} />;
}
