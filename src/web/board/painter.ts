// Keeps a canvas showing the board, and animates what changes. Elements would cost a slow phone
// several times as long on each move, in style, layout and layers.

import { type Appearance, isLastMove, isSameAppearance } from "./appearance.ts";
import { drawSquare, type Pen } from "./drawing.ts";
import { type Motion, motionBetween } from "./motion.ts";
import { followPixels, pixelsFor } from "./sharpness.ts";
import { distance } from "./squares.ts";

const GRID = "#0e5545";

export class Painter {
  private readonly pen: Pen;
  private squares: Appearance[] = [];
  private readonly motions = new Map<number, Motion>();
  private frame = 0;
  private gridPixels = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d", { alpha: false }) as Pen;
    canvas.width = canvas.height = 0;
  }

  /** Follows the canvas's size on the screen. Returns the function that stops it. */
  followSize(): () => void {
    const redraw = (): void => {
      this.canvas.width = this.canvas.height = pixelsFor(this.canvas);
      this.gridPixels = Math.round(this.canvas.width / this.canvas.clientWidth) || 1;
      this.drawAll();
    };
    const stop = followPixels(this.canvas, () => {
      if (pixelsFor(this.canvas) !== this.canvas.height) redraw();
    });
    // A phone short of memory may wipe a canvas, most often while the page is hidden.
    this.canvas.addEventListener("contextrestored", redraw);
    document.addEventListener("visibilitychange", redraw);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", redraw);
    };
  }

  show(squares: Appearance[], slow: boolean): void {
    const before = this.squares;
    this.squares = squares;
    const now = performance.now();
    const last = squares.findIndex(isLastMove);
    for (const [index, was] of before.entries()) {
      const appearance = squares[index] as Appearance;
      if (isSameAppearance(appearance, was)) continue;
      if (appearance.goti !== was.goti) {
        const ripple = appearance.mark === "flipped" ? distance(index, last) - 1 : 0;
        const motion = motionBetween(was, appearance, { now, ripple, slow });
        if (motion) this.motions.set(index, motion);
        else this.motions.delete(index);
      }
      this.draw(index, now);
    }
    this.animate();
  }

  private animate(): void {
    if (this.frame || this.motions.size === 0) return;
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      for (const [index, { stillUntil }] of this.motions) {
        if (stillUntil < now) this.draw(index, now);
      }
      this.frame = 0;
      this.animate();
    });
  }

  private drawAll(): void {
    this.pen.fillStyle = GRID;
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    for (const index of this.squares.keys()) this.draw(index, performance.now());
  }

  private draw(index: number, now: number): void {
    const appearance = this.squares[index] as Appearance;
    const pose = this.motions.get(index)?.poseAt(now);
    if (!pose) this.motions.delete(index);

    const [left, width] = this.span(index % 8);
    const [top, height] = this.span(index >> 3);
    const { pen } = this;
    pen.save();
    pen.setTransform(width / 2, 0, 0, height / 2, left + width / 2, top + height / 2);
    drawSquare(pen, appearance, pose);
    pen.restore();
  }

  /** Where a row or column starts and how thick it is, in whole pixels, less the grid's line. */
  private span(line: number): [start: number, length: number] {
    const gap = this.gridPixels;
    const edge = (at: number): number => Math.round((at * (this.canvas.height + gap)) / 8);
    return [edge(line), edge(line + 1) - edge(line) - gap];
  }
}
