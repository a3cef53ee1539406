// The queue, the tree, the board, the counts and the lit line tell one story: that of the events.

import assert from "node:assert/strict";
import { Look } from "#core";
import { tellingOf } from "../../www/src/algorithms/index.js";
import { standingsOf, treeOf } from "../../www/src/views/panels/tree-model.js";
import { nameOf } from "./support.js";

const names = (things) => things.map(({ square }) => nameOf(square)).sort();

/** The tree's nodes that wait, and those that are visited. */
export function treeAt(run, { step, search }) {
  const standings = standingsOf(treeOf(run, step.problem, search, 0), run, search, 0);
  const all = (wanted) => [...standings.keys()].filter((node) => standings.get(node) === wanted);
  return { waiting: all("waiting"), visited: all("visited") };
}

/** What must have happened in the step for a line with each cue to be lit. */
function mayLight(cue, { events, after, nature, path, target, bound }, { step, search }) {
  const has = (kind) => events.some((event) => event.kind === kind);
  const latest = events.findLast(({ kind }) => kind === "enter" || kind === "leave");
  // A step that added squares is summed up by the line that adds them.
  if (!nature.hasStack && has("discover") && !search.ending) return cue === "discover";
  switch (cue) {
    case "start":
      return step.number === 0 || (latest?.kind === "enter" && latest.depth === 0);
    case "same":
      return path.length === 1;
    case "found":
      return has("meet") || search.ending?.status === "found" || after.stack.at(-1) === target;
    case "improve":
      return has("improve") || latest?.square === target || path.length === 1;
    case "prune":
      return latest.depth >= (nature.usesBound ? Math.min(after.best, bound + 1) : search.limit);
    case "leave":
      return has("leave") || has("done");
    default:
      return has(cue);
  }
}

export function assertPanelsAgree(run, moment, facts, place) {
  const { step, search } = moment;
  const { after, nature } = facts;
  const { files, ranks } = step.problem;
  const queued = run.queues(0, 1000).flatMap(({ entries }) => entries);
  const held = [
    ...after.stack,
    ...Object.values(after.waiting)
      .flat()
      .map(({ square }) => square),
  ];
  assert.deepEqual(names(queued), held.sort(), `${place}: the queue`);
  assert.deepEqual(search.counts, after.counts, `${place}: the counts`);

  const { waiting, visited } = treeAt(run, moment);
  if (nature.hasStack) {
    // It draws the stack's last rows, or at the end the path's.
    const line = search.ending && facts.path[0] ? facts.path : after.stack;
    assert.deepEqual(names(waiting), line.slice(-9).sort(), `${place}: the tree`);
  } else {
    assert.deepEqual(names(waiting), names(queued), `${place}: the tree`);
    assert.equal(visited.length, search.counts.expanded, `${place}: the tree's visited`);
  }

  const discs = run
    .cells(0, [0, ranks - 1, files, ranks])
    .filter(({ look }) => look === Look.Frontier || look === Look.TargetFrontier);
  if (!nature.repeatsSquares || nature.hasStack) {
    const numbered = (things) => things.map(({ square, depth }) => `${square} ${depth}`).sort();
    assert.deepEqual(numbered(discs), numbered(queued), `${place}: the discs`);
  } else {
    // A square that is queued twice looks visited from the first time that it is taken.
    const [once, others] = [names(discs), names(visited)];
    assert.ok(
      once.every((name) => names(queued).includes(name)),
      `${place}: the discs`,
    );
    assert.ok(
      names(queued).every((name) => once.includes(name) || others.includes(name)),
      place,
    );
  }

  const telling = tellingOf(search);
  const cue = telling.cue(moment);
  const lit = telling.listing(step.problem, search.strategy).filter((line) => line[2] === cue);
  assert.equal(lit.length, 1, `${place}: one line of the pseudocode is lit`);
  assert.ok(mayLight(cue, facts, moment), `${place}: the line for ${cue} is lit`);
}
