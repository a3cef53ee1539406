import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Square } from "../../engine/square.js";
import type { SearchStep } from "../../engine/step.js";
import type { Context } from "../context.js";
import { pointing } from "./pointing.js";
import { MOST_NODES, type Node, standingsOf, type Tree, treeOf } from "./tree-model.js";
import { NAMED_PITCH, TreePlan } from "./tree-plan.js";

/** The radii of a node with its name on it and of one without, in ems. */
const [NAMED_RADIUS, PLAIN_RADIUS] = [0.72, 0.35];

const chain = (end: Node | undefined | null): Node[] => (end ? [end, ...chain(end.parent)] : []);

/** Of the nodes of one square, the one that reached it best. */
const bestOf = (nodes: Node[], square: Square | undefined): Node | undefined =>
  nodes
    .filter((node) => node.square === square)
    .sort((one, other) => one.recorded - other.recorded)[0];

/** The nodes of the path that the search has found. */
function answerIn({ meeting }: Tree, nodes: Node[], { path, nature }: SearchStep): Node[] {
  if (meeting) return meeting.flatMap(chain);
  // A square that was queued again keeps its old children, so the answer goes by the path itself.
  return nature.usesCosts
    ? path.slice(0, MOST_NODES).flatMap((square) => bestOf(nodes, square) ?? [])
    : chain(bestOf(nodes, path.at(-1)));
}

/** The node that is being expanded, or is on top of the stack. */
function currentIn(nodes: Node[], search: SearchStep): Node | undefined {
  const { current, ending, trail, eventCount } = search;
  const same = ending ? [] : nodes.filter(({ square }) => square === current?.square);
  if (trail.length > 0) return same.find(({ depth }) => depth === current?.depth);
  const taken = same.filter(({ visitedAt }) => visitedAt <= eventCount);
  return taken.sort((one, other) => other.visitedAt - one.visitedAt)[0];
}

/** The search with one layer for each depth. */
export function tree(context: Context, search: SearchStep): TemplateResult | "" {
  const { state, step, text, room, hidden } = context;
  if (!state.boards) return "";
  const which = step.searches.indexOf(search);
  const whole = treeOf(state.boards, step.problem, search, which);
  const { rows, meeting, isCut } = whole;
  const standings = standingsOf(whole, state.boards, search, which);
  const nodes = [...standings.keys()];
  const plan = new TreePlan(rows, room);
  const isFound = search.ending?.status === "found" && !hidden.includes("path");
  const answer = isFound ? answerIn(whole, nodes, search) : [];
  const traced = chain(bestOf(nodes, state.pointed?.square));
  const current = currentIn(nodes, search);
  const emphasis = (node: Node): string =>
    traced.includes(node) ? "traced" : answer.includes(node) ? "answer" : "";

  const edge = (one: Node, other: Node | null, kind: string): unknown => {
    if (!other) return nothing;
    const [from, to] = [plan.of(one), plan.of(other)];
    return svg`<line class=${kind} x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />`;
  };
  const dot = (node: Node): unknown => {
    const { x, y, gap } = plan.of(node);
    const name = context.name(node.square);
    const hasRoom = name.length < 4 && gap > NAMED_PITCH;
    const isOnNamedPath = emphasis(node) !== "" && plan.pitch > NAMED_PITCH * 0.8;
    const isSingledOut = node === current || node === traced[0] || !node.parent;
    const isNamed = hasRoom || isOnNamedPath || isSingledOut;
    const radius =
      isNamed && !hasRoom
        ? NAMED_RADIUS
        : Math.min(isNamed ? NAMED_RADIUS : PLAIN_RADIUS, gap * 0.47);
    const { enter, leave } = pointing(state, node.square, which);
    const look = `${node.side} ${standings.get(node)} ${name.length < 4 ? "" : "long"} ${emphasis(node)} ${node === current ? "current" : ""}`;
    return svg`<g class=${look} @pointerenter=${enter} @pointerleave=${leave}><title>${name}</title><circle cx=${x} cy=${y} r="${radius}em" />${isNamed ? svg`<text x=${x} y=${y}>${name}</text>` : nothing}</g>`;
  };
  const depths = plan.depths.map(
    ({ x, y, first }) => svg`<text class="depth ${first.side}" x=${x} y=${y}>${first.depth}</text>`,
  );
  const isOnTop = (node: Node): boolean => emphasis(node) !== "" || node === current;
  return html`<div class="tree" part="tree" translate="no">
    <svg role="img" aria-label=${text.tree.label}>
      ${depths}${nodes.map((node) => edge(node, node.parent, emphasis(node)))}${isFound && meeting ? edge(...meeting, "answer") : nothing}
      ${nodes.filter((node) => !isOnTop(node)).map(dot)}${nodes.filter(isOnTop).map(dot)}
    </svg>
    ${isCut ? html`<small>${text.tree.cut(rows.flat().length)}</small>` : nothing}
  </div>`;
}
