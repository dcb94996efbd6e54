import { signal } from "@preact/signals";
import type { PersonId } from "../wire/types.ts";

/** The room stores a place in this list, so the order is fixed. */
export const FACE_PICTURES = [..."🐯🐘🦋🐼🦁🐬🦉🐒🐢🦊🐪🐝🐰🐠🐴🦄🐨🐞🐧🐱🐳🐸🐶🦚"];

// 23 faces on 9 colours: the first 207 people in a room all look different, namesakes included.
const GIVEN_FACES = 23;
const COLOURS = 9;

/** The faces that people chose for themselves. The room's state writes it. */
export const chosenFaces = signal<ReadonlyMap<PersonId, number | null | undefined>>(new Map());

export const faceNumberOf = (id: PersonId): number =>
  chosenFaces.value.get(id) ?? (id - 1) % GIVEN_FACES;
export const faceOf = (id: PersonId): string => FACE_PICTURES[faceNumberOf(id)] ?? "";
export const tintOf = (id: PersonId): string => `hsl(${((id * 4) % COLOURS) * 40}, 70%, 80%)`;
