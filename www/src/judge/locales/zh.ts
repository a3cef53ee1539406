import type { Cause, Fault } from "#judge";
import { grouped } from "../../locales/number.js";
import { check } from "./check-zh.js";
import type { en } from "./en.js";
import { log } from "./log-zh.js";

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
      return "无法识别这种格式。支持的格式有：每行两个格子（如 e2 e4）；POJ 1915（先是组数，然后每组依次为边长、起点和终点，都是数字）；地图（由 . # K T 组成的各行）。要求一个格子到其他所有格子的步数，请运行 knight-moves distances。";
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
      return `超出棋盘：边长为 ${cause.side} 时，坐标从 ${cause.lowest} 到 ${cause.lowest + cause.side - 1}。${cause.mayCountFromOne ? "如果坐标从 1 开始，请在输入框下方选择。" : ""}`;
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
    case "garbled-row":
      return "这一行可能有格子无法辨认。";
  }
}

export const zh: typeof en = {
  tabs: { answers: "求答案", check: "检查我的程序", log: "检查我的日志" },
  moves: (count) => `${grouped(count)} 步`,
  cause,
  coordinates: {
    label: "坐标",
    systems: {
      xy0: "(x, y)，从 0 开始",
      xy1: "(x, y)，从 1 开始",
      rc0: "(行, 列)，从 0 开始",
      rc1: "(行, 列)，从 1 开始",
      yx0: "(y, x)，从 0 开始",
      yx1: "(y, x)，从 1 开始",
      centred: "(x, y)，以中心为原点",
    },
  },
  source: {
    choose: "选择文件",
    clear: "清空",
    remove: "移除",
    longPaste: "粘贴的文本（太长，无法在此编辑）",
    bytes: (count) => `${grouped(count)} 字节`,
    reading: "正在读取",
    pasteAgain: "再次粘贴即可替换",
    encoding: "编码",
    usualEncoding: "UTF-8 或带 BOM 的 UTF-16",
    garbled: "有些字节无法解码，请选择文件的编码。",
    tooLarge: (name) => `“${name}”超过 64 MiB 的上限。`,
    unreadable: (name) => `无法读取“${name}”。它可能是文件夹，或在选择后有改动，请重新选择。`,
  },
  answers: {
    input: "粘贴题目的输入，或拖入文件",
    format: "格式",
    formats: { any: "自动识别格式", pairs: "每行两个格子", poj1915: "POJ 1915", map: "地图" },
    empty: "支持以下格式，点击即可试用。",
    samples: {
      pairs: "UVa 439、POJ 2243、HDU 1372 和 SPOJ NAKANJ 的格式。",
      poj1915: "先是组数，然后每组依次为边长、起点和终点，都是数字。",
      map: "点是空格子，# 或 * 是障碍，K 是起点，H 或 T 是终点。",
    },
    summary: (cases, doubts) =>
      `已求出 ${grouped(cases)} 组${doubts ? `，有 ${grouped(doubts)} 处错误` : ""}。${cases ? "点击一行即可观看。" : ""}`,
    usualCoordinates: "同 POJ 1915，从 0 开始",
    noZero: "坐标是按从 0 开始读入的，但其中没有 0。如果它们从 1 开始，请在输入框下方选择。",
    unlisted: (count) => `另有 ${grouped(count)} 条消息未显示。`,
    targetBlocked: "终点（左上角）是障碍。",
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
  check,
  log,
};
