import type { VNode } from "preact";
import { onDemand } from "../platform/on-demand.ts";
import { Lazy } from "./Lazy.tsx";

const encoder = onDemand(() => import("lean-qr"));

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  return (
    <Lazy load={encoder.load}>
      {({ generate }) => {
        // Opaque black on white in either theme, since not every scanner reads the reverse.
        const picture = generate(text).toDataURL({ on: [0, 0, 0], off: [255, 255, 255], scale: 8 });
        return <img src={picture} alt={label} />;
      }}
    </Lazy>
  );
}
