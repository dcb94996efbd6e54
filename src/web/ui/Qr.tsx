import { generate } from "lean-qr";
import type { VNode } from "preact";

export function Qr({ text, label }: { text: string; label: string }): VNode {
  // Opaque black on white in either theme, since not every scanner reads the reverse.
  const picture = generate(text).toDataURL({ on: [0, 0, 0], off: [255, 255, 255], scale: 8 });
  return <img src={picture} alt={label} />;
}
