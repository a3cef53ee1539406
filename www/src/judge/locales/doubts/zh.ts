import type { Cause, Unwritable } from "#judge";
import { zh as faults } from "../../../locales/faults/zh.js";
import { grouped } from "../../../locales/number.js";
import type { en } from "./en.js";

/** A line's fault is worded as an option's would be. */
const NO_OPTION = { option: "", value: "", cause: "" };

const UNWRITABLE: Record<Unwritable["code"], string> = {
  blocked: "这种格式无法表示障碍。",
  costs: "这种格式无法表示代价。",
  "not-square": "POJ 1915 的棋盘必须是正方形。",
  "no-room": "空格子太少。",
};

function cause(cause: Cause): string {
  switch (cause.code) {
    case "value":
      return faults.refusal(Object.assign(new Error(), cause.fault, NO_OPTION));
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
      return "这是输出，不是输入。";
    case "not-a-number":
      return `“${cause.part}”不是非负整数。`;
    case "expected-side":
      return "这里应为棋盘边长。POJ 1915 的输入先是组数，然后每组依次为边长、起点和终点。";
    case "expected-coordinates":
      return "这里应为表示格子的两个数，如 0 7。";
    case "incomplete":
      return "从这里开始的一组数据不足五个数：边长一个，起点和终点各两个。";
    case "coordinate":
      return `超出棋盘：边长为 ${cause.side} 时，坐标从 ${cause.lowest} 到 ${cause.lowest + cause.side - 1}。`;
    case "no-map":
      return "这像是地图的尺寸，但后面没有地图。";
    case "after-map":
      return "这不是上面那张地图的一行。";
    case "no-start":
      return "从这里开始的地图没有起点，请用 K 或 S 标出。";
    case "no-target":
      return "从这里开始的地图没有终点，请用 T 标出。";
    case "open-quote":
      return "从这里开始的单元格缺少右引号。";
    case "undecodable":
      return "无法读取这一行。";
  }
}

export const zh: typeof en = {
  doubt: (doubt) => cause(doubt.cause),
  unwritable: ({ code }) => UNWRITABLE[code],
};
