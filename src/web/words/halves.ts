/** As in 3½. A whole number stays as it is. */
export const inHalves = (score: number): string =>
  Number.isInteger(score) ? `${score}` : `${Math.floor(score) || ""}½`;
