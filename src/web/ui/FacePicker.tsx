import type { VNode } from "preact";
import { t } from "../words/index.ts";
import { FACE_PICTURES } from "./faces.ts";

interface Props {
  value: number | undefined;
  onChange: (face: number) => void;
}

export function FacePicker({ value, onChange }: Props): VNode {
  return (
    <fieldset class="face-picker" aria-label={t("common.yourFace")}>
      {FACE_PICTURES.map((picture, face) => (
        <button
          key={picture}
          type="button"
          aria-pressed={face === value}
          onClick={() => onChange(face)}
        >
          {picture}
        </button>
      ))}
    </fieldset>
  );
}
