// Asks the engine, which thinks in a Web Worker so that the page never waits for it.

import { signal } from "@preact/signals";
import { wrap } from "comlink";
import { keepEverythingOffline } from "../../platform/offline.ts";
import { holdReloadWhile } from "../../platform/updates.ts";
import type { Frame } from "../../wire/types.ts";
import type { Calls, Engine } from "./worker.ts";

export type Ask = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

interface RunningEngine {
  ask: Ask;
  /** Ends any thinking at once. Questions that are still open are never answered. */
  stop: () => void;
}

const shared = signal<RunningEngine | null>(null);

/** Rejects if the engine cannot be loaded or fails; the next question then starts it afresh. */
export const ask: Ask = async (name, ...args) => {
  shared.value ??= startEngine();
  const asked = shared.value;
  const allowReload = holdReloadWhile(() => true);
  try {
    return await asked.ask(name, ...args);
  } catch (error) {
    if (shared.value === asked) shared.value = null;
    throw error;
  } finally {
    allowReload();
  }
};

/** The position that a game has reached. */
export async function frameAfter(moves: string): Promise<Frame> {
  return (await ask("frames", moves)).pop() as Frame;
}

/** An engine of one's own, for long work that must not keep other questions waiting. */
export function startEngine(): RunningEngine {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  const engine = wrap<Engine>(worker);
  const started = new Promise<void>((resolve, reject) => {
    worker.onerror = () => reject(new Error("the engine's script did not load"));
    engine.start().then(resolve, reject);
  });
  // Only afterwards, so that a slow network does not fetch the module twice at once.
  started.then(keepEverythingOffline, () => {});
  return {
    ask: (name, ...args) => started.then(() => Reflect.apply(engine[name], null, args)),
    stop: () => worker.terminate(),
  };
}
