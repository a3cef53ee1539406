/**
 * Runs in the browser. What a figure shows, in released fields only: "from>to view grain
 * step/steps", then each search as "algorithm discovered/expanded/peak" and, if it has ended, its
 * status, moves and path. A search too long to wait for has "?" for its steps.
 */
export async function stateOf(element, isLong = false) {
  await customElements.whenDefined("knight-moves");
  await element.ready;
  do await new Promise(requestAnimationFrame);
  while ((element.snapshot.steps === null && !isLong) || element.snapshot.playing);
  const { step, steps, searches } = element.snapshot;
  const ends = [element.from, element.to].map((name) => name.normalize("NFKC").trim());
  const place = `${element.view} ${element.grain} ${step}/${isLong ? "?" : steps}`;
  const states = searches.map(({ algorithm, counts, outcome }) => {
    const work = `${algorithm} ${counts.discovered}/${counts.expanded}/${counts.peak}`;
    const ending = outcome ? [outcome.status, outcome.moves ?? [], outcome.path].flat() : [];
    return [work, ...ending].join(" ");
  });
  return [`${ends.join(">").toLowerCase()} ${place}`, ...states].join(" | ");
}
