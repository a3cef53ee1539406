import type { Pattern } from "#judge";
import { grouped } from "../../locales/number.js";
import type { check as english } from "./check-en.js";

const examples = (moves: [string, string][]): string =>
  moves.map(([from, to]) => `${from} 到 ${to}`).join("、");

function pattern(pattern: Pattern): string {
  switch (pattern.code) {
    case "constant":
      return `所有答案都是 ${pattern.moves}。`;
    case "one-too-few":
      return "起点与终点不同时，答案总是少 1。";
    case "one-too-many":
      return "起点与终点不同时，答案总是多 1。";
    case "same-square":
      return "只有起点与终点相同的数据出错，它们的答案是 0。";
    case "no-way":
      return `有 ${grouped(pattern.lines)} 个答案是负数（如 -1）或“无法到达”。马能走到这个棋盘的每一格，所以搜索一定能找到终点。`;
    case "too-long":
      return "错误的答案都偏大。";
    case "too-short":
      return "错误的答案都偏小。";
  }
}

export const check: typeof english = {
  steps: { download: "1. 选择输入", paste: "2. 粘贴输出", read: "3. 查看结果" },
  download: "下载全部 4,096 组数据",
  input: "程序读入的数据",
  inputs: { unknown: "输入：未指明", all: "输入：全部数据", own: "输入：我的数据" },
  run: "用它运行你的 UVa 439 程序：",
  cases: "程序读入的各组数据",
  noCases: "请给出你的数据，每行两个格子。",
  badCase: (line) => `请先改正数据的第 ${grouped(line)} 行，才能评测。`,
  tooManyCases: "本页最多评测 500,000 组数据。",
  output: "粘贴程序的输出，或拖入文件",
  empty: "这里会显示最简单的出错数据，以及评测机不接受的地方。",
  standings: {
    accepted: "每一行都正确。",
    partial: "",
    unordered: "无法确认：各组有重复，或顺序与下载的数据不同。",
    rejected: "评测机不会接受这份输出。",
    empty: "没有可检查的行。",
  },
  counts: {
    right: "正确",
    wrong: "答案错误",
    malformed: "格式错误",
    missing: "缺少",
    misplaced: "位置不对",
  },
  unanswered: ({ missing, cases }) =>
    `${grouped(cases)} 组数据中有 ${grouped(missing)} 组没有作答。`,
  firstUnanswered: ({ place, pair }) =>
    `最先没有作答的是第 ${grouped(place + 1)} 组：${pair.join(" ")}。`,
  noOutput: "如果调试用的 freopen 没有删掉，输入或输出会被重定向到文件。",
  endless:
    "输出超过 64 MiB 的上限。如果程序停不下来，请检查读入的循环：输入结束时 scanf 返回 -1，而 -1 为真。",
  readings: {
    "only-first": "只回答了第一组。输入必须一直读到结束。",
    "last-twice":
      "多了一行：最后一组回答了两次。读入失败就应停止；while (!feof(stdin)) 会晚一组才发现。",
    "runs-on": "最后一组之后还在输出答案，说明循环没有发现输入已经结束。",
  },
  misplaced: {
    swapped: (pair, due) => `两个格子写反了。回答的是 ${pair}，而数据是 ${due}。`,
    misnamed: (pair, due) => `格子与数据不符。回答的是 ${pair}，而数据是 ${due}。`,
    repeated: (pair) => `答案重复了。${pair} 又回答了一次。`,
    extra: (pair) => `有多余的答案。数据里没有 ${pair}。`,
    reordered: (pair) => `答案的顺序与数据不同。这里还轮不到 ${pair}。`,
  },
  fit: {
    lead: "全部 4,096 个答案与带有下面错误的搜索完全一致：",
    firstStart: (start) => `不论哪一组，都从第一组的起点 ${start} 算起。`,
    missingMoves: (moves) => `少了 ${moves.length} 种走法：${examples(moves)}。`,
    falseMoves: (moves) => `有马不能走的走法：${examples(moves)}。`,
    smallBoard: (edges) =>
      `棋盘太小：边界判断漏掉了${edges.map((edge) => (/\d/.test(edge) ? `第 ${edge} 行` : ` ${edge} 列`)).join("和")}。`,
    largeBoard: "棋盘太大：边界判断允许马走出棋盘。",
  },
  pattern,
  simplest: "最简单的出错数据",
  tryAlone: "请单独运行这一组。如果那时正确，就是前面的数据影响了它。",
  yourLine: (line) => `第 ${grouped(line)} 行`,
  truth: "正确答案",
  watch: (start, target) => `观看 ${start} 到 ${target}`,
  onLines: (count, first) =>
    count === 1
      ? `第 ${grouped(first)} 行：`
      : `从第 ${grouped(first)} 行起，共 ${grouped(count)} 行：`,
  slips: {
    singular: "“move”必须写成“moves”，只有一步时也是“1 knight moves.”",
    "no-full-stop": "缺少末尾的句点。",
    capitals: "只有“To”的 T 大写。",
    spacing: "空格不对。单词之间一个空格，别处不要有。",
    lookalike: "含有非 ASCII 字符，例如中文句号。",
    "extra-text": "句子前后有多余的内容。",
    wording: "句子必须形如“To get from e2 to e4 takes 2 knight moves.”",
    "run-together": "多个答案挤在一行，每个答案后都要换行。",
    "number-only": "只有数字，应形如“To get from e2 to e4 takes 2 knight moves.”",
    "bad-square": "格子不在 a1 到 h8 之间，请按读入的原样输出。",
    input: "这是输入，请粘贴程序对它的输出。",
    "too-long": "这一行超过 64 KiB 的上限。",
    "cut-short": "输出在一个答案的中间就结束了。",
    blank: "这是空行。评测机不接受答案之间的空行。",
    "not-an-answer": "这不是答案。评测机不接受提示语和调试输出。",
  },
  notes: {
    title: (line) => `第 ${grouped(line)} 行视为标题，已跳过。`,
    straySpace: (line) =>
      `空行和行首、行尾的空格（最早在第 ${grouped(line)} 行）在这里不算错，但评测机可能不接受。`,
    outOfOrder: ({ kind, line, pair }) => {
      if (kind === "swapped") return "如果输入就是下载的数据，那么起点和终点写反了。";
      if (kind === "reordered") return `从第 ${grouped(line)} 行起，顺序与下载的数据不同。`;
      return `第 ${grouped(line)} 行再次回答了 ${pair.join(" ")}。`;
    },
    noInput: "只看输出无法知道程序读入了什么。要得到评测机的结论，请在第 1 步指明输入。",
  },
};
