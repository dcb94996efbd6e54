/** More than a finger's width, and than the distance by which a sheet rises as it opens. */
const CLEARANCE_PX = 32;

let lastTapY = Number.NaN;
addEventListener(
  "click",
  ({ clientY }) => {
    lastTapY = clientY;
  },
  true,
);

/**
 * Moves a sheet whose answers have opened under the finger that asked for them, so that a
 * second tap, however late, finds only words.
 */
export function keepClearOfLastTap(answers: HTMLElement): void {
  const { top, bottom } = answers.getBoundingClientRect();
  if (lastTapY > top - 2 * CLEARANCE_PX && lastTapY < bottom + CLEARANCE_PX / 2) {
    const sheet = answers.closest(".sheet") as HTMLElement;
    const room = innerHeight - sheet.getBoundingClientRect().bottom;
    const down = lastTapY - top + 2 * CLEARANCE_PX;
    sheet.style.top = `${down <= room ? down : lastTapY - bottom - CLEARANCE_PX / 2}px`;
  }
}
