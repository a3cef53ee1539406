import type {
  Edge,
  Finding,
  Fit,
  Headline,
  Misplaced,
  Misplacement,
  Move,
  Pattern,
  Reading,
  Slip,
} from "#judge";
import { grouped } from "../../../locales/number.js";
import type { en } from "./en.js";

const SLIPS: Record<Slip, string> = {
  singular: "“move”必须写成“moves”，只有一步时也是“1 knight moves.”",
  "no-full-stop": "缺少末尾的句点。",
  capitals: "只有“To”的 T 大写。",
  spacing: "空格不对。单词之间一个空格，别处不要有。",
  lookalike: "含有非 ASCII 字符，例如中文句号。",
  "extra-text": "答案前后有多余的内容。",
  wording: "句子必须形如“To get from e2 to e4 takes 2 knight moves.”",
  "run-together": "多个答案挤在一行，每个答案后都要换行。",
  "number-only": "只有数字，应形如“To get from e2 to e4 takes 2 knight moves.”",
  "bad-square": "格子在棋盘之外或是障碍，请按读入的原样输出。",
  input: "这是输入，不是程序对它的输出。",
  "too-long": "这一行超过 64 KiB 的上限。",
  "cut-short": "输出在一个答案的中间就结束了。",
  blank: "这是空行。评测机不接受答案之间的空行。",
  "not-an-answer": "这不是答案。评测机不接受提示语和调试输出。",
  "no-way-sentence": "无路可走时应写“There is no way to get from a1 to b2.”",
  "no-way-number": "无路可走时应写 -1。",
  sentence: "这是句子，应只写数字。",
  digits: "请只用普通数字，例如 2。",
  "several-numbers": "一行里有多个数，而一个答案只是一个数。",
  "byte-order-mark": "开头有字节顺序标记（BOM），评测机只接受纯 ASCII。",
  nul: "含有 NUL 字节，像是 UTF-16，评测机只接受纯 ASCII。",
};

const READINGS: Record<Reading, string> = {
  "only-first": "只回答了第一组。输入必须一直读到结束。",
  "last-twice":
    "多了一行：最后一组回答了两次。读入失败就应停止；while (!feof(stdin)) 会晚一组才发现。",
  "runs-on": "最后一组之后还在输出答案，像是循环没有发现输入已经结束。",
};

const MISPLACEMENTS: Record<Misplacement, (pair: string, due: string) => string> = {
  swapped: (pair, due) => `两个格子写反了。回答的是 ${pair}，而数据是 ${due}。`,
  misnamed: (pair, due) => `格子与数据不符。回答的是 ${pair}，而数据是 ${due}。`,
  repeated: (pair) => `答案重复了。${pair} 又回答了一次。`,
  extra: (pair) => `有多余的答案。数据里没有 ${pair}。`,
  reordered: (pair) => `答案的顺序与数据不同。这里还轮不到 ${pair}。`,
};

const onLines = (count: number, first: number): string =>
  count === 1
    ? `第 ${grouped(first)} 行：`
    : `从第 ${grouped(first)} 行起，共 ${grouped(count)} 行：`;

const EDGES: Record<Edge, string> = {
  left: "最左一列",
  right: "最右一列",
  bottom: "最下一行",
  top: "最上一行",
};

const along = (squares: number, back: string, forth: string): string =>
  squares === 0 ? "" : `向${squares < 0 ? back : forth} ${Math.abs(squares)} 格`;

const examples = (moves: Move[]): string =>
  moves.map(({ file, rank }) => along(rank, "下", "上") + along(file, "左", "右")).join("、");

function pattern(pattern: Pattern): string {
  switch (pattern.code) {
    case "constant":
      return `所有答案都是 ${pattern.moves}。`;
    case "one-too-few":
      return `${pattern.sparesSameSquare ? "起点与终点不同时，" : ""}答案总是少 1。`;
    case "one-too-many":
      return `${pattern.sparesSameSquare ? "起点与终点不同时，" : ""}答案总是多 1。`;
    case "same-square":
      return "只有起点与终点相同的数据出错，它们的答案是 0。";
    case "corner":
      return "只有角格与它斜对的邻格之间的数据出错。";
    case "unreachable":
      return "只有无路可走的数据出错。";
    case "no-way":
      return `有 ${grouped(pattern.lines)} 个答案是负数（如 -1）或不是数字，但其实有路可走。`;
    case "too-long":
      return "错误的答案都偏大。";
    case "too-short":
      return "错误的答案都偏小。";
  }
}

