// A game's text is any unusual start and then its moves, as in `k2-f5d6`.

const movesBeginAt = (game: string): number => game.indexOf("-") + 1;

export const plyCount = (game: string): number => (game.length - movesBeginAt(game)) / 2;

/** The game as it stood after so many moves. */
export const upTo = (game: string, ply: number): string =>
  game.slice(0, movesBeginAt(game) + 2 * ply);

export const withoutStart = (game: string): string => game.slice(movesBeginAt(game));

export const hasOwnStart = (game: string): boolean => movesBeginAt(game) > 0;
