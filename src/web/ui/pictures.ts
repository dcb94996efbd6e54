// The pictures for a chat, as one part that loads on demand.

export { drawGame } from "./game-picture.ts";
export { drawScores } from "./score-picture.ts";
