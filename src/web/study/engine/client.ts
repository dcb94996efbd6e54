// Asks the engine, which thinks in a Web Worker so that the page never waits for it.

import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { keepEverythingOffline } from "../../platform/offline.ts";
import type { Frame } from "../../wire/types.ts";
import type { Calls, Engine } from "./worker.ts";

/** From the build. */
declare const ENGINE_WORKER: string;

interface RunningEngine {
  engine: Remote<Engine>;
  started: Promise<void>;
}

const running = signal<RunningEngine | null>(null);

/** Rejects if the engine cannot be loaded or fails; the next question then starts it afresh. */
export async function ask<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  running.value ??= startEngine();
  const asked = running.value;
  try {
    await asked.started;
    return await Reflect.apply(asked.engine[name], null, args);
  } catch (error) {
    if (running.value === asked) running.value = null;
    throw error;
  }
}

/** The position that a game has reached. */
export async function frameAfter(moves: string): Promise<Frame> {
  return (await ask("frames", moves)).pop() as Frame;
}

function startEngine(): RunningEngine {
  const worker = new Worker(ENGINE_WORKER);
  const engine = wrap<Engine>(worker);
  const started = new Promise<void>((resolve, reject) => {
    worker.onerror = () => reject(new Error("the engine's script did not load"));
    engine.start().then(resolve, reject);
  });
  // Only afterwards, so that a slow network does not fetch the module twice at once.
  started.then(keepEverythingOffline, () => {});
  return { engine, started };
}
