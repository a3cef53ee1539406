// What each of Share's buttons makes of the screen.

import { nameOf } from "../engine/square.js";
import { plotOf } from "../growth/plot.js";
import { tableOf } from "../growth/wording.js";
import { breathe } from "../shell/breathe.js";
import { download } from "../shell/download.js";
import type { Link } from "../shell/link.js";
import { listingsOn } from "../shell/listings.js";
import { OFFLINE_NAME, offlineCopy } from "../shell/offline.js";
import { addressOf, reachWarning } from "../shell/reach.js";
import type { Shell } from "../shell/shell.js";
import { storyOf } from "../views/context.js";
import { openTab } from "../views/panels/tabs.js";
import { taskQuestion } from "../views/task/wording.js";
import { gifOf } from "./gif.js";
import { gridOf } from "./grid.js";
import { SHARE_TEXTS } from "./locales/index.js";
import { pngOf, svgFileOf } from "./pictures.js";
import { roomFor } from "./room.js";
import type { Copied, Sharing, Work } from "./sharing.js";
import { asFigure, iframeFor, tagFor } from "./snippets.js";
import type { Subject } from "./still.js";
import { traceOf } from "./trace.js";

/** A map has no steps, and a task's would give its answer away. */
export const hasSteps = ({ figure }: Shell): boolean => Boolean(figure.step?.searches[0]);

async function copy(text: string, advice = ""): Promise<Copied> {
  try {
    await navigator.clipboard.writeText(text);
    return { text, isOnClipboard: true, advice };
  } catch {
    return { text, isOnClipboard: false, advice };
  }
}

/** What is on the screen. */
function subjectOf({ figure, palette, language }: Shell): Subject {
  const { step, boards, area, marks, options } = figure;
  const words = SHARE_TEXTS[language];
  if (!step || !boards) throw new Error(words.nothingShown);
  const story = storyOf(figure, step);
  const question = taskQuestion({ ...story, state: figure });
  const [{ caption }, plot] = [options, plotOf(figure)];
  return { story, boards, area, marks, caption, question, plot, palette, words };
}

function fileName({ story: { step } }: Subject): string {
  if (step.growth) return `knight-moves-${step.growth.over}`;
  const { start, target, hasTarget } = step.problem;
  return ["knight-moves", ...(hasTarget ? [start, target] : [start]).map(nameOf)].join("-");
}

/** The options of a figure to paste, its listings, and the room to keep for it. */
function figureOf(shell: Shell, { pasting }: Sharing) {
  const { problem, searches } = subjectOf(shell).story.step;
  const autoplay = pasting.autoplay && hasSteps(shell);
  const link = { ...shell.link, tab: searches[0] && openTab(shell.figure, searches[0]) };
  const figure = asFigure(link, { ...pasting, autoplay });
  const listings = link.tab === "tree" ? [] : listingsOn(shell);
  return { figure, listings, room: roomFor(figure, problem, listings) };
}

async function saveStill(
  shell: Shell,
  ending: string,
  draw: (subject: Subject, signal: AbortSignal) => Blob | Promise<Blob>,
  signal: AbortSignal,
): Promise<undefined> {
  // A chart can take minutes, so it is saved as it stands.
  while (shell.figure.step?.hasArrived === false && !shell.figure.step.growth)
    await breathe(signal);
  const subject = subjectOf(shell);
  const { number, view, task } = subject.story.step;
  const which = hasSteps(shell) ? `step-${number}` : (task?.kind ?? view);
  download(await draw(subject, signal), `${fileName(subject)}-${which}.${ending}`);
}

async function saveGif(shell: Shell, sharing: Sharing, signal: AbortSignal): Promise<undefined> {
  const [subject, { steps, range }] = [subjectOf(shell), sharing];
  if (!steps) throw new RangeError(subject.words.badRange(range.first, range.last));
  const onProgress = (progress: number): void => sharing.report(progress);
  const job = { first: steps[0], last: steps[1], signal, onProgress };
  download(await gifOf(shell.figure, subject, job), `${fileName(subject)}.gif`);
}

/** Only a K names a piece. Any other grid is walked 4-way. */
function copyGrid(shell: Shell): Promise<Copied> {
  const { story, words } = subjectOf(shell);
  const grid = gridOf(shell.figure.values);
  return copy(grid, story.step.problem.isWazir || grid.includes("K") ? "" : words.gridLacksPiece);
}

async function saveGrid(shell: Shell): Promise<undefined> {
  const { files, ranks } = subjectOf(shell).story.step.problem;
  const file = new Blob([gridOf(shell.figure.values)], { type: "text/plain" });
  download(file, `knight-moves-${files}x${ranks}.txt`);
}

/** The file opens on this moment or, with a lesson, at its beginning. */
async function saveOffline({ link, language }: Shell): Promise<undefined> {
  const { length, lesson, lang } = link;
  const opening: Link = lesson ? { length, lesson, lang } : { ...link, present: undefined };
  const file = await offlineCopy(opening);
  if (!file) throw new Error(SHARE_TEXTS[language].noOffline);
  download(file, OFFLINE_NAME);
}

export const makersFor = (shell: Shell, sharing: Sharing) =>
  ({
    link: () =>
      copy(addressOf({ ...shell.link, present: undefined }), reachWarning(shell.language)),
    async tag() {
      const { figure, room, listings } = figureOf(shell, sharing);
      const { isMdx } = sharing.pasting;
      const words = SHARE_TEXTS[shell.language];
      const advice = isMdx ? words.needsStaticScript : words.needsScript;
      return copy(tagFor(figure, room, listings, isMdx), advice);
    },
    async iframe() {
      const { figure, room, listings } = figureOf(shell, sharing);
      const code = listings.length > 0 ? shell.link.code : undefined;
      const address = addressOf({ ...figure, code, embed: "" });
      return copy(iframeFor(address, room, sharing.pasting.isMdx), reachWarning(shell.language));
    },
    async trace(signal) {
      const { story, words, plot } = subjectOf(shell);
      if (plot)
        return copy(
          tableOf(plot)
            .map((row) => `${row.join("\t")}\n`)
            .join(""),
        );
      return copy(await traceOf(shell.figure.values, story, words, signal));
    },
    grid: async () => copyGrid(shell),
    gridFile: () => saveGrid(shell),
    png: (signal) => saveStill(shell, "png", pngOf, signal),
    svg: (signal) => saveStill(shell, "svg", svgFileOf, signal),
    gif: (signal) => saveGif(shell, sharing, signal),
    offline: () => saveOffline(shell),
  }) satisfies Record<string, Work>;
