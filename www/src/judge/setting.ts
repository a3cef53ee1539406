import type { Posed } from "#judge";
import { nameOf } from "../engine/square.js";
import type { Link } from "../shell/link.js";
import type { Figure } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { differ } from "../state/options.js";

export type Field = "from" | "to" | "size" | "piece" | "blocked" | "costs" | "coordinates";
type Fields = { [Name in Field]?: string | undefined };

/** The board that input is read on: the one on the screen, until the reader says otherwise. */
export class Setting extends Store {
  /** One that is left out has the contests' value. */
  values: Fields = {};
  #lastOnScreen: Fields = {};

  constructor(readonly fields: Field[]) {
    super();
  }

  /** Whether it is the knight on the open 8×8 board. */
  get isUsual(): boolean {
    const { size, piece, blocked, costs } = this.values;
    return !(size || piece || blocked || costs);
  }

  /** Takes the screen's board if that has changed. If not, what the reader typed here stays. */
  follow(figure: Figure): void {
    const before = this.#lastOnScreen;
    this.overlook(figure);
    if (differ(before, this.#lastOnScreen)) this.set(this.#lastOnScreen);
  }

  /** Notes the screen's board, without taking it. */
  overlook({ values, step }: Figure): void {
    if (!step) return;
    const { start, target, files, ranks, piece, coordinates } = step.problem;
    const all: Fields = {
      ...values,
      from: nameOf(start),
      to: nameOf(target),
      size: sizeOf(files, ranks),
      piece: piece === "knight" ? undefined : values.piece,
      coordinates: coordinates === "chess" ? undefined : coordinates,
    };
    this.#lastOnScreen = Object.fromEntries(this.fields.map((name) => [name, all[name]]));
  }

  set(values: Fields): void {
    this.values = { ...this.values, ...values };
    this.tell();
  }

  makeUsual(): void {
    this.set({ size: undefined, piece: undefined, blocked: undefined, costs: undefined });
  }

  /** A case as a link, or `null` for a map with its target blocked, or too much else to list. */
  linkTo(posed: Posed): Link | null {
    const { format, files, ranks, start, target, walls, costs } = posed;
    const problem = { ...this.values, from: start, to: target, size: sizeOf(files, ranks) };
    if (format === "pairs") return problem;
    if (walls === null || posed.isTargetBlocked) return null;
    const coordinates = format === "poj1915" ? posed.coordinates : problem.coordinates;
    return { ...problem, blocked: walls || undefined, costs: costs || undefined, coordinates };
  }
}

function sizeOf(files: number, ranks: number): string | undefined {
  if (files !== ranks) return `${files}x${ranks}`;
  return files === 8 ? undefined : String(files);
}
