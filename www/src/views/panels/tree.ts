import { html, svg, type TemplateResult } from "lit-html";
import { Look } from "#core";
import type { SearchStep } from "../../engine/step.js";
import { regionOf } from "../../state/reading.js";
import type { Context } from "../context.js";
import { pointing } from "./pointing.js";
import { MOST_NODES, type Node, treeOf } from "./tree-model.js";

const MOST_ROWS = 12;
/** The depths take this share of the width, in percent. */
const MARGIN = 5;

/** The search with one row for each depth: a square is first reached on its highest row. */
export function tree(context: Context, search: SearchStep): TemplateResult | "" {
  const { state, step, text, room } = context;
  if (!state.boards) return "";
  const which = step.searches.indexOf(search);
  const { rows, meeting, isCut } = treeOf(state.boards, step.problem, search, which);
  const now = search.eventCount;
  const places = new Map<Node, [x: string, y: string]>();
  const rowY = (place: number): string => `${((place + 0.5) / rows.length) * 100}%`;
  rows.forEach((row, place) => {
    row.forEach((node, order) => {
      const x = `${MARGIN + ((order + 0.5) / row.length) * (99 - MARGIN)}%`;
      if (node.discoveredAt <= now) places.set(node, [x, rowY(place)]);
    });
  });
  const chain = (end: Node | undefined | null): Node[] => (end ? [end, ...chain(end.parent)] : []);
  const reaching = (square: number | undefined): Node[] => {
    const same = [...places.keys()].filter((node) => node.square === square);
    return chain(same.sort((one, other) => one.recorded - other.recorded)[0]);
  };
  const isFound = search.ending?.status === "found" && !context.hidden.includes("path");
  // A square that was queued again keeps its old children, so the answer goes by the path itself.
  const alongPath = (): Node[] =>
    search.nature.usesWeight
      ? search.path.slice(0, MOST_NODES).flatMap((square) => reaching(square).slice(0, 1))
      : reaching(step.problem.target);
  const answer = isFound ? (meeting?.flatMap(chain) ?? alongPath()) : [];
  const traced = reaching(state.pointed?.square);
  const emphasis = (node: Node): string =>
    traced.includes(node) ? "traced" : answer.includes(node) ? "answer" : "";
  const latest = Math.max(
    ...[...places.keys()].map(({ visitedAt }) => (visitedAt <= now ? visitedAt : 0)),
  );

  // A search that is not first in, first out may take an early square after the tree's last event.
  const isVisited = ({ square, visitedAt }: Node): boolean =>
    visitedAt <= now ||
    (isCut &&
      visitedAt === Infinity &&
      state.boards?.cells(which, regionOf(square))[0]?.look === Look.Visited);

  const edge = (one: Node, other: Node | null, kind: string): unknown => {
    const [from, to] = [places.get(one), other && places.get(other)];
    return from && to
      ? svg`<line class=${kind} x1=${from[0]} y1=${from[1]} x2=${to[0]} y2=${to[1]} />`
      : "";
  };
  const dot = (node: Node, count: number): unknown => {
    const [x, y] = places.get(node) ?? [];
    const name = context.name(node.square);
    const spacing = (room * 0.94) / count;
    const hasRoom = name.length < 4 && spacing > 1.3;
    const isNamed = (hasRoom || emphasis(node) !== "") && rows.length <= MOST_ROWS;
    const isCurrent =
      !search.ending &&
      node.square === search.current?.square &&
      (search.trail.length > 0 ? node.depth === search.current.depth : node.visitedAt === latest);
    const { enter, leave } = pointing(state, node.square, which);
    const look = `${node.side} ${isVisited(node) ? "visited" : ""} ${name.length < 4 ? "" : "long"} ${emphasis(node)} ${isCurrent ? "current" : ""}`;
    return (
      x &&
      svg`<g class=${look} @pointerenter=${enter} @pointerleave=${leave}><title>${name}</title><circle cx=${x} cy=${y} r="${isNamed && !hasRoom ? 0.72 : Math.min(isNamed ? 0.72 : 0.35, spacing * 0.47)}em" />${isNamed ? svg`<text x=${x} y=${y}>${name}</text>` : ""}</g>`
    );
  };
  const depths =
    rows.length > MOST_ROWS
      ? []
      : rows.map(
          ([first], place) =>
            first &&
            svg`<text class="depth ${first.side}" x="2.5%" y=${rowY(place)}>${first.depth}</text>`,
        );
  return html`<div class="tree" translate="no">
    <svg role="img" aria-label=${text.tree.label}>
      ${depths}${[...places.keys()].map((node) => edge(node, node.parent, emphasis(node)))}${isFound && meeting ? edge(...meeting, "answer") : ""}
      ${[false, true].map((isOnTop) => rows.map((row) => row.filter((node) => Boolean(emphasis(node)) === isOnTop).map((node) => dot(node, row.length))))}
    </svg>
    ${isCut ? html`<small>${text.tree.cut(Math.min(MOST_NODES, rows.flat().length))}</small>` : ""}
  </div>`;
}
