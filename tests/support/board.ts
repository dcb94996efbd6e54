// Reads the board that is uppermost on a page: its picture by the pixel, and its buttons' labels.

import { LANGUAGES } from "../../src/web/words/languages.ts";
import { expect } from "./fixtures.ts";
import { sentence } from "./words.ts";

const LAST_MOVE = new RegExp(LANGUAGES.map((code) => sentence("board.lastMove", code)).join("|"));

export const square = (page, name) => page.locator(`[data-square=${name}]`).last();

export const squaresCalled = (page, words) =>
  page.locator(".squares").last().locator(`[aria-label*="${words}"]`);

export const expectLastMove = (page, name) =>
  expect(square(page, name)).toHaveAttribute("aria-label", LAST_MOVE);

/** The 64 colours at one place in each square, given as shares of its width and height. */
function coloursAt(page, place) {
  const read = (canvas, [across, down]) => {
    const { width } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width || 1, width || 1);
    const along = (line, share) => Math.floor(((line + share) * width) / 8);
    return Array.from({ length: 64 }, (_, at) => {
      const start = 4 * (along(at >> 3, down) * width + along(at % 8, across));
      return `#${new Uint8Array(data.subarray(start, start + 3)).toHex()}`;
    });
  };
  return page.locator(".board canvas").last().evaluate(read, place);
}

/** The picture in the protocol's letters, with `?` for a goti that is only pressed or tried. */
export async function boardOf(page) {
  const letters = { "#211d27": "k", "#fffaf0": "s", "#1c7d66": "." };
  const colours = await coloursAt(page, [0.495, 0.24]);
  return colours.map((colour) => letters[colour] ?? "?").join("");
}

const indexOf = ([column, row]) => "abcdefgh".indexOf(column) + 8 * (row - 1);

export const letterAt = async (page, name) => (await boardOf(page))[indexOf(name)];

async function squaresWhere(page, place, test) {
  const colours = await coloursAt(page, place);
  const name = (at) => "abcdefgh"[at % 8] + ((at >> 3) + 1);
  return colours.flatMap((colour, at) => (test(colour, at) ? name(at) : []));
}

const MARKS = { last: "#6cc2a3", flipped: "#3a9a7e", pointed: "#ffd970" };

/** The squares that the picture marks in one of those ways. */
export const marked = (page, mark) =>
  squaresWhere(page, [0.04, 0.04], (colour) => colour === MARKS[mark]);

export async function dots(page) {
  const board = await boardOf(page);
  return squaresWhere(page, [0.5, 0.5], (colour, at) => board[at] === "." && colour !== "#1c7d66");
}

/** The gotis whose middle is not the colour of their face. */
export async function gotisWithADot(page) {
  const faces = await coloursAt(page, [0.495, 0.24]);
  const board = await boardOf(page);
  return squaresWhere(page, [0.5, 0.5], (colour, at) => board[at] !== "." && colour !== faces[at]);
}