function faults(fit: Fit): string {
  if (fit.code === "no-walls") return "没有任何障碍。";
  if (fit.code === "no-leg") return "不会蹩马腿。";
  if (fit.code === "transposed") return "把行和列弄反了。";
  if (fit.code === "no-costs") return "每一步的代价都是 1。";
  if (fit.code === "first-start") return `不论哪一组，都从第一组的起点 ${fit.start} 算起。`;
  const { missingMoves, falseMoves, lostEdges, isBoardLarger } = fit;
  const edges = lostEdges.map((edge) => EDGES[edge]);
  const all = [
    missingMoves.length > 0 && `少了 ${missingMoves.length} 种走法：${examples(missingMoves)}。`,
    falseMoves.length > 0 && `有棋子不能走的走法：${examples(falseMoves)}。`,
    edges.length > 0 && `棋盘太小：边界判断漏掉了${edges.join("和")}。`,
    isBoardLarger && "棋盘太大：棋子可以走出边界。",
  ];
  return all.filter(Boolean).join("");
}

function outOfOrder({ kind, line, pair }: Misplaced): string {
  if (kind === "swapped") return "如果输入就是我们的数据，那么起点和终点写反了。";
  if (kind === "repeated") return `第 ${grouped(line)} 行再次回答了 ${pair.join(" ")}。`;
  return `从第 ${grouped(line)} 行起，顺序与我们的数据不同。`;
}

function headline({ standing, right }: Headline): string {
  return {
    accepted: "每一行都正确。",
    partial: `这 ${grouped(right)} 个答案都正确，其余各组没有测试。`,
    unordered: "无法确认：各组有重复，或顺序与数据不同。",
    rejected: "评测机不会接受这份输出。",
    empty: "没有可检查的行。",
  }[standing];
}

function finding(it: Finding): string {
  switch (it.code) {
    case "wrong": {
      const title = `${it.isFirst ? "最先" : "最简单的"}出错数据（第 ${grouped(it.answer.quote.line)} 行）`;
      return it.mayBeRightAlone
        ? `${title}\n如果是前面的数据影响了它，单独运行时可能正确。`
        : title;
    }
    case "endless":
      return `输出超过 64 MiB 的上限，其余部分没有读取。${it.mayRunOn ? "如果最后一组被反复回答，就是循环没有发现输入已经结束：那时 scanf 返回 -1，而 -1 为真。" : ""}`;
    case "no-output":
      return `如果调试用的 freopen 没有删掉，输入或输出会被重定向到文件。输入的开头${it.hasCount ? "是" : "没有"}数据组数。`;
    case "reading":
      return READINGS[it.reading];
    case "miscount":
      return `${grouped(it.cases)} 组数据却有 ${grouped(it.answers)} 个答案。单独的数字看不出属于哪一组，所以从某一行起可能对错了位置。`;
    case "gap":
      return `最先没有作答的是第 ${grouped(it.first.place + 1)} 组：${it.first.pair.join(" ")}。`;
    case "misplaced": {
      const { kind, lines, line, pair, due } = it.misplaced;
      return onLines(lines, line) + MISPLACEMENTS[kind](pair.join(" "), due?.join(" ") ?? "");
    }
    case "fit":
      return `线索：${it.fit.code === "transposed" ? "在正方形的棋盘上，" : ""}所有答案都与这样的搜索相同：${faults(it.fit)}别的错误也可能得出同样的答案。`;
    case "pattern":
      return pattern(it.pattern);
    case "slip":
      return onLines(it.count.lines, it.count.first.line) + SLIPS[it.count.slip];
    case "title":
      return `第 ${grouped(it.quote.line)} 行视为标题，已跳过。`;
    case "stray-space":
      return `行首、行尾或输出首尾的空白（最早在第 ${grouped(it.line)} 行）在这里不算错，但评测机可能不接受。`;
    case "out-of-order":
      return outOfOrder(it.misplaced);
    case "sample":
      return `这个结论来自抽样：棋盘共有 ${grouped(it.pairs)} 对格子，只测了 ${grouped(it.cases)} 组。程序在别的格子上仍可能出错。`;
    case "unknown-input":
      return "只看输出无法知道程序读入了什么。";
  }
}

export const zh: typeof en = {
  headline: (verdict) => headline(verdict.headline),
  finding: (worded) => finding(worded.finding),
};
