// What a figure shows, as one line. These run in the browser, and use only the manual's names.

/**
 * "grain step/steps", then each search as "algorithm discovered/expanded/peak" with its next
 * square or its outcome. With no search, the ends and the view, or the task as
 * "kind right/wrong/hints". A search too long to wait for has "?" for its steps.
 */
export async function stateOf(element, isLong = false) {
  await customElements.whenDefined("knight-moves");
  await element.ready;
  while ((element.snapshot.steps === null && !isLong) || element.snapshot.playing)
    await new Promise(requestAnimationFrame);
  const { step, steps, searches, task } = element.snapshot;
  if (task) {
    const { kind, done, right, wrong, hints } = task;
    return `${element.from}>${element.to} ${kind} ${right}/${wrong}/${hints}${done ? " done" : ""}`;
  }
  if (searches.length === 0) return `${element.from}>${element.to} ${element.view}`;
  const states = searches.map(({ algorithm, counts, frontier, outcome }) => {
    const work = `${algorithm} ${counts.discovered}/${counts.expanded}/${counts.peak}`;
    if (!outcome) return `${work} next ${frontier[0]}`;
    const { status, moves, cost, path } = outcome;
    return [work, status, ...(moves === null ? [] : [`${moves}/${cost}`]), ...path].join(" ");
  });
  return [`${element.grain} ${step}/${isLong ? "?" : steps}`, ...states].join(" | ");
}

/** The options that are not the usual ones, and the step. It waits for no search. */
export async function optionsOf(element) {
  await element.ready;
  const usual = document.createElement("knight-moves");
  const problem = "size from to blocked costs piece algorithm bound weight stop";
  const options = `${problem} task seed marks view grain until`
    .split(" ")
    .filter((name) => element[name] !== usual[name])
    .map((name) => `${name}=${element[name]}`);
  return `${options.join("&")} at ${element.snapshot.step}`;
}
