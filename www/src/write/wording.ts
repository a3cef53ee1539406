// A run's result in words.

import type { Clues } from "#judge";
import type { WriteText } from "./locales/index.js";
import { asksOf } from "./remark.js";
import type { Challenge, Failure, Fault, Remark, Report, Slowness, Trial } from "./report.js";
import type { Loss } from "./runner.js";
import { brief } from "./trace/value.js";

export type Grade = "right" | "wrong" | "error" | "stopped";

/** A sentence, and what can be done about it. */
export interface Line {
  words: string;
  action?: { label: string; trial: Trial };
}

export interface Verdict {
  grade: Grade;
  headline: string;
  lines: Line[];
  /** The line of code to point at. */
  faultLine: number | null;
}

const GRADES: Record<Fault["kind"], Grade> = {
  answer: "wrong",
  "long-path": "wrong",
  "off-path": "wrong",
  ends: "wrong",
  "not-a-move": "wrong",
  "no-return": "wrong",
  "wrong-type": "wrong",
  syntax: "error",
  exception: "error",
  gap: "error",
  "no-function": "error",
  parameters: "error",
  "not-a-square": "error",
  "not-the-target": "error",
  time: "stopped",
  recursion: "stopped",
  memory: "stopped",
  input: "stopped",
  exit: "stopped",
  waiting: "stopped",
};

const UNLOADED: Fault["kind"][] = ["syntax", "gap", "no-function", "parameters"];

/** Those that Unicode does not count as forms of the plain sign. */
const PLAIN_SIGNS: Record<string, string> = {
  "【": "[",
  "】": "]",
  "。": ".",
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
};

const usesCosts = (challenge: Challenge): boolean =>
  challenge === "dijkstra" || challenge === "astar";

const isFailure = (trial: Trial): trial is Failure => "number" in trial;

/** `playing` is the trial on the board. If it fails, the verdict begins with it. */
export function verdictOf(
  text: WriteText,
  challenge: Challenge,
  result: Report | Loss,
  playing: Trial | null,
): Verdict {
  if (typeof result === "string") {
    const [headline, advice] = text.losses[result];
    const grade = result === "crashed" ? "error" : "stopped";
    return { grade, headline, lines: advice ? [{ words: advice }] : [], faultLine: null };
  }
  const { shown, failure, work, tests, clues, slowness } = result;
  const asides = [
    ...(slowness ? speedTips(text, slowness, shown) : []),
    ...(shown || playing ? [] : [text.unplayed]),
  ].map((words) => ({ words }));
  const lead = [playing, failure, shown].find((trial) => trial?.fault) ?? failure;

  /** Which test it is, and where it went astray. */
  const pointers = (trial: Trial): Line[] => {
    const { remark } = trial;
    const place = isFailure(trial)
      ? [{ words: text.test(trial.number, tests, sizeOf(trial), trial.staging.piece) }]
      : [];
    if (remark) {
      const words = remarkSentence(text, challenge, remark);
      return [...place, { words, action: { label: text.showStep, trial } }];
    }
    const canShow = trial !== playing;
    return place.map((line) =>
      canShow ? { ...line, action: { label: text.playIt, trial } } : line,
    );
  };

  if (lead?.fault) {
    const { fault } = lead;
    const [headline, advice] = faultSentences(text, challenge, lead, fault);
    // A file that cannot be loaded fails on no case in particular.
    if (UNLOADED.includes(fault.kind))
      return {
        grade: "error",
        headline,
        lines: advice ? [{ words: advice }] : [],
        faultLine: lineOf(fault),
      };
    const kept = isFailure(lead) ? lead.kept : null;
    const lines: Line[] = [...(advice ? [{ words: advice }] : []), ...pointers(lead)];
    if (kept) lines.unshift({ words: text.leak(kept) });
    if (result.hasPassed) lines.push({ words: text.rightElsewhere(tests) });
    if (clues) lines.push(...clueSentences(text, clues).map((words) => ({ words })));
    if (failure?.fault && failure !== lead && areaOf(failure) < areaOf(lead)) {
      const words = text.smaller(sizeOf(failure), failure.table.start, failure.table.target);
      lines.push({ words, action: { label: text.playIt, trial: failure } });
    }
    return {
      grade: kept ? "wrong" : GRADES[fault.kind],
      headline: playing && lead !== playing ? text.elsewhere(sizeOf(lead), headline) : headline,
      lines: [...lines, ...asides],
      faultLine: lineOf(fault),
    };
  }
  const words = text.challenges[challenge];
  const sums = work?.rival ? [{ words: text.work(work.theirs, work.rival, words.rival) }] : [];
  if (!work?.isWasteful)
    return {
      grade: "right",
      headline: text.right(tests),
      lines: [...sums, ...asides],
      faultLine: null,
    };
  const lines = [...sums, ...(failure ? pointers(failure) : []), ...asides];
  return { grade: "wrong", headline: text.wasteful(words.rival), lines, faultLine: null };
}

