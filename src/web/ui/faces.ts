import type { PersonId } from "../wire/types.ts";

// 23 faces on 9 colours: the first 207 people in a room all look different, namesakes included.
const FACES = [..."🐯🐘🦋🐼🦁🐬🦉🐒🐢🦊🐪🐝🐰🐠🐴🦄🐨🐞🐧🐱🐳🐸🐶"];
const COLOURS = 9;

export const faceOf = (id: PersonId): string => FACES[(id - 1) % FACES.length] ?? "";
export const tintOf = (id: PersonId): string => `hsl(${((id * 4) % COLOURS) * 40}, 70%, 80%)`;
