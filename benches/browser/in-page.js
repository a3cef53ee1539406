// What the browser benchmarks run inside the page. Each gets the element.

/** The frames in ten seconds: a whole run at the usual speed, or two sweeps there and back. */
export async function countFrames(figure, activity) {
  const seconds = 10;
  const slider = figure.shadowRoot.querySelector("[type=range]");
  await figure.seek(0);
  if (activity === "play") figure.play();
  const start = await new Promise(requestAnimationFrame);
  const shown = new Set();
  let frames = 0;
  for (let share = 0; share < 1; frames++) {
    if (activity === "scrub") {
      slider.value = slider.max * (1 - Math.abs(((share * 4) % 2) - 1));
      slider.dispatchEvent(new Event("input"));
    }
    share = ((await new Promise(requestAnimationFrame)) - start) / (seconds * 1000);
    shown.add(figure.snapshot.step);
  }
  figure.pause();
  if (activity !== "idle" && shown.size < frames / 4)
    throw new Error(`${activity} showed only ${shown.size} steps`);
  return frames;
}

/** Time spent working, without the waits between frames: each call to `seek` does one slice. */
export function timeSeeks(figure) {
  const time = (step, goal) => {
    const start = performance.now();
    do figure.seek(step);
    while (figure.snapshot.step !== goal);
    return performance.now() - start;
  };
  const least = (measure) => Math.min(measure(), measure(), measure());
  const { steps } = figure.snapshot;
  const whole = least(() => {
    // The bound does not affect BFS, but changing it starts a new timeline.
    figure.bound += 1;
    return time("end", steps);
  });
  const seeks = Array.from({ length: 200 }, (_, trial) => {
    const step = (trial * 611_953) % steps;
    return least(() => {
      time(0, 0);
      return time(step, step);
    });
  });
  return { whole, slowest: Math.max(...seeks) };
}

/** One search after another, each to its end: mostly short, with every tenth across the board. */
export function searchAgain(figure, count) {
  for (let search = 0; search < count; search++) {
    figure.to = search % 10 ? `a${2 + ((search * 37) % 200)}` : `all${1000 - (search % 100)}`;
    do figure.seek("end");
    while (!figure.snapshot.searches[0].outcome);
  }
}
