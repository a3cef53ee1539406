/** Figures start one after another, and give the page a turn this often. */
const SLICE_MILLISECONDS = 25;

let queue: Promise<unknown> = Promise.resolve();
let sliceStart = 0;

/** Runs `start` after those queued before it, so that a hundred figures do not freeze a post. */
export function inTurn(start: () => void): Promise<void> {
  const turn = queue.then(async () => {
    if (sliceStart && performance.now() - sliceStart > SLICE_MILLISECONDS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = 0;
    }
    sliceStart ||= performance.now();
    start();
  });
  queue = turn.catch(() => {});
  return turn;
}
