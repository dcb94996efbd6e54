// A Web Worker for `platform/pulse.ts`.
addEventListener("message", ({ data }) => setInterval(() => postMessage(0), data));
