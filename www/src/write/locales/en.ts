// Text between backticks is shown as code.

import { grouped } from "../../locales/number.js";
import { en as challenges } from "./challenges/en.js";
import { en as verdict } from "./verdict/en.js";

export const en = {
  title: "Write the search yourself",
  challenges,
  editor: "Your Python code",
  leaving: "Esc, then Tab, leaves the editor",
  run: "Run",
  stop: "Stop",
  running: "Running…",
  progress: (passed: number, tests: number) =>
    `Running… right on ${passed} of ${tests} tests so far.`,
  loading: "Loading Python… You can type already.",
  waiting: "Loading Python… It will run as soon as it is here.",
  failed: "Python could not be loaded.",
  retry: "Try again",
  startFrom: "Start from",
  starts: {
    code: "Your code",
    again: "Start this one again",
    outline: "An outline with gaps",
    blank: "Nothing",
    mistakes: "A mistake to find",
    mistake: (number: number) => `Mistake ${number}`,
    solution: "The solution",
    earlier: "Your earlier code",
  },
  open: "Open",
  save: "Save",
  hint: "Hint",
  hintNumber: (number: number, count: number) => `Hint ${number} of ${count}`,
  findMistake:
    "Press Run, and read what goes wrong. Then step through it on the board, and watch the variables. One small change mends it.",
  nextHint: "Next hint",
  previousHint: "Previous hint",
  closeHint: "Close the hint",
  showSolution: "Show the solution",
  replaced: "Code replaced",
  bringBack: "Bring it back",
  tooLong: "Code can be at most 64 kB. Yours is unchanged.",
  notPython: (name: string) => `${name} is not a .py file in UTF-8. Your code is unchanged.`,
  unkept: "This browser is not keeping your code. Save it before you leave.",
  reference: {
    "board.moves(square)": "the squares one move from it",
    "board.moves_into(square)": "the squares with a move to it",
    "board.cost(square)": "what landing there costs",
    "board.estimate(square)": "the least that can be left to pay",
    "grid[row][column]": '`"."` is free, and `"#"` is a wall',
    "start, target": "tuples `(row, column)`, counted from 0 at the top left",
    return: "a number or the path; `None` if there is no way",
  },

  ...verdict,

  variables: "Variables",
  roles: { discs: "discs", numbers: "numbers", shading: "shading" },
  drawAs: (name: string, role: string) => `${name} as ${role} on the board`,
  empty: "empty",
  printed: "printed",
  cutShort: (recorded: number) => `Only the first ${grouped(recorded)} steps are recorded.`,
  unclear: (name: string) =>
    `\`${name}\` is not drawn, since more than one part of an item could be its square.`,
  beforeSteps: "Before the first step.",
  call: (line: number, call: string) => `Line ${line} calls ${call}.`,
  ran: (line: number) => `Line ${line} has run.`,
  returns: (value: string) => `It returns ${value}.`,
};
