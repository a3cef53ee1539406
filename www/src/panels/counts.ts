import { html, type TemplateResult } from "lit-html";
import type { Text } from "../locales/index.js";
import { grouped } from "../locales/number.js";
import type { Track } from "../player/track.js";
import type { Context } from "./context.js";

export function countsOf(track: Track, { counts: names }: Text): [name: string, count: string][] {
  const { discovered, expanded, peak } = track.frame.counts;
  const pairs: [string, number][] =
    track.family === "dfs"
      ? [
          [names.entered, discovered],
          [names.deepest, peak],
        ]
      : [
          [names.discovered, discovered],
          [names.expanded, expanded],
          [names.peak, peak],
        ];
  return pairs.map(([name, count]) => [name, grouped(count)]);
}

export const counts = ({ text }: Context, track: Track): TemplateResult =>
  html`<dl class="counts">${countsOf(track, text).map(([name, count]) => html`<div><dt>${name}</dt><dd>${count}</dd></div>`)}</dl>`;
