import { readGrid } from "#core";
import type { OptionError } from "../engine/types.js";
import type { Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { isOptionError, orOptionError } from "../state/options.js";
import { GRID_TEXTS } from "./locales/index.js";

/** The pieces that already move as people expect to in a maze. */
const MAZE_PIECES = ["wazir", "king"];

/** A contest's cases begin with a count, a side and a square, or with a map's two sides. */
const CONTEST_INPUT = /^\s*(\d+\s*\n\s*\d+\s*\n\s*)?\d+ +\d+ *\r?\n/;

/** A grid on its way to the board: its text, how to read it, and why it was refused. */
export class Pasting extends Store {
  text = "";
  onesAreWalls = true;
  error: OptionError | null = null;

  constructor(readonly shell: Shell) {
    super();
  }

  type(text: string): void {
    this.#set({ text, error: null });
  }

  readOnesAsWalls(onesAreWalls: boolean): void {
    this.#set({ onesAreWalls, error: null });
  }

  /** Takes text that was pasted or dropped on the page. It says no to what is no grid at all. */
  take(text: string): boolean {
    const grid = orOptionError(() => readGrid(text, true));
    if (isOptionError(grid) && (grid.code === "not-a-grid" || CONTEST_INPUT.test(text)))
      return false;
    this.#set({ text, onesAreWalls: true });
    this.apply();
    return true;
  }

  /** Puts the grid on the board. A bad one changes nothing, and waits in the dialog to be mended. */
  apply(): void {
    const { shell } = this;
    const error = orOptionError(() => {
      const { size, from, to, blocked, costs, isBinary } = readGrid(this.text, this.onesAreWalls);
      const ground = { blocked: blocked || undefined, costs: costs || undefined };
      const old = { ...shell.scene, marks: undefined, seed: undefined };
      const refusal = shell.commit({ ...old, size, from, to, ...ground }, { afterwards: "end" });
      if (!refusal) this.#announce(isBinary);
      return refusal;
    });
    if (error) shell.openDialog("grid");
    else shell.closeDialog();
    this.#set({ error });
  }

  /** Says what was done, and offers the other reading and the usual piece of a maze. */
  #announce(isBinary: boolean): void {
    const { shell, onesAreWalls } = this;
    const words = GRID_TEXTS[shell.language];
    const { files = 0, ranks = 0, piece } = shell.figure.step?.problem ?? {};
    const reread = (): void => {
      this.readOnesAsWalls(!onesAreWalls);
      this.apply();
    };
    const walk = (): void => {
      shell.commit({ ...shell.scene, piece: "wazir" }, { afterwards: "end" });
      this.#announce(isBinary);
    };
    shell.notify(words.read(files, ranks), {
      offersUndo: true,
      offers: [
        ...(isBinary ? [{ label: words.walls(onesAreWalls ? 0 : 1), act: reread }] : []),
        ...(MAZE_PIECES.includes(piece ?? "") ? [] : [{ label: words.fourWay, act: walk }]),
      ],
    });
  }

  #set(fields: Partial<Pasting>): void {
    Object.assign(this, fields);
    this.tell();
  }
}