function clueSentences({ clues }: WriteText, { fit, pattern }: Clues): string[] {
  if (fit) return [clues.fit(fit)];
  return pattern ? [clues.pattern(pattern)] : [];
}

/** Only what the code or the run shows, since the machine may be what is slow. */
export function speedTips(
  { speed }: WriteText,
  slowness: Slowness[],
  shown?: Trial | null,
): string[] {
  const asks = shown ? asksOf(shown.trace) : [];
  const squares = new Set(asks.map(({ square }) => square)).size;
  const again = asks.length > 2 * squares ? [speed.again(asks.length, squares)] : [];
  return [...slowness.map((each) => speed[each.kind](each)), ...again];
}

const sizeOf = ({ staging: { size } }: Trial): string =>
  size.includes("x") ? size.replace("x", "×") : `${size}×${size}`;

const areaOf = (trial: Trial): number =>
  sizeOf(trial)
    .split("×")
    .reduce((area, side) => area * Number(side), 1);

const lineOf = (fault: Fault): number | null =>
  fault.kind === "time" ? (fault.loop ?? fault.line) : "line" in fault ? fault.line : null;

function faultSentences(
  { faults, expected, habits }: WriteText,
  challenge: Challenge,
  { table: { start, target }, isGrid }: Trial,
  fault: Fault,
): [headline: string, advice?: string] {
  const ends = { start, target, byCost: usesCosts(challenge), isGrid };
  const line = lineOf(fault);
  switch (fault.kind) {
    case "answer":
      return [faults.answer(ends, fault.said, fault.truth)];
    case "long-path":
      return [faults.longPath(ends, fault.length, fault.truth)];
    case "off-path":
      return faults.offPath(ends, fault.item);
    case "ends":
      return faults.ends(ends, fault.first, fault.last);
    case "not-a-move":
      return [faults.notAMove(ends, fault.from, fault.to)];
    case "no-return":
      return [faults.noReturn, expected(ends)];
    case "wrong-type":
      return [faults.wrongType(ends, brief(fault.value)), expected(ends)];
    case "syntax": {
      const plain = plainSignFor(fault.words);
      return [faults.python(line, fault.words), plain && faults.plainSign(plain)];
    }
    case "exception": {
      const advice = fault.habit ? habits[fault.habit](start) : undefined;
      return [faults.python(line, fault.words), fault.lacks ? faults.lacks(fault.lacks) : advice];
    }
    case "not-a-square": {
      const value = brief(fault.value);
      const [headline, advice] = faults.notASquare(line, fault.method, value, start);
      return [headline, /^<\w*(function|method)>$/.test(value) ? faults.uncalled : advice];
    }
    case "time":
      return faults.time(line, fault.loop !== null, fault.seconds);
    default:
      return faults[fault.kind](line, isGrid ? "grid" : "board");
  }
}

/** What to type for a full-width sign, or a curly quote, that Python has refused. */
function plainSignFor(words: string): string | undefined {
  const sign = /invalid character '(.)'/.exec(words)?.[1]?.normalize("NFKC") ?? "";
  return /^[!-~]$/.test(sign) ? sign : PLAIN_SIGNS[sign];
}

function remarkSentence({ remarks }: WriteText, challenge: Challenge, remark: Remark): string {
  switch (remark.kind) {
    case "early":
      return remarks.early(remark, (priority) =>
        challenge === "astar" || challenge === "dijkstra"
          ? remarks[challenge](priority)
          : remarks.away(priority, remark.isInto),
      );
    case "half-layer":
      return remarks.halfLayer(remark);
    case "forwards":
      return remarks.forwards(remark);
    case "again":
      return remarks.again(remark);
    case "wraps":
      return remarks.wraps(remark);
    case "rejoins":
      return remarks.rejoins(remark);
  }
}

/** What a screen reader says of a step. */
export function stepSentence(text: WriteText, trial: Trial, number: number): string {
  const step = trial.trace.steps[number - 1];
  if (!step) return text.beforeSteps;
  const { line, ask } = step;
  const { steps, isWhole } = trial.trace;
  const deed = ask
    ? text.call(line, `board.${ask.isInto ? "moves_into" : "moves"}(${ask.square})`)
    : text.ran(line);
  const hasReturned = isWhole && number === steps.length && trial.returned !== null;
  return hasReturned ? `${deed} ${text.returns(trial.returned ?? "")}` : deed;
}
