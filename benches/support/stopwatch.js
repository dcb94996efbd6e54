// Runs in the page before its own code. Each timing ends once the frame that shows it is drawn.

const timings = { field: [], board: [], press: [], ownFlips: [], theirFlips: [], longTasks: [] };
window.timings = timings;

/** Looks after each frame. The looking is not timed, since the clock is read first. */
function timeUntilShown(name, since, isShown) {
  const look = () => {
    const ms = performance.now() - since;
    if (isShown()) timings[name].push(ms);
    else timeUntilShown(name, since, isShown);
  };
  // Whichever comes first: a posted task jumps the queue, but waits while a finger is down.
  const { port1, port2 } = new MessageChannel();
  new Promise((drawn) => {
    port1.onmessage = drawn;
    requestAnimationFrame(() => {
      port2.postMessage(null);
      scheduler.postTask(drawn, { priority: "user-blocking" });
    });
  }).then(look);
}

/** Red, green and blue in the board's picture, so far along a square's diagonal. */
function pixel(square, along) {
  const canvas = document.querySelector(".room canvas");
  const [x, y] = ["abcdefgh".indexOf(square[0]) + along, square[1] - 1 + along];
  const side = canvas.width / 8;
  return canvas.getContext("2d").getImageData(x * side, y * side, 1, 1).data;
}

/** Times a part of the page from the start of the navigation. */
function timeFirst(name, selector, isShown = () => true) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    timeUntilShown(name, 0, isShown);
  }).observe(document, { subtree: true, childList: true });
}

timeFirst("field", "input[name=name]:enabled");
// Safed's goti is on d4 at the start, and after a first move at e6 or f5.
timeFirst("board", ".room canvas", () => pixel("d4", 0.5)[0] > 200);

// Kaala taps, and the goti is dark where even the largest dot leaves the felt green.
addEventListener("pointerdown", ({ target, timeStamp }) => {
  const { square } = target.dataset;
  if (square) timeUntilShown("press", timeStamp, () => pixel(square, 0.3)[1] < 70);
});

/** The flips start in the frame in which the move's square turns pale, and one beside it is lit. */
function haveFlipsStarted(square) {
  const feltRed = (name) => pixel(name, 0.08)[0];
  const near = (line, at) => [...line].filter((_, index) => Math.abs(index - at) <= 1);
  const columns = near("abcdefgh", "abcdefgh".indexOf(square[0]));
  const around = columns.flatMap((column) =>
    near("12345678", square[1] - 1).map((row) => column + row),
  );
  return feltRed(square) === 0x6c && around.some((name) => feltRed(name) === 0x3a);
}

let tapped;
addEventListener("pointerup", ({ target, timeStamp }) => {
  const { square } = target.dataset;
  if (!target.matches(".square")) return;
  tapped = square;
  timeUntilShown("ownFlips", timeStamp, () => haveFlipsStarted(square));
});

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data, timeStamp }) => {
      const [, last] = data.match(/(..)","turn".*"flipped":\["/) ?? [];
      if (last && last !== tapped) {
        timeUntilShown("theirFlips", timeStamp, () => haveFlipsStarted(last));
      }
    });
  }
};

new PerformanceObserver((tasks) => {
  timings.longTasks.push(...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
