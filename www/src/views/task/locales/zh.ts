import type { TaskText } from "./en.js";

export const zh: TaskText = {
  question: {
    route: (from, to) => `你能从 ${from} 走到 ${to} 吗？`,
    layers: (from, _to, layer) => `哪些格子距 ${from} ${layer} 步？`,
    queue: () => "BFS 接下来取出哪个格子？",
  },
  ask: {
    route: (here) => `选一个从 *${here}* 一步能到的格子，用尽量少的步数走到旗子。`,
    layers: (sources) => `选出从 *${sources}* 一步能到的所有新格子，顺序不限。`,
    queue: (last) => `BFS 刚取出 *${last}*。圆点正在排队，先发现的先取。`,
  },
  tip: {
    route: "点击要去的格子，或者把棋子拖过去。",
    layers: "还没有数字的格子才是新格子。",
    queue: "同时被发现的格子，先取哪个都可以。",
  },
  either: (names) => names.join(" 或 "),
  anyRinged: "带框的格子",
  not: (square) => `*不是 ${square}。*`,
  blocked: "它是障碍。",
  leg: (from, leg) => `从 ${from} 过不去：${leg} 蹩马腿。`,
  notAMove: (sources) => `从 ${sources} 一步到不了它。`,
  knight: "马走日：一个方向两格，另一个方向一格。",
  isStart: (square) => `${square} 是起点。`,
  discovered: (square, layer, from) => `${square} 已在第 ${layer} 层由 ${from} 发现。`,
  notDiscovered: "它不在队列里：已取出的格子都到不了它。",
  taken: "它已经取出过，BFS 每个格子只取一次。",
  tooEarly: (from, ahead) => `它由 ${from} 发现，但更早由 ${ahead} 发现的格子要先取。`,
  nudge: {
    route: (from, count) =>
      count ? `从 ${from} 到旗子还要 *${count} 步*。` : `从 ${from} 无法到达，请撤销。`,
    layers: (from, count) => `看看 *${from}*：它还能到 ${count} 个新格子。`,
    queue: (from) => `它是由 *${from}* 发现的格子。`,
  },
  show: (square) => `试试 *${square}*。`,
  right: (square) => `*${square}* 正确。`,
  moved: (square, count) => `第 ${count} 步：*${square}*。`,
  done: (from, to, count) => `从 ${from} 到 ${to} 需要 ${count} 步`,
  searched: (to, layer) => `*完成。*${to} 在第 ${layer} 层，不在更早的层，所以没有更短的路径。`,
  shortest: (count) => `*完成*，共 ${count} 步，没有更短的路径。`,
  longer: (count, fewest, wasted, square) =>
    `*完成*，共 ${count} 步，但 *${fewest} 步*就够了。第 ${wasted} 步走到 ${square}，是第一次没有靠近终点。`,
  progress: (done, all) => `${done} / ${all}`,
  record: { route: "你的路线", layers: "你的各层", queue: "已取出（按层）" },
  tally: (right, wrong, hints) => `对 ${right} · 错 ${wrong} · 提示 ${hints}`,
  undo: "撤销",
  hint: "提示",
  finishLayer: "完成这一层",
  watch: "看搜索怎么做",
  another: "再来一题",
};
