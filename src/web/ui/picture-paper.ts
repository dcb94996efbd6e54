// What every picture for a chat has: its paper, garland, lettering and signature.

export interface Picture {
  file: File;
  url: string;
}

export const WIDTH = 1080;

export const INK = "#35201a";
export const SOFT = "#73584a";
export const MAROON = "#8c1d35";
const PAPER = "#fff6e6";
const MARIGOLD = "#f6a917";
const LEAF = "#3f8c4f";

export type Pen = CanvasRenderingContext2D;

export function newPage(height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, height);
  pen.textBaseline = "middle";
  return pen;
}

/** Signs the picture, and makes a file of it. */
export async function finish(pen: Pen): Promise<Picture> {
  const { canvas } = pen;
  const foot = `Palat Do · ${location.host}`;
  write(pen, foot, WIDTH / 2, canvas.height - 45, "32px system-ui", SOFT, "center");

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const file = new File([blob ?? ""], "palat-do.png", { type: "image/png" });
  return { file, url: URL.createObjectURL(file) };
}

export function drawGarland(pen: Pen): void {
  for (let x = 30; x < WIDTH; x += 60) disc(pen, x, 14, 30, x % 120 === 30 ? MARIGOLD : "#e8641b");
  for (let x = 60; x < WIDTH; x += 120) disc(pen, x, 52, 12, LEAF);
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  font: string,
  colour: string,
  align: CanvasTextAlign,
  widest = WIDTH - 100,
): void {
  // Left to choose a font itself, a canvas can take one that has only some of Tamil's letters.
  const indic = getComputedStyle(document.documentElement).getPropertyValue("--indic");
  Object.assign(pen, { font: `${font}, ${indic}`, fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y, widest);
}
