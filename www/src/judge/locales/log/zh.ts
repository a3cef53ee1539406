import { squareNamed } from "#core";
import type { BadStep, Depths, Repeat, Reviewed, Side } from "#judge";
import { labelOf } from "../../../engine/square.js";
import { grouped } from "../../../locales/number.js";
import type { en } from "./en.js";

const ENDS: Record<Side, string> = { start: "起点", target: "终点" };
const MOST_NAMED = 8;
const PRINT_STATEMENT =
  '请在每个格子出队时把它单独打印成一行，如 print(x, y) 或 printf("%d %d\\n", x, y)；打印 b3 这样的名字也可以。';
const DEPTH_NOTES: Partial<Record<Depths, string>> = {
  "from-one": "日志的深度从 1 开始，所以都比步数多 1。",
  "not-checked": "格子旁的数字不能确定是深度，所以没有检查。要检查深度，请打印成 depth=2 这样。",
};

/** How the log speaks of its squares and sides. */
interface Names {
  name(square: string): string;
  isBidirectional: boolean;
}

const namesOf = ({ report: { coordinates, isBidirectional }, files, ranks }: Reviewed): Names => ({
  name: (square) => labelOf(squareNamed(square), { coordinates, files, ranks }),
  isBidirectional,
});

function anyOf({ name }: Names, squares: string[]): string {
  const ending = squares.length > MOST_NAMED ? " 或同一层的其他格子" : " 之一";
  return squares.slice(0, MOST_NAMED).map(name).join("、") + (squares.length > 1 ? ending : "");
}

function repeat({ name }: Names, cause: Repeat, side: Side): string {
  switch (cause.kind) {
    case "unknown":
      return "";
    case "start-unmarked":
      return `${ENDS[side]}没有标记，所以 ${name(cause.from)} 又让它入队了。`;
    case "two-parents":
      return `${cause.parents.map(name).join(" 和 ")} 都能走到它，所以必须在入队时就标记。`;
    case "two-prints":
      return "这两行的写法不同，请检查是否只在一处打印格子。";
  }
}

function flaw(log: Names, { flaw, name, side, text, line, expected }: BadStep): string {
  const by = log.isBidirectional ? `${ENDS[side]}一侧` : "";
  switch (flaw.kind) {
    case "unreadable":
      return `无法把“${text}”读成一个格子。`;
    case "needs-coordinates":
      return `要读入 ${name}，请先选择坐标。`;
    case "wrong-first":
      return `${by || "日志"}应从${ENDS[side]} ${anyOf(log, expected)} 开始，而不是 ${name}。`;
    case "off-board":
      return `${name} 不在棋盘上。`;
    case "blocked":
      return `${name} 是障碍。`;
    case "not-a-move":
      return `从${by}已取出的格子都不能一步走到 ${name}。${flaw.leg ? `从 ${log.name(flaw.leg[0])} 走会被 ${log.name(flaw.leg[1])} 蹩马腿。` : ""}`;
    case "twice":
      return `${name} 被${by}取出了两次${flaw.firstLine === line ? "" : `，第一次在第 ${grouped(flaw.firstLine)} 行`}。${repeat(log, flaw.cause, side)}`;
    case "too-early":
      return `${name} 取出得太早：${log.name(flaw.waiting)} 还在排队${flaw.fitsStack ? "，就像把队列写成了栈" : ""}。`;
    case "wrong-depth":
      return `${name} 的深度是 ${flaw.right}，不是 ${flaw.given}${flaw.parent ? `：它是从 ${log.name(flaw.parent)} 发现的` : ""}。`;
    case "mid-layer":
      return `一层还没结束就换边了：另一侧尚未取完第 ${flaw.layer} 层，${by}就取出了 ${name}。`;
  }
}

function advice(log: Names, { flaw, expected }: BadStep): string[] {
  if (flaw.kind === "unreadable") return [PRINT_STATEMENT];
  if (flaw.kind === "needs-coordinates" || flaw.kind === "wrong-first") return [];
  if (flaw.kind === "wrong-depth")
    return flaw.isNamed ? [] : ["如果这个数不是深度，请在它前面打印名称，如 size=5。"];
  const lines = [
    expected.length > 0 ? `这里本应取出 ${anyOf(log, expected)}。` : "队列已空，日志本应到此结束。",
  ];
  if (flaw.kind === "twice" && flaw.cause.kind === "two-parents" && flaw.cause.isOnlyWaste)
    lines.push("去掉重复的格子后，日志没有错：这本身只是多做了工作，答案仍然正确。");
  if (flaw.kind === "too-early" && flaw.untried.length > 0) {
    const moves = flaw.untried.map((move) => `(${move})`).join("、");
    lines.push(`整个顺序${flaw.fitsStack ? "也" : ""}符合一个从不尝试走法 ${moves} 的 BFS。`);
  }
  return lines;
}

function verdictLines(log: Reviewed): string[] {
  const { verdict, isBidirectional, depths } = log.report;
  const names = namesOf(log);
  switch (verdict.kind) {
    case "right":
      return [
        `这是正确的${isBidirectional ? "双向" : ""} BFS：共取出 ${grouped(log.steps)} 格${depths.startsWith("from") ? "，深度也正确" : ""}。`,
        verdict.moves === null
          ? "队列已空，所以无法到达终点。"
          : `从起点到终点要 ${grouped(verdict.moves)} 步。`,
      ];
    case "ends-early":
      return [
        `到目前为止都正确，但日志在${isBidirectional ? "两侧相遇" : "发现终点"}之前就结束了。`,
        `接下来可以取出 ${anyOf(names, verdict.expected)}。`,
      ];
    case "wrong": {
      const step = verdict.line === log.steps + 1 ? "" : `，第 ${grouped(log.steps + 1)} 格`;
      return [
        `第 ${grouped(verdict.line)} 行${step}：${flaw(names, verdict)}`,
        ...advice(names, verdict),
      ];
    }
    case "no-squares":
      return ["日志里没有格子。", PRINT_STATEMENT];
    case "too-long":
      return ["日志太长。"];
  }
}

export const zh: typeof en = {
  findings(log) {
    const other = log.report.otherSystem;
    if (!other) return verdictLines(log);
    const outcome = other.isLegal ? "这份日志就没有错" : `前 ${grouped(other.steps)} 格是正确的`;
    return [...verdictLines(log), `如果按坐标 ${other.coordinates} 来读，${outcome}。`];
  },
  notes(log) {
    const { verdict, overtaking, depths, skipped } = log.report;
    const { name } = namesOf(log);
    const order =
      overtaking &&
      verdict.kind !== "wrong" &&
      `它逐层进行，但不是队列的顺序：${name(overtaking.square)} 排在更早发现的 ${name(overtaking.waiting)} 之前。这不影响答案。`;
    const passed = skipped > 0 && `跳过了 ${grouped(skipped)} 行无关的内容。`;
    return [order, DEPTH_NOTES[depths], passed].filter((note) => typeof note === "string");
  },
};
