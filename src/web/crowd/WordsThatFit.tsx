import type { VNode } from "preact";

/** As many whole words of a name as fit on one line. It is ornament, beside that person's face. */
export function WordsThatFit({ name = "" }: { name?: string }): VNode {
  return (
    <span class="words-that-fit" dir="auto">
      {name.split(" ").map((word, at) => (
        <span key={at} data-word={word} />
      ))}
    </span>
  );
}
