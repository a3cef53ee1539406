// The "Share" dialog: text to copy, a code to scan, pictures to save, and the files to take away.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { offlineWarning, scriptAddress } from "../shell/offline.js";
import { fitsQrCode, qrCode } from "../shell/qr.js";
import { canOthersOpen, reachWarning } from "../shell/reach.js";
import type { Shell } from "../shell/shell.js";
import { isOptionError } from "../state/options.js";
import { fitsGrid, isTooLongToSend } from "./grid.js";
import type { ShareText } from "./locales/index.js";
import { hasSteps, makersFor } from "./makers.js";
import type { Pasting, Sharing } from "./sharing.js";

/** A text box takes too long to lay out more than this. */
const MOST_SHOWN = 100_000;

interface Context {
  shell: Shell;
  sharing: Sharing;
  words: ShareText;
}

type Made = keyof ReturnType<typeof makersFor>;

const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The second click of a double click would save twice, or cancel what the first began. */
const button = (label: string, act: () => void): TemplateResult =>
  html`<button type="button" @click=${({ detail }: MouseEvent) => detail < 2 && act()}>${label}</button>`;

const maker = ({ shell, sharing, words }: Context, name: Made, label = words[name]) =>
  button(label, () => sharing.make(name, makersFor(shell, sharing)[name]));

/** The same button cancels the work that it began, and so keeps the focus. */
function slowMaker(context: Context, name: Made): TemplateResult {
  const { sharing, words } = context;
  const job = sharing.job?.name === name && sharing.job;
  const progress = job
    ? html`<progress aria-label=${words[name]} value=${job.progress ?? nothing}></progress>`
    : nothing;
  return html`${job ? button(words.cancel, () => sharing.cancel()) : maker(context, name)}${progress}`;
}

const hasGrid = ({ figure: { step } }: Shell): boolean => Boolean(step && fitsGrid(step.problem));

function inPlaceOfLink(context: Context): TemplateResult {
  return html`<div class="too-long">
    <p role="note">${context.words.tooLongToSend}</p>
    <div class="actions">
      ${hasGrid(context.shell) ? maker(context, "gridFile") : nothing}${maker(context, "offline")}
    </div>
  </div>`;
}

function copying(context: Context): TemplateResult {
  const { shell, sharing, words } = context;
  const { text = "", isOnClipboard, advice } = sharing.copied ?? {};
  const { step } = shell.link;
  const shown = isOnClipboard && text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  const status = text && (isOnClipboard ? words.copied : words.copyByHand);
  const setting = (name: keyof Pasting, label: string): TemplateResult =>
    html`<label><input type="checkbox" .checked=${live(sharing.pasting[name])} @change=${() => sharing.toggle(name)} />${label}</label>`;
  const opening = [
    setting("autoplay", words.autoplay),
    step ? setting("keepsStep", words.fromStep(step)) : nothing,
  ];
  return html`<h3 class="caps">${words.copy}</h3>
    <div class="actions">
      ${maker(context, "link")}${maker(context, "tag")}${maker(context, "iframe")}
      ${hasGrid(shell) ? maker(context, "grid") : nothing}
      ${hasSteps(shell) || shell.figure.step?.growth ? slowMaker(context, "trace") : nothing}
      ${canOthersOpen() ? button(words.qr, () => sharing.showQr(true)) : nothing}
    </div>
    <div class="actions settings" role="group" aria-labelledby="share-opening">
      <span id="share-opening">${words.opening}</span>
      ${hasSteps(shell) ? opening : nothing}${setting("isMdx", words.mdx)}
    </div>
    <textarea readonly rows="4" wrap=${text.includes("\t") ? "off" : "soft"} aria-label=${words.copiedText} placeholder=${words.copiedText} .value=${shown}></textarea>
    <p class="status"><span role="status">${status}</span> <b aria-live="polite">${advice}</b></p>`;
}

function pictures(context: Context): TemplateResult {
  const { shell, sharing, words } = context;
  const { figure, scene } = shell;
  const type = (event: Event): void => {
    shell.commit({ ...shell.scene, caption: typedIn(event) || undefined }, { gesture: "caption" });
  };
  const field = (end: "first" | "last", usual: number | string): TemplateResult =>
    html`<label>${words[end]}<input inputmode="numeric" placeholder=${usual} .value=${live(sharing.range[end])} @input=${(event: Event) => sharing.typeRange(end, typedIn(event))} /></label>`;
  return html`<h3 class="caps">${words.pictures}</h3>
    <div class="actions">
      ${(["png", "svg"] as const).map((kind) => maker(context, kind, figure.step?.growth ? words.ofChart(kind.toUpperCase()) : words[kind]))}
      ${hasSteps(shell) ? slowMaker(context, "gif") : nothing}
    </div>
    <div class="actions settings">
      <label class="caption-field">${words.caption}<input .value=${live(scene.caption ?? "")} @input=${type} /></label>
    </div>
    ${hasSteps(shell) ? html`<div class="actions settings">${field("first", 0)}${field("last", figure.step?.total ?? "")}</div>` : nothing}`;
}

function files(context: Context): TemplateResult {
  const { shell, words } = context;
  const caveat = offlineWarning(shell.link, shell.language);
  return html`<h3 class="caps">${words.files}</h3>
    <div class="actions">
      ${maker(context, "offline", shell.scene.lesson ? words.withLesson : words.offline)}
      <a href=${scriptAddress()} download="knight-moves.js">${words.script}</a>
    </div>
    ${caveat ? html`<p class="status"><b>${caveat}</b></p>` : nothing}`;
}

function scanning({ shell: { link, language }, words }: Context): TemplateResult {
  const about = link.task ? words.scanTask : words.scanMoment;
  return fitsQrCode(link)
    ? html`<figure class="scan">${qrCode(link, words.qr)}<figcaption>${about} <b>${reachWarning(language)}</b></figcaption></figure>`
    : html`<p class="alert" role="alert">${words.tooMuchForQr}</p>`;
}

export function shareView(context: Context): TemplateResult {
  const { shell, sharing } = context;
  const { error } = sharing;
  if (sharing.showsQr) return scanning(context);
  const message = isOptionError(error) ? shell.figureText.refusal(error) : error?.message;
  return html`${isTooLongToSend(shell.scene) ? inPlaceOfLink(context) : nothing}
    ${copying(context)}${pictures(context)}${files(context)}
    ${message ? html`<p class="alert" role="alert">${message}</p>` : nothing}`;
}
