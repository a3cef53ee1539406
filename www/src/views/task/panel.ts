import { html, nothing, type TemplateResult } from "lit-html";
import { nameOf } from "../../engine/square.js";
import type { TaskStep } from "../../engine/task.js";
import type { Aid } from "../../state/exercise.js";
import type { Context } from "../context.js";
import { bar, emphasised } from "../widgets.js";
import { feedback, instruction, wordsOf } from "./wording.js";

/** Seeds wrap round at this many. */
const SEEDS = 2 ** 32;

// Not `disabled`, which would drop the focus of someone who has just pressed it.
const action = (label: string, act: () => void, isOff = false): TemplateResult =>
  html`<button type="button" class="plain" aria-disabled=${isOff} @click=${act}>${label}</button>`;

export function taskPanel(context: Context): TemplateResult | typeof nothing {
  const { state, step } = context;
  const { task } = step;
  if (!task) return nothing;
  const { kind, tally, progress, isDone } = task;
  const words = wordsOf(context);
  const aid = (name: Aid, isOff = false) => action(words[name], () => state.aid(name), isOff);
  const mood = task.mistake ? "wrong" : isDone ? "done" : "";
  const isCounted = kind === "layers" && !isDone;
  return html`<div class="task">
    <p class="ask">${isDone ? nothing : emphasised(instruction(context, task))}</p>
    ${kind === "layers" ? html`<p class="progress" ?hidden=${!isCounted}>${bar(progress[0] / progress[1])}${emphasised(words.progress(...progress))}</p>` : nothing}
    <p class="feedback ${mood}" role="status">${emphasised(feedback(context, task))}</p>
    <div class="aids">
      ${aid("undo", !task.canUndo)}
      ${isDone ? action(words.watch, () => watch(context, task)) : [aid("hint"), kind === "route" ? nothing : aid("finishLayer")]}
    </div>
    <p class="caps">${words.record[kind]}</p>
    <ol class="record" tabindex="0" translate="no" aria-label=${words.record[kind]}>${record(context, task)}</ol>
    <div class="aids"><span class="tally">${emphasised(words.tally(tally.right, tally.wrong, tally.hints))}</span>${action(words.another, () => another(context))}<slot name="task"></slot></div>
  </div>`;
}

/** The picks, a layer a row and the newest row first, which the styles turn round. */
function record({ name }: Context, { kind, picks }: TaskStep): TemplateResult[] {
  const rows: TemplateResult[][] = [];
  for (const { square, layer } of picks) {
    const row = kind === "route" ? 0 : layer;
    rows[row] = [...(rows[row] ?? []), html`<span>${name(square)}</span> `];
  }
  return rows
    .map(
      (row, layer) => html`<li>${kind === "route" ? nothing : html`<b>${layer}</b> `}${row}</li>`,
    )
    .reverse();
}

function watch({ state, step: { problem } }: Context, { kind }: TaskStep): void {
  const ends = { from: nameOf(problem.start), to: nameOf(problem.target) };
  const search = { algorithm: undefined, view: undefined, task: undefined, seed: undefined };
  const pace = kind === "queue" ? { grain: "square", stop: "dequeued" } : { grain: "layer" };
  state.refuse(state.edit({ ...ends, ...search, ...pace }, "play"));
}

/** The next seed. Where one end is given, it stays; where both are, the seed chooses both. */
function another({ state }: Context): void {
  const { from, to, seed = "0" } = state.values;
  const ends = from && to ? { from: undefined, to: undefined } : {};
  const next = String(((Number(seed.normalize("NFKC")) || 0) + 1) % SEEDS);
  state.refuse(state.edit({ ...ends, seed: next }, "wait"));
}
