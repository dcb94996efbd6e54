// The evening's standings, as a picture for the family's chat.

import type { Ranked } from "../state/standings.ts";
import { faceOf, tintOf } from "../ui/faces.ts";
import { t } from "../words/index.ts";
import { words } from "../words/sheets.ts";

const WIDTH = 1080;
const TOP = 380;
const ROW = 140;
const MOST_ROWS = 12;
const MEDALS = ["🥇", "🥈", "🥉"];
const [PAPER, INK, SOFT, MAROON, MARIGOLD, LEAF] = [
  "#fff6e6",
  "#35201a",
  "#73584a",
  "#8c1d35",
  "#f6a917",
  "#3f8c4f",
];

type Pen = CanvasRenderingContext2D;

export async function drawStandings(people: Ranked[]): Promise<{ file: File; url: string }> {
  const rows = people.filter(({ rank }) => rank).slice(0, MOST_ROWS);
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = TOP + rows.length * ROW + 110;
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.textBaseline = "middle";

  for (let x = 30; x < WIDTH; x += 60) disc(pen, x, 14, 30, x % 120 === 30 ? MARIGOLD : "#e8641b");
  for (let x = 60; x < WIDTH; x += 120) disc(pen, x, 52, 12, LEAF);
  write(pen, "Palat Do", WIDTH / 2, 180, "bold 120px Georgia, serif", MAROON, "center");
  const date = new Date().toLocaleDateString(t.dateLocale, { dateStyle: "long" });
  write(pen, `${words.standingsTitle} · ${date}`, WIDTH / 2, 290, "42px system-ui", SOFT, "center");
  for (const [index, person] of rows.entries()) drawRow(pen, person, TOP + index * ROW);
  write(pen, location.host, WIDTH / 2, canvas.height - 55, "32px system-ui", SOFT, "center");

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const file = new File([blob ?? ""], "palat-do.png", { type: "image/png" });
  return { file, url: URL.createObjectURL(file) };
}

function drawRow(pen: Pen, { id, name, rank, points, wins, games }: Ranked, top: number): void {
  const middle = top + ROW / 2;
  pen.fillStyle = rank === 1 ? "#ffe2a3" : "#ffffff";
  pen.fillRect(50, top + 7, WIDTH - 100, ROW - 14);
  write(
    pen,
    MEDALS[(rank ?? 0) - 1] ?? `${rank}`,
    115,
    middle,
    "bold 56px system-ui",
    SOFT,
    "center",
  );
  disc(pen, 225, middle, 46, tintOf(id));
  write(pen, faceOf(id), 225, middle + 3, "54px system-ui", INK, "center");
  write(pen, name, 300, middle - 22, "bold 48px system-ui", INK, "left", 540);
  write(pen, t.record(wins, games), 300, middle + 32, "32px system-ui", SOFT, "left");
  write(pen, `${points}`, WIDTH - 85, middle, "bold 68px system-ui", MAROON, "right");
}

function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  font: string,
  colour: string,
  align: CanvasTextAlign,
  widest = WIDTH - 100,
): void {
  Object.assign(pen, { font, fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y, widest);
}
