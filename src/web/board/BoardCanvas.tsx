import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Appearance } from "./appearance.ts";
import { Painter } from "./painter.ts";

export function BoardCanvas({ squares, slow }: { squares: Appearance[]; slow: boolean }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  useLayoutEffect(() => {
    painter.current = new Painter(canvas.current as HTMLCanvasElement);
    return painter.current.followSize();
  }, []);
  useLayoutEffect(() => painter.current?.show(squares, slow));
  return <canvas ref={canvas} />;
}
