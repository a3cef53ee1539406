import "../element/policy.js";
import { KnightMoves } from "../element/knight-moves.js";
import { stateOf } from "../element/lifecycle.js";
import { loadCore } from "../engine/load.js";
import { layWalls, namesLesson, splitLink } from "../shell/link.js";
import { isServed } from "../shell/offline.js";
import { Work } from "../shell/work.js";
import { isOn } from "../state/option-readers.js";
import type { Panel } from "../state/option-table.js";
import { addChild } from "../views/dom.js";
import { probeTheme } from "../views/theme.js";
import type { Browser } from "./browser.js";
import { BoardForm } from "./editor/board-form.js";
import { penFor } from "./editor/brush.js";
import { Address } from "./history/address.js";
import { openAddress } from "./history/navigation.js";
import { watchPresses } from "./history/presses.js";
import { Progress } from "./history/progress.js";
import { buttonUnder, dropSecondClicks } from "./input/double-clicks.js";
import { focusFigure } from "./input/focus.js";
import { listenForIncoming } from "./input/incoming.js";
import { listenForKeys } from "./input/keys.js";
import { listenForRemote } from "./input/remote.js";
import { fetchTool } from "./load.js";
import { Page } from "./page.js";
import { Toolbox } from "./toolbox.js";
import { keepDrawn } from "./views/view.js";
import "./views/page.css";
import "./views/header.css";
import "./views/beside.css";
import "./views/dialogs.css";

const COMPARED_PANELS: Panel[] = ["question", "prompt", "controls", "narration", "legend"];
const PANELS: Panel[] = [...COMPARED_PANELS, "queue", "counts", "code", "tree"];

/** A figure in someone's post keeps an attempt only for as long as it is open. */
function noStorage(): Storage {
  throw new Error("An embedded page stores no attempts");
}

function thisBrowser(isEmbedded: boolean): Browser {
  const [address, work] = [new Address(), new Work(() => localStorage)];
  return {
    language: navigator.language,
    readPalette: probeTheme(addChild(document.body, "class", "unseen")),
    focusFigure,
    work,
    progress: new Progress(isEmbedded ? new Work(noStorage) : work),
    press: watchPresses(),
    push: (link, entry) => address.push(link, entry),
    follow: (link, entry, isAtRest) => address.follow(link, entry, isAtRest),
  };
}

/** After a click, Space should play, not press the same button again. */
function releaseButton(event: MouseEvent): void {
  const button = buttonUnder(event);
  const isInPanel = button?.closest("dialog, :popover-open") || button?.popoverTargetElement;
  if (event.detail > 0 && !isInPanel) button?.blur();
}

function followOtherTabs(page: Page): void {
  const { forgettings } = page.work;
  const refresh = (): void => {
    page.refreshWork();
    // Forgotten work would otherwise come back from an editor's Undo.
    if (page.work.forgettings > forgettings && !page.isEmbedded) location.reload();
  };
  // A page that comes back from the history has missed what other tabs did meanwhile.
  for (const type of ["storage", "pageshow"]) addEventListener(type, refresh);
}

async function main(): Promise<void> {
  const { link } = splitLink(location.hash);
  // The figure waits for a lesson's script, or it would first show another board. Whoever needs
  // one of the two later reports its failure.
  loadCore().catch(() => {});
  if (namesLesson(link)) await fetchTool("lessons").catch(() => {});
  customElements.define("knight-moves", KnightMoves);
  const element = document.querySelector("knight-moves");
  const state = element && stateOf(element);
  if (!state) return;

  const page = new Page(state, thisBrowser(isOn(link.embed)), isOn(link.embed));
  const [toolbox, form] = [new Toolbox(page), new BoardForm(page)];
  const started = element.ready.then(async () => {
    await layWalls(splitLink(location.hash).link);
    if (!page.isEmbedded) {
      state.usePanels(({ algorithms }) => (algorithms.length > 1 ? COMPARED_PANELS : PANELS));
      state.usePen(penFor(page));
    }
    await openAddress(page, toolbox);
    addEventListener("popstate", () => openAddress(page, toolbox));
    followOtherTabs(page);
  });
  page.subscribe(() => {
    const needsPython = page.scene.write || toolbox.loaded.lessons?.isBeforeWrite();
    if (needsPython && isServed() && !toolbox.failure) toolbox.use("write");
  });
  element.addEventListener("finish", () => toolbox.loaded.lessons?.finished());
  keepDrawn({ page, toolbox, form }, element, started);
  if (page.isEmbedded) return started;
  listenForRemote(page, toolbox, started);
  await started;
  listenForKeys(page, form);
  listenForIncoming(page, toolbox);
  dropSecondClicks();
  addEventListener("click", releaseButton);
}

// If the wasm cannot start, the element has already said so.
main().catch((error: unknown) => error instanceof WebAssembly.CompileError || reportError(error));
