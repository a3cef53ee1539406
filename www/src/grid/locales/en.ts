const listed = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);

export const en = {
  title: "Paste a grid",
  grid: "Grid",
  forms:
    "Paste a maze in any signs, an array from a program, or cells from a spreadsheet. S marks the start, T the target, and digits are costs.",
  tooLong: "This grid is too long to show here. Paste another to replace it.",
  askSigns: "Check what each sign means.",
  askPairs: "Each line is two numbers. Are they walls, or the rows of a grid?",
  eachLine: "What each line is",
  listings: { xy: "A wall at x, y", "row-column": "A wall at row, column", rows: "A row" },
  preview: (files: number, ranks: number) => `The ${files}×${ranks} board, as it would be`,
  blankLabel: "blank",
  meaningOf: (sign: string, isSure: boolean) => `Meaning of ${sign}${isSure ? "" : ", a guess"}`,
  meanings: { free: "Free", wall: "Wall", start: "Start", target: "Target" },
  cost: (cost: string) => `Cost ${cost}`,
  guess: "a guess",
  piece: "Piece",
  pieces: { wazir: "4-way", king: "8-way", knight: "Knight" },
  apply: "Put it on the board",
  change: "Change…",
  dismiss: "Dismiss",

  sentences: (sentences: string[]) => sentences.join(" "),
  quoted: (sign: string) => `“${sign}”`,
  blank: "a blank",
  read: (files: number, ranks: number, facts: string[]) =>
    `Read as a ${files}×${ranks} grid${facts.length > 0 ? `: ${facts.join(", ")}` : ""}.`,
  areWalls: (signs: string[]) => `${listed(signs)} ${signs.length > 1 ? "are walls" : "is a wall"}`,
  areFree: (signs: string[]) => `${listed(signs)} ${signs.length > 1 ? "are" : "is"} free`,
  digitsCost: "digits from 1 are costs",
  costs: (sign: string, cost: string) => `${sign} costs ${cost}`,
  ends: (start: string, target: string) => `From ${start} to ${target}.`,
  marked: (sign: string, square: string) => `${sign} at ${square}`,
  stated: (square: string) => `the stated ${square}`,
  opening: (square: string) => `the opening at ${square}`,
  start: (square: string) => `the first free square ${square}`,
  target: (square: string) => `the last free square ${square}`,
  moves: {
    wazir: "Moves are 4-way.",
    king: "Moves are 8-way.",
    knight: "Moves are a knight’s.",
    other: "Your piece stays.",
  },
  noCosts: "This challenge leaves the costs out.",
  asides: (lines: number): string =>
    lines === 1 ? "1 line of text was passed over." : `${lines} lines of text were passed over.`,
  unused: (cause: string) => `An end that the text gives is not used: ${cause}`,
};

export type GridText = typeof en;
