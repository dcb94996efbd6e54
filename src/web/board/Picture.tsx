import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Look } from "./look.ts";
import { Painter } from "./painter.ts";

export function Picture({ looks, slow }: { looks: Look[]; slow: boolean }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  useLayoutEffect(() => {
    painter.current = new Painter(canvas.current as HTMLCanvasElement);
    return painter.current.keepSharp();
  }, []);
  useLayoutEffect(() => painter.current?.show(looks, slow));
  return <canvas ref={canvas} />;
}
