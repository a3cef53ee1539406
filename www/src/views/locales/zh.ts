import { grouped } from "../../locales/number.js";
import type { ViewText } from "./en.js";

const moves = (count: number): string => `${grouped(count)} 步`;

export const zh: ViewText = {
  board: (files, ranks) => `棋盘，${files} 列 ${ranks} 行`,
  looks: ["", "障碍", "前沿", "已访问", "终点侧前沿", "终点侧已访问", "在路径上", ""],
  mistake: "错误",
  controls: {
    play: "播放",
    pause: "暂停",
    next: "下一帧",
    previous: "上一帧",
    restart: "回到开头",
    end: "跳到结尾",
    timeline: "进度",
    pace: "节奏",
    grain: "每帧播放",
    speed: "速度",
    usualSpeed: "自动速度",
    perSecond: (speed) => `${grouped(speed)} 帧/秒`,
    reset: "重置",
    done: "完成",
    cancel: "取消",
    dismiss: "关闭提示",
    working: "计算中…",
  },
  grains: { move: "走法", square: "格子", layer: "层" },
  zoom: {
    in: "放大",
    out: "缩小",
    fit: "整个棋盘",
    left: "左移",
    right: "右移",
    up: "上移",
    down: "下移",
    square: "跳到格子",
    start: "显示起点",
    target: "显示终点",
  },
  settings: {
    algorithm: "算法",
    more: "更多",
    mistakes: "常见错误",
    bound: "上界",
    weight: "权重",
    dequeued: "终点出队时才停止",
  },
  pieces: { knight: "马", horse: "马", king: "王", camel: "骆驼", zebra: "斑马", other: "棋子" },
  prompts: {
    both: (piece) => `拖动${piece}或旗子，或者依次点两个格子。`,
    from: (piece) => `拖动${piece}，或者点另一个格子。`,
    to: () => "再点一个格子，放下旗子。",
    heavy: (square, cost) => `落在 ${square} 的代价是 ${cost}。`,
    part: (files, ranks) => `这里只是 ${files}×${ranks} 棋盘的一部分。`,
    noPairs: "这个棋盘上的格子用字母加数字表示，如 e2。",
    blocked: (square) => `${square} 是障碍，请选一个空格子。`,
  },
  cell: {
    current: "正在查看",
    wrong: "出错的一步",
    heavy: (cost) => `落脚代价 ${cost}`,
    unreached: "无法到达",
    ringed: "已圈出",
    piece: "棋子在这里",
    arrow: (to) => `箭头指向 ${to}`,
  },
  headline: {
    byMoves: {
      question: (from, to) => `从 ${from} 到 ${to} 最少几步？`,
      answer: (from, to, count) => `从 ${from} 到 ${to} 需要 ${moves(count)}`,
      distances: (start) => `每个格子离 ${start} 几步？`,
    },
    byCost: {
      question: (from, to) => `从 ${from} 到 ${to} 怎么走代价最小？`,
      answer: (from, to, cost) => `从 ${from} 到 ${to} 的最小代价是 ${grouped(cost)}`,
      distances: (start) => `从 ${start} 到每个格子的代价是多少？`,
    },
    noWay: (from, to) => `从 ${from} 无法到达 ${to}`,
    oneOf: (count) => (count === 1n ? "唯一的最短路径" : `${grouped(count)} 条最短路径之一`),
    reach: (start) => `从 ${start} 能走到哪里？`,
    reached: (start, count) => `从 ${start} 能到另外 ${grouped(count)} 个格子`,
  },
  verdict: {
    fewer: ({ winners, percent, least, most, loser, isDiscovery }) =>
      `${winners.join("、")} ${loser ? `比 ${loser} ` : ""}*${isDiscovery ? "少发现" : "少用"} ${grouped(percent)}% 的格子*：${grouped(least)} 对 ${grouped(most)}。`,
    tie: (count, names) =>
      `${names ? `${names.join("、")} 的` : ""}工作量相同：各 *${grouped(count)} 个格子*。`,
    onlyRight: (name) => `它们的答案*不一样*：${name} 是对的。`,
    unranked: "错误的算法也可能答对，但*不能获胜*。",
    noneRight: "它们*都没有*得出正确答案。",
  },
  cost: (cost) => `代价 ${grouped(cost)}`,
  metAt: (square, sum) => `在 ${square} 相遇：${sum}`,
  claims: (claim, truth) => `它的答案：${claim}；正确：${truth}`,
  miscounts: (claim, moves) => `它的答案：${claim}；它的路径：${moves} 步`,
  bestSoFar: (count) => `目前最优：${count}`,
  legend: {
    unreached: "空白：无法到达",
    darker: "越深，到过的次数越多",
    brighter: "越亮，到过的次数越多",
    heavy: "难走的地面",
    cost: "落脚的代价（其他格子为 1）",
  },
  tabs: { code: "代码", tree: "搜索树" },
  tree: { label: "搜索树，按深度分层", cut: (count) => `前 ${count} 个格子` },
  noPolicy: "此图无法在这里绘制。内容安全策略的 trusted-types 须包含 lit-html。",
  noWasm:
    "此图需要 WebAssembly，但这里不允许使用。内容安全策略的 script-src 须包含 'wasm-unsafe-eval'。",
  maps: {
    distances: (start, farthest) =>
      `颜色表示从 *${start}* 出发的最少步数，最远为 *${moves(farthest)}*。`,
    costs: (start, dearest) =>
      `颜色表示从 *${start}* 出发的最小代价，最高为 *${grouped(dearest)}*。`,
    byMoves: "这里只数步数，不计代价。",
    paths: (count, isExact, length) =>
      `${isExact ? "共有" : "超过"} *${count}* 条最短路径，每条 ${moves(length)}。`,
  },
};
