// Words about the board itself, and about a page that cannot show one.

import type { Language } from "./index.js";

const en = {
  showStart: "Show the start",
  showTarget: "Show the target",
  ringed: "ringed",
  arrowTo: (square: string) => `arrow to ${square}`,
  piece: "the piece is here",
  noPolicy:
    "This figure cannot draw here. The Content Security Policy must include lit-html in trusted-types.",
};

const zh: typeof en = {
  showStart: "显示起点",
  showTarget: "显示终点",
  ringed: "已圈出",
  arrowTo: (square) => `箭头指向 ${square}`,
  piece: "棋子在这里",
  noPolicy: "此图无法在这里绘制。内容安全策略的 trusted-types 须包含 lit-html。",
};

export const BOARD_TEXTS: Record<Language, typeof en> = { en, zh };
