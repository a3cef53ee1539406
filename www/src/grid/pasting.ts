import type { Meaning } from "#grid";
import type { OptionError } from "../engine/types.js";
import { breathe } from "../shell/breathe.js";
import { asMaze, type Scene } from "../shell/scene.js";
import type { Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { tidy } from "../state/option-readers.js";
import { isOptionError, orOptionError } from "../state/options.js";
import { type Choice, type Listing, Reading } from "./reading.js";

/** From this many squares up, reading a grid and showing it are parted by a frame. */
const LARGE = 40_000;

/** The scene that the last grid became, and how that was read. */
interface Applied {
  scene: Scene;
  text: string;
  listing: Listing;
  choices: Choice[];
  reading: Reading;
}

/** A grid on its way to the board: its text, how it is read, and why it was refused. */
export class Pasting extends Store {
  text = "";
  listing: Listing = "xy";
  reading: Reading | undefined;
  error: OptionError | undefined;
  /** The piece that was chosen beside the preview. */
  chosenPiece: string | undefined;

  #choices: Choice[] = [];
  #applied: Applied | undefined;
  /** Whether the board moves 4-way only because the last grid was given that. */
  #hasSuppliedPiece = false;

  constructor(readonly shell: Shell) {
    super();
  }

  /** How the grid on the board was read, until the next edit. */
  get onBoard(): Reading | undefined {
    return this.#applied?.scene === this.shell.scene ? this.#applied.reading : undefined;
  }

  /** The piece that will move on it, as the option has it. */
  get piece(): string {
    const usual = this.reading?.facts.marksKnight ? "knight" : "wazir";
    return this.chosenPiece ?? this.#readersPiece ?? usual;
  }

  /** Takes text that was pasted or dropped on the page. It says no to what is no grid at all. */
  take(text: string): boolean {
    const read = orOptionError(() => new Reading(text, "xy", []));
    if (isOptionError(read) ? read.code === "not-a-grid" : isLikelyAWord(read)) {
      if (!isOptionError(read)) read.free();
      return false;
    }
    this.#choices = [];
    this.#show(read, { text, listing: "xy", chosenPiece: undefined });
    if (this.reading?.isSure) this.apply();
    else this.shell.openDialog("grid");
    return true;
  }

  /** The meanings that were chosen stay for as long as their signs do. */
  type(text: string): void {
    this.#read({ text });
    const signs = this.reading?.facts.signs.map((sign) => sign.text);
    this.#choices = this.#choices.filter(([sign]) => text && (signs?.includes(sign) ?? true));
    // Half a first row is no mistake yet.
    if (this.error?.code === "not-a-grid") this.#set({ error: undefined });
  }

  choose(sign: string, meaning: Meaning): void {
    this.#choices = [...this.#choices, [sign, meaning]];
    this.#read({});
  }

  chooseListing(listing: Listing): void {
    this.#choices = [];
    this.#read({ listing });
  }

  choosePiece(chosenPiece: string): void {
    this.#set({ chosenPiece });
  }

  /** Puts the grid on the board. A bad one changes nothing, and waits in the dialog to be mended. */
  async apply(): Promise<void> {
    const { shell, reading } = this;
    if (!reading) return this.#read({});
    const isLarge = reading.facts.files * reading.facts.ranks >= LARGE;
    if (isLarge) await breathe();
    if (this.reading !== reading) return;
    const options = orOptionError(() => reading.options());
    if (isLarge) await breathe();
    if (this.reading !== reading) return;
    const error = isOptionError(options) ? options : this.#commit(options, reading);
    if (error) shell.openDialog("grid");
    else shell.closeDialog();
    this.#set({ error: error ?? undefined });
  }

  /** Opens the grid that is on the board, though another may have been looked at since. */
  change(): void {
    if (this.#applied && this.#applied.reading !== this.reading) {
      const { text, listing, choices } = this.#applied;
      this.#choices = choices;
      this.#read({ text, listing, chosenPiece: undefined });
    }
    this.shell.openDialog("grid");
  }

  dismiss(): void {
    this.#applied = undefined;
    this.tell();
  }

  get #readersPiece(): string | undefined {
    const { piece } = this.shell.scene;
    return tidy(piece) && !(this.#hasSuppliedPiece && piece === "wazir") ? piece : undefined;
  }

  #commit(board: Scene, reading: Reading): OptionError | null {
    const { shell, chosenPiece, piece, text, listing } = this;
    const isReaders = chosenPiece !== undefined || this.#readersPiece !== undefined;
    const bare = { marks: undefined, seed: undefined };
    const scene = {
      ...asMaze({ ...shell.scene, ...bare, piece }),
      // The knight of a K is nobody's choice, and must not stay for the next maze.
      ...(!isReaders && piece === "knight" && { piece: undefined }),
      ...board,
      blocked: board.blocked || undefined,
      costs: board.costs || undefined,
    };
    const error = shell.commit(scene, { afterwards: "end" });
    if (error) return error;
    this.#hasSuppliedPiece = !isReaders;
    this.#applied = { scene: shell.scene, text, listing, choices: this.#choices, reading };
    this.chosenPiece = undefined;
    return null;
  }

  #read(fields: Partial<Pasting>): void {
    const { text = this.text, listing = this.listing } = fields;
    this.#show(
      orOptionError(() => new Reading(text, listing, this.#choices)),
      fields,
    );
  }

  /** A reading's facts outlive its squares, so the line about the board may keep a freed one. */
  #show(read: Reading | OptionError, fields: Partial<Pasting>): void {
    this.reading?.free();
    const [reading, error] = isOptionError(read) ? [undefined, read] : [read, read.fault];
    this.#set({ ...fields, reading, error });
  }

  #set(fields: Partial<Pasting>): void {
    Object.assign(this, fields);
    this.tell();
  }
}

/** One row is taken for a grid only where it plainly is one, as `S..#..T` is and `at` is not. */
const isLikelyAWord = ({ facts, isSure }: Reading): boolean =>
  facts.ranks === 1 && (!isSure || facts.files < 4);
