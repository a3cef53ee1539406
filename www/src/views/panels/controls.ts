import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { END, GRAINS } from "../../engine/step.js";
import { grouped } from "../../locales/number.js";
import type { Panel } from "../../state/option-table.js";
import type { State } from "../../state/state.js";
import type { Context } from "../context.js";
import { button, choice, closeMenu, iconButton, menu } from "../widgets.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000, 1_000_000];

/** A far seek counts as playing, so that the same button stops it. */
const isBusy = (state: State): boolean => state.isPlaying || !state.step?.hasArrived;

/** Room for "7,463 / 7,463", in digits' widths, so that the counter does not push its neighbours. */
const counterWidth = (steps: number): number => String(steps).length + grouped(steps).length + 2;

/** What the buttons and the keys do. */
export const ACTIONS = {
  toggle: (state) => (isBusy(state) ? state.pause() : state.play()),
  next: (state) => state.stepBy(1, true),
  previous: (state) => state.stepBy(-1, true),
  restart: (state) => state.seek(0, true),
  end: (state) => state.seek(END, true),
} satisfies Record<string, (state: State) => void>;

/** The parts of `controls`, which an author may also name alone. */
export const CONTROLS = ["play", "slider", "grain", "speed"] as const;

export function controls(context: Context, has: (part: Panel) => boolean): TemplateResult {
  const { state, step, text } = context;
  const act = (name: keyof typeof ACTIONS) => () => ACTIONS[name](state);
  const arrow = (name: "next" | "previous" | "restart" | "end") =>
    iconButton(name, text.controls[name], act(name), name);
  const toggle = isBusy(state) ? "pause" : "play";
  const total = step.total === null ? "…" : grouped(step.total);
  return html`<div class="controls" part="controls">
    <div class="transport">
      ${has("play") ? [arrow("restart"), arrow("previous"), iconButton(toggle, text.controls[toggle], act("toggle"), "main"), arrow("next"), arrow("end")] : nothing}
      ${has("slider") ? timeline(context, total) : nothing}
    </div>
    ${pace(context, has)}
  </div>`;
}

/** The grain and the speed share a menu. One that is alone needs none. */
function pace(context: Context, has: (part: Panel) => boolean): unknown {
  const { state, step, text } = context;
  const words = text.controls;
  const [hasGrain, hasSpeed] = [has("grain") && !step.recorded, has("speed")];
  if (!hasGrain || !hasSpeed)
    return hasGrain || hasSpeed
      ? html`<div class="pace">${(hasGrain ? grainSwitch : speedMenu)(context)}</div>`
      : nothing;
  const heading = (label: string) => html`<p class="caps" aria-hidden="true">${label}</p>`;
  const both = [
    heading(words.grain),
    grainSwitch(context),
    heading(words.speed),
    speedMenu(context),
  ];
  const leap = (name: "restart" | "end"): TemplateResult =>
    button(words[name], (event) => {
      closeMenu(event);
      ACTIONS[name](state);
    });
  const leaps = has("play")
    ? html`<div class="leaps">${leap("restart")}${leap("end")}</div>`
    : nothing;
  return html`<div class="pace">${menu("pace", words.pace, [both, leaps])}</div>`;
}

function grainSwitch({ state, step, text }: Context): TemplateResult {
  const grains = GRAINS.map((grain) =>
    choice(text.grains[grain], grain === step.grain, () => state.look({ grain })),
  );
  return html`<div class="switch" role="group" aria-label=${text.controls.grain} title=${text.controls.grain}>${grains}</div>`;
}

function timeline({ state, step, text }: Context, total: string): TemplateResult {
  const last = Math.max(step.measured, 1);
  const place = Math.min(step.goal, step.measured);
  const at = (number: number): string => `--at:${number / last}`;
  const scrub = ({ target }: Event): void => {
    const goal = (target as HTMLInputElement).valueAsNumber;
    if (state.isPlaying) state.pause();
    state.seek(goal);
  };
  const marks = step.layerEnds
    .filter((end) => end < last)
    .map((end) => html`<i .style=${at(end)}></i>`);
  return html`<div class="timeline">
    <b .style=${at(place)}></b>
    ${marks}
    <input type="range" min="0" max=${last} .value=${live(String(place))} aria-label=${text.controls.timeline} aria-valuetext="${place} / ${total}" @input=${scrub} />
  </div>
  <span class="counter" .style=${`--wide:${counterWidth(step.measured)}ch`}><span class="ticking" .textContent=${`${grouped(step.number)} / ${total}`}></span></span>`;
}

function speedMenu({ state, text }: Context): TemplateResult {
  const { speed } = state.options;
  const speeds = speed === null || SPEEDS.includes(speed) ? SPEEDS : [speed, ...SPEEDS];
  const choose = ({ target }: Event) =>
    state.look({ speed: (target as HTMLSelectElement).value || undefined });
  return html`<select aria-label=${text.controls.speed} @change=${choose}>
    <option value="" .selected=${speed === null}>${text.controls.usualSpeed}</option>
    ${speeds.map((each) => html`<option value=${each} .selected=${each === speed}>${text.controls.perSecond(each)}</option>`)}
  </select>`;
}
