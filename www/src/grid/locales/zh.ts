import type { en } from "./en.js";

export const zh: typeof en = {
  title: "粘贴网格",
  grid: "网格",
  forms:
    "可以是由 0 和 1 组成的行；由 # 和点组成的迷宫，S 是起点，T 是终点；或用最大到 9 的数字表示代价，0 是障碍。",
  walls: (digit) => `${digit} 是障碍`,
  apply: "放到棋盘上",
  read: (files, ranks) => `棋盘已换成你的 ${files}×${ranks} 网格。`,
  fourWay: "改为四方向",
};
