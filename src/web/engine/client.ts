// Asks the engine, which thinks in a Web Worker so that the page never waits for it.

import type { Frame } from "../wire/types.ts";
import type { Calls, Question, Reply } from "./worker.ts";

/** From the build. */
declare const ENGINE_WORKER: string;

let worker: Worker | undefined;
const waiting: { resolve: (answer: never) => void; reject: (error: Error) => void }[] = [];

/** Rejects if the engine cannot be loaded; the next question then tries afresh. */
export function ask<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  worker ??= startWorker();
  worker.postMessage({ name, args } satisfies Question);
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

/** The position that a game has reached. */
export async function frameAfter(moves: string): Promise<Frame> {
  return (await ask("frames", moves)).pop() as Frame;
}

function startWorker(): Worker {
  const started = new Worker(ENGINE_WORKER);
  started.onerror = () => giveUp("the engine did not start");
  started.onmessage = ({ data }: MessageEvent<Reply>) =>
    "answer" in data ? waiting.shift()?.resolve(data.answer as never) : giveUp(data.failure);
  // Only now, so that a slow line does not fetch the module twice at once.
  started.addEventListener("message", keepForOffline, { once: true });
  return started;
}

function giveUp(why: string): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.splice(0)) reject(new Error(why));
}

/** On a first visit the service worker is active before it controls the page. */
function keepForOffline(): void {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-all"));
}
