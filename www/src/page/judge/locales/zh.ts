import type { Cause, Fault } from "#core";
import { grouped } from "../../../locales/number.js";
import type { JudgeText } from "./index.js";

function fault({ code, part, limit }: Fault): string {
  if (code === "off-board") return `${part} 不在 ${limit} 的棋盘上。`;
  if (code === "size-limit") return `边长 ${part} 不在 1 到 ${limit} 之间。`;
  return `“${part}”不是格子，请写列和行，如 e2。`;
}

function cause(cause: Cause): string {
  switch (cause.code) {
    case "value":
      return fault(cause.fault);
    case "too-long":
      return "这一行超过 64 KiB 的上限。";
    case "no-format":
      return "应为两个格子（如 e2 e4）、数据组数，或地图的一行。";
    case "no-case":
      return "后面没有数据。一组数据是两个格子，如 e2 e4。";
    case "own-board":
      return "这种输入自带棋盘。";
    case "count":
      return `组数与实际读到的 ${grouped(cause.read)} 组不符。`;
    case "square-count":
      return `一组数据应有两个格子，这里有 ${cause.found} 个。`;
    case "is-answer":
      return "这是输出，不是输入。请用“检查我的程序”。";
    case "not-a-number":
      return `“${cause.part}”不是非负整数。`;
    case "expected-side":
      return "这里应为棋盘边长。POJ 1915 的输入先是组数，然后每组依次为边长、起点和终点。";
    case "expected-coordinates":
      return "这里应为表示格子的两个数，如 0 7。";
    case "incomplete":
      return "从这里开始的一组数据不足五个数：边长一个，起点和终点各两个。";
    case "coordinate":
      return `超出棋盘：边长为 ${cause.side} 时，坐标从 0 到 ${cause.side - 1}。`;
    case "map-symbol":
      return `第 ${cause.column} 列的“${cause.symbol}”无效，可用 .（空格子）、# 或 *（障碍）、K（起点）、H 或 T（终点）。`;
    case "ragged":
      return `这一行有 ${cause.found} 格，而地图的第一行有 ${cause.expected} 格。`;
    case "dimensions":
      return `尺寸与地图不符：地图宽 ${cause.files}、高 ${cause.ranks}。`;
    case "no-map":
      return "这像是地图的尺寸，但后面没有地图。";
    case "no-start":
      return "从这里开始的地图没有马，请用 K 标出起点。";
    case "second-start":
      return `出现了第二个马，第一个在第 ${cause.first} 行。`;
    case "second-target":
      return `出现了第二个终点，第一个在第 ${cause.first} 行。`;
    case "corner-blocked":
      return "没有 H 或 T 时终点是左上角，但那里是障碍。";
  }
}

export const zh: JudgeText = {
  tabs: { answers: "求答案", check: "检查我的程序" },
  moves: (count) => `${grouped(count)} 步`,
  cause,
  source: {
    choose: "选择文件",
    clear: "清空",
    remove: "移除",
    longPaste: "粘贴的文本（太长，无法在此编辑）",
    bytes: (count) => `${grouped(count)} 字节`,
    reading: "正在读取",
    unreadable: (name) => `无法读取“${name}”。它可能是文件夹，或在选择后有改动，请重新选择。`,
  },
  answers: {
    input: "粘贴题目的输入，或拖入文件",
    format: "格式",
    formats: { any: "自动识别格式", pairs: "每行两个格子", poj1915: "POJ 1915", map: "地图" },
    empty: "支持以下格式，点击即可试用。",
    samples: {
      pairs: "UVa 439、POJ 2243、HDU 1372 和 SPOJ NAKANJ 的格式。",
      poj1915: "先是组数，然后每组依次为边长、起点和终点，坐标从 0 开始。",
      map: "点是空格子，# 或 * 是障碍，K 是起点，H 或 T 是终点。",
    },
    summary: (cases, doubts) =>
      `已求出 ${grouped(cases)} 组${doubts ? `，有 ${grouped(doubts)} 处错误` : ""}。${cases ? "点击一行即可观看。" : ""}`,
    isOnBoard: "地图已放到棋盘上。",
    cutShort: (rows) => `只读取了前 ${grouped(rows)} 条。命令行工具 knight-moves 不限数量。`,
    download: "下载答案",
    downloadPlain: "只下载步数",
    onlyDoubts: "只看错误",
    previous: "上一页",
    next: "下一页",
    page: "页码",
    rows: "答案",
    line: "行",
    title: "视为标题，已跳过",
    noWay: "无法到达",
    tooIntricate: "这张地图的零散障碍太多，无法放到棋盘上。",
  },
  check: {
    steps: { download: "1. 下载输入", paste: "2. 粘贴输出", read: "3. 查看结果" },
    download: "下载全部 4,096 组数据",
    run: "用它运行你的 UVa 439 程序：",
    output: "粘贴程序的输出，或拖入文件",
    empty: "这里会显示最简单的出错数据，以及评测机不接受的地方。",
    noLines: "没有可检查的行。",
    passes: "每一行都正确。",
    fails: "评测机不会接受这份输出。",
    counts: { right: "正确", wrong: "答案错误", malformed: "格式错误", missing: "缺少" },
    unanswered: (count) => `4,096 组数据中有 ${grouped(count)} 组没有作答。`,
    simplest: "最简单的出错数据",
    before: "它的前一组：请把两组连着运行",
    yourLine: (line) => `第 ${grouped(line)} 行`,
    truth: "正确答案",
    watch: (start, target) => `观看 ${start} 到 ${target}`,
    onLines: (count, first) =>
      count === 1
        ? `第 ${grouped(first)} 行：`
        : `从第 ${grouped(first)} 行起，共 ${grouped(count)} 行：`,
    patterns: {
      "one-too-few": "总是少 1。走到终点的最后一步算进去了吗？",
      "one-too-many": "总是多 1。要数步数而不是格子数：起点是 0。",
      "not-cleared": "第一组正确，后面的出错。多半是两组数据之间没有清空标记或队列。",
      "same-square": "只有起点与终点相同的数据出错，它们的答案是 0。",
      "too-long": "错误的答案都偏大。八种走法写全了吗？是先取出最早入队的格子吗？",
      "too-short": "错误的答案都偏小。会不会走出了棋盘，或入队时深度写错了？",
    },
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
      "not-an-answer": "这不是答案。评测机不接受提示语和调试输出。",
    },
    notes: {
      title: (line) => `第 ${grouped(line)} 行视为标题，已跳过。`,
      straySpace: (line) =>
        `空行和行首、行尾的空格（最早在第 ${grouped(line)} 行）在这里不算错，但评测机可能不接受。`,
      repeated: (line) =>
        `第 ${grouped(line)} 行重复回答了一组数据。输入结束后循环是否多执行了一次？`,
      reordered: "各组的顺序与输入不同。起点和终点是否写反了？",
    },
  },
};
