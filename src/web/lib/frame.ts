// Spreads drawing over frames, so that on a slow phone the board comes first and no frame is long.

/** In case the page is hidden before its frame comes. */
const LONGEST_WAIT_MS = 100;

type Task = () => void;

const together = new Set<Task>();
const oneByOne = new Set<Task>();
let waiting = false;

/** Runs a task once the next frame is drawn. */
export const afterFrame = (task: Task): void => schedule(task, together);

/** Runs a task after those, with a frame to itself. One that is waiting is not added twice. */
export const inSpareFrame = (task: Task): void => schedule(task, oneByOne);

function schedule(task: Task, among: Set<Task>): void {
  if (document.hidden) {
    task();
  } else {
    among.add(task);
    waitForFrame();
  }
}

function waitForFrame(): void {
  if (waiting) return;
  waiting = true;
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(runDue);
  });
  const timer = setTimeout(() => {
    cancelAnimationFrame(frame);
    runDue();
  }, LONGEST_WAIT_MS);
}

function runDue(): void {
  const from = together.size > 0 ? together : oneByOne;
  const due = [...from].slice(0, from === together ? undefined : 1);
  for (const task of due) from.delete(task);
  waiting = false;
  if (oneByOne.size > 0) waitForFrame();
  for (const task of due) task();
}
