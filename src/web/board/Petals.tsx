import type { VNode } from "preact";
import "./petals.css";

/** Marigold petals fall over the board once. */
export function Petals({ count }: { count: number }): VNode {
  return (
    <div class="petals" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <i
          key={index}
          style={{ left: `${(index * 61) % 97}%`, animationDelay: `${(index * 137) % 1400}ms` }}
        />
      ))}
    </div>
  );
}
