// What `entry.tsx` loads: one part for each place on the room's screen.

import { BoardMarks } from "./BoardMarks.tsx";
import { BestGuessers, SittingGuessers } from "./Guessers.tsx";
import { HelpGiven, HelpOffer } from "./Help.tsx";
import { MoreButtons } from "./MoreButtons.tsx";
import { PlayerMarks } from "./PlayerMarks.tsx";
import { PlayOn, Requests } from "./Requests.tsx";
import "./around.css";

export { loadWords } from "../words/around.ts";
export { guessesOf } from "./guesses.ts";

export const PARTS = {
  BestGuessers,
  BoardMarks,
  HelpGiven,
  HelpOffer,
  MoreButtons,
  PlayerMarks,
  PlayOn,
  Requests,
  SittingGuessers,
};
