import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { grouped } from "../locales/number.js";
import type { Player } from "../player/player.js";
import { END, GRAINS } from "../player/run.js";
import type { Context } from "./context.js";
import { choice, iconButton } from "./widgets.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000, 1_000_000];

/** A far seek counts as playing, so that the same button stops it. */
const isBusy = (player: Player): boolean => player.isPlaying || !player.run.hasArrived;

/** Room for "7,463 / 7,463", in digits' widths, so that the counter does not push its neighbours. */
const counterWidth = (steps: number): number => String(steps).length + grouped(steps).length + 1.5;

/** What the buttons and the keys do. */
export const ACTIONS = {
  toggle: (player) => (isBusy(player) ? player.pause() : player.play()),
  next: (player) => player.stepBy(1),
  previous: (player) => player.stepBy(-1),
  restart: (player) => player.seek(0),
  end: (player) => player.seek(END),
} satisfies Record<string, (player: Player) => void>;

export function controls(context: Context): TemplateResult {
  const { figure, player, run, text } = context;
  const act = (name: keyof typeof ACTIONS) => () =>
    figure.control(ACTIONS[name], name !== "toggle");
  const button = (name: "next" | "previous" | "restart" | "end") =>
    iconButton(name, text.controls[name], act(name));
  const toggle = isBusy(player) ? "pause" : "play";
  const total = run.steps === null ? "…" : grouped(run.steps);
  const grains = GRAINS.map((grain) =>
    choice(text.grains[grain], grain === run.grain, () => figure.edit({ grain })),
  );
  return html`<div class="controls">
    <div class="transport">
      ${button("restart")}${button("previous")}${iconButton(toggle, text.controls[toggle], act("toggle"), "main")}${button("next")}${button("end")}
      ${timeline(context, total)}
    </div>
    <div class="pace">
      <span class="counter" .style=${`width:${counterWidth(run.measured)}ch`}>${grouped(run.step)} / ${total}</span>
      <div class="switch" role="group" aria-label=${text.controls.grain}>${grains}</div>
      ${speedMenu(context)}
    </div>
  </div>`;
}

function timeline({ figure, run, text }: Context, total: string): TemplateResult {
  const last = Math.max(run.measured, 1);
  const place = Math.min(run.goal, run.measured);
  const at = (step: number): string => `--at:${step / last}`;
  const scrub = ({ target }: Event): void =>
    figure.control((player) => {
      player.isPlaying = false;
      player.seek((target as HTMLInputElement).valueAsNumber);
    });
  const marks = run.layerEnds
    .filter((step) => step < last)
    .map((step) => html`<i .style=${at(step)}></i>`);
  return html`<div class="timeline">
    <b .style=${at(place)}></b>
    ${marks}
    <input type="range" min="0" max=${last} .value=${live(String(place))} aria-label=${text.controls.timeline} aria-valuetext="${place} / ${total}" @input=${scrub} />
  </div>`;
}

function speedMenu({ figure, player, text }: Context): TemplateResult {
  const { speed } = player.pace;
  const speeds = speed === null || SPEEDS.includes(speed) ? SPEEDS : [speed, ...SPEEDS];
  const choose = ({ target }: Event) =>
    figure.edit({ speed: (target as HTMLSelectElement).value || undefined });
  return html`<select aria-label=${text.controls.speed} @change=${choose}>
    <option value="" .selected=${speed === null}>${text.controls.usualSpeed}</option>
    ${speeds.map((each) => html`<option value=${each} .selected=${each === speed}>${text.controls.perSecond(each)}</option>`)}
  </select>`;
}
