import type { VNode } from "preact";

/** Rows of `k`, `s` and `.`; `K` is the goti just placed, `f` one it flipped, `*` a dot. */
export const DIAGRAMS = {
  start: "........ ........ ...*.... ..*sk... ...ks*.. ....*... ........ ........",
  before: "........ .*sssk.. .ss..... .k.s.... ....k... ........",
  after: "........ .Kfffk.. .ff..... .k.f.... ....k... ........",
  corner: "*....... .K...... ..ks.... ..ksk... ...ss... ........",
};

const MARKS: Record<string, [square: string, content: string]> = {
  k: ["", "goti kaala"],
  s: ["", "goti safed"],
  K: ["last", "goti kaala"],
  f: ["flipped", "goti kaala"],
  "*": ["", "dot"],
};

export function Diagram({ rows, caption }: { rows: string; caption: string }): VNode {
  return (
    <figure>
      <div class="board" aria-hidden="true">
        <div class="diagram">
          {[...rows.replaceAll(" ", "")].map((letter, index) => (
            <span key={index} class={MARKS[letter]?.[0]}>
              <span class={MARKS[letter]?.[1]} />
            </span>
          ))}
        </div>
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
