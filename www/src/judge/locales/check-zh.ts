import { grouped } from "../../locales/number.js";
import type { check as english } from "./check-en.js";
import { finding, headline } from "./findings-zh.js";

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
  headline: (verdict) => headline(verdict.headline),
  finding: (worded) => finding(worded.finding),
  counts: {
    right: "正确",
    wrong: "答案错误",
    malformed: "格式错误",
    missing: "缺少",
    misplaced: "位置不对",
  },
  yourLine: (line) => `第 ${grouped(line)} 行`,
  truth: "正确答案",
  watch: (start, target) => `观看 ${start} 到 ${target}`,
  noWay: "无路可走",
  tooLarge: "输出超过 64 MiB 的上限。",
};
