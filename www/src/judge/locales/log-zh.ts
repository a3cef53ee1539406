import type { BadStep, Repeat, Side } from "#judge";
import { grouped } from "../../locales/number.js";
import type { Reviewed } from "../review.js";
import type { log as english } from "./log-en.js";

const ENDS: Record<Side, string> = { start: "起点", target: "终点" };

const anyOf = ({ name }: Reviewed, squares: string[]): string =>
  squares.map(name).join("、") + (squares.length > 1 ? " 之一" : "");

function repeat({ name }: Reviewed, cause: Repeat, side: Side): string {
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

function flaw(log: Reviewed, { flaw, name, side, text, line, expected }: BadStep): string {
  const by = log.report.isBidirectional ? `${ENDS[side]}一侧` : "";
  switch (flaw.kind) {
    case "unreadable":
      return `读不懂“${text}”。请每行打印一个格子（可附带所在的一侧和深度），或只把格子打印在同一行。`;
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

export const log: typeof english = {
  from: "起点",
  to: "终点",
  size: "大小",
  piece: "棋子",
  blocked: "障碍",
  board: "其他棋盘或棋子",
  chess: "国际象棋记法",
  input: "粘贴你的搜索依次从队列取出的格子",
  found: "你的搜索",
  empty:
    "加一条语句，在每个格子出队时打印它（可以带上深度）。这里会指出第一处不符合 BFS 的地方，并把你的搜索播放到那里。",
  sample: "试试一份有错的日志",
  right: ({ steps, report: { isBidirectional, hasDepths } }) =>
    `这是正确的${isBidirectional ? "双向" : ""} BFS：共取出 ${grouped(steps.length)} 格${hasDepths ? "，深度也正确" : ""}。`,
  answer: (moves) =>
    moves === null ? "队列已空，所以无法到达终点。" : `从起点到终点要 ${grouped(moves)} 步。`,
  endsEarly: ({ isBidirectional }) =>
    `到目前为止都正确，但日志在${isBidirectional ? "两侧相遇" : "发现终点"}之前就结束了。`,
  couldCome: (log, squares) => `接下来可以取出 ${anyOf(log, squares)}。`,
  noSquares: "日志里没有格子。请每行打印一个，如 b3 或 (1,2)。",
  tooLong: "本页最多读取 128 KiB 的日志。更长的请用 knight-moves check --log。",
  place: (line, step) =>
    `第 ${grouped(line)} 行${line === step ? "" : `，第 ${grouped(step)} 格`}：`,
  flaw,
  shouldCome: (log, squares) =>
    squares.length > 0 ? `这里本应取出 ${anyOf(log, squares)}。` : "队列已空，日志本应到此结束。",
  untried: (moves, fitsStack) =>
    `整个顺序${fitsStack ? "也" : ""}符合一个从不尝试走法 ${moves.join("、")} 的 BFS。`,
  legalUnder: (system) => `如果按“${system}”来读，这份日志就没有错。`,
  betterUnder: (system, steps) => `如果按“${system}”来读，前 ${grouped(steps)} 格是正确的。`,
  readSo: "就这样读",
  countsFromOne: "日志的深度从 1 开始，所以都比步数多 1。",
  skipped: (lines) => `跳过了 ${grouped(lines)} 行无关的内容。`,
  play: "播放你的搜索",
  pause: "暂停",
  step: "你的搜索的帧",
  taken: (line, square, depth) => `第 ${grouped(line)} 行：${square}，深度 ${depth}。`,
  badStep: (line, square) => `第 ${grouped(line)} 行：错在 ${square}。`,
  ringed: "圆圈标出接下来可以取出的格子。",
};
