import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { itemsOf } from "../../algorithms/settings.js";
import { nameOf } from "../../engine/square.js";
import { PRIORITY_SEARCHES, type TaskStep } from "../../engine/task.js";
import { type Aid, isPassed } from "../../state/exercise.js";
import { tidy } from "../../state/option-readers.js";
import type { Context } from "../context.js";
import { bar, choice, emphasised } from "../widgets.js";
import { queueInGroups, record } from "./record.js";
import { feedback, instruction, wordsOf } from "./wording.js";

/** Seeds wrap round at this many. */
const SEEDS = 2 ** 32;

// Not `disabled`, which would drop the focus of someone who has just pressed it.
const action = (label: string, act: () => void, isOff = false, aid?: Aid): TemplateResult =>
  html`<button type="button" class="plain" data-aid=${aid ?? nothing} aria-disabled=${isOff} @click=${act}>${label}</button>`;

export function taskPanel(context: Context): TemplateResult | typeof nothing {
  const { state, step } = context;
  const { task } = step;
  if (!task) return nothing;
  const { kind, tally, progress, mistake, isDone } = task;
  const words = wordsOf(context);
  const aid = (name: Aid, label: string, isOff = false) =>
    action(label, () => state.aid(name), isOff, name);
  const finish = aid("finishLayer", kind === "priority" ? words.finishTies : words.finishLayer);
  const mood = mistake ? "wrong" : isDone ? `done ${isPassed(task) ? "" : "short"}` : "";
  const correction = mistake ? keyed(tally.wrong, html`<i ${ref(bringIntoSight)}></i>`) : nothing;
  return html`<div part="task" class="task ${kind}-task ${task.record.length > 0 ? "begun" : ""}">
    <p class="ask">${isDone ? nothing : emphasised(instruction(context, task))}</p>
    ${kind === "layers" ? html`<p class="progress" ?hidden=${isDone}>${bar(progress[0] / progress[1])}${emphasised(words.progress(...progress))}</p>` : nothing}
    <p class="feedback ${mood}" role="status">${emphasised(feedback(context, task))}${correction}</p>
    <div class="aids">
      ${aid("undo", words.undo, !task.canUndo)}
      ${isDone ? action(words.watch, () => watch(context, task)) : [aid("hint", words.hint), kind === "route" ? nothing : finish]}
    </div>
    ${queueInGroups(context, task)}
    ${record(context, task)}
    ${kind === "priority" && !state.options.readonly ? searchSwitch(context, task) : nothing}
    <div class="aids"><span class="tally">${emphasised(words.tally(tally))}</span>${action(words.another, () => another(context))}<slot name="task"></slot></div>
  </div>`;
}

/** On a short screen, scrolls just far enough to show a correction, unless a script or link gave it. */
function bringIntoSight(marker: Element | undefined): void {
  if (marker && navigator.userActivation?.isActive)
    queueMicrotask(() => marker.parentElement?.scrollIntoView({ block: "nearest" }));
}

function searchSwitch({ state, text }: Context, task: TaskStep): TemplateResult {
  const buttons = PRIORITY_SEARCHES.map((algorithm) =>
    choice(text.algorithms[algorithm], algorithm === task.algorithm, () => {
      if (algorithm !== task.algorithm) state.refuse(state.edit({ algorithm }, "wait"));
    }),
  );
  return html`<div class="switch" role="group" aria-label=${text.settings.algorithm}>${buttons}</div>`;
}

function watch({ state, step: { problem } }: Context, { kind, algorithm }: TaskStep): void {
  const ends = { from: nameOf(problem.start), to: nameOf(problem.target) };
  // The search that the reader ran keeps its own settings.
  const [item] = algorithm === problem.algorithms[0] ? itemsOf(problem) : [algorithm];
  const search = { algorithm: kind === "priority" ? item : algorithm, view: undefined };
  const grain = kind === "queue" || kind === "priority" ? "square" : "layer";
  const pace = kind === "queue" ? { grain, stop: "dequeued" } : { grain };
  state.refuse(
    state.edit({ ...ends, ...search, ...pace, task: undefined, seed: undefined }, "play"),
  );
}

/** The next seed. Where one end is given, it stays; where both are, the seed chooses both. */
function another({ state }: Context): void {
  const { from, to, seed } = state.values;
  const ends = from && to ? { from: undefined, to: undefined } : {};
  const next = String(((Number(tidy(seed)) || 0) + 1) % SEEDS);
  state.refuse(state.edit({ ...ends, seed: next }, "wait"));
}
