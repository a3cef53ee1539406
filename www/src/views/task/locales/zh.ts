import type { TaskText } from "./en.js";

export const zh: TaskText = {
  route: (from, to) => `你能从 ${from} 走到 ${to} 吗？`,
  cheapRoute: (from, to) => `从 ${from} 到 ${to}，你能走得多省？`,
  layer: (from, layer) => `哪些格子距 ${from} 有 ${layer} 步？`,
  firstOut: "哪个格子可以先出队？",
  takesNext: (search) => `${search} 接下来取出哪个格子？`,
  takes: (from, to, count) => `从 ${from} 到 ${to} 需要 ${count} 步`,
  costs: (from, to, cost) => `从 ${from} 到 ${to} 的最小代价是 ${cost}`,

  ask: {
    route: (here) => `选一个从 *${here}* 一步能到的格子，用尽量少的步数走到旗子。`,
    cheapRoute: (here) =>
      `选一个从 *${here}* 一步能到的格子。每落到一格都要付出代价：角上的数字，没有数字就是 1。`,
    layers: (sources) => `选出从 *${sources}* 一步能到的所有新格子，顺序不限。`,
    queue: {
      begin: (start) =>
        `广度优先搜索（*BFS*）让格子排成*队列*，依次等候。圆点距 *${start}* 一步，最先入队。选一个，把它*取出*。`,
      discover: (last) =>
        `每取出一个格子（如 *${last}*），就*发现*它一步能到的新格子。新格子排到队尾，BFS 总是从队首取。`,
      goOn: (last) => `BFS 刚取出 *${last}*。圆点正在排队，先发现的先取。`,
    },
  },
  rule: {
    dijkstra: () => "圆点正在等待，数字是*已用代价*。Dijkstra 取最小的。",
    astar: (weight) =>
      `圆点正在等待，数字是*已用代价* + 对剩余部分的*估计*${weight > 1 ? `的 ${weight} 倍` : ""}。取两数之和最小的。`,
    greedy: () => "圆点正在等待，数字是对剩余部分的*估计*。贪心搜索取最小的，不管已用多少代价。",
  },
  flagWaits: "旗子也在排队。",
  flagWaitsWith: (number) => `旗子也在等待，数字是 *${number}*。`,
  byMoves: "这道练习只数*步数*，不计代价。",
  tip: {
    route: "点击要去的格子，或者把棋子拖过去。",
    layers: "还没有数字的格子才是新格子。",
    queue: "同时入队的格子，先取哪个都可以。",
    priority: "选出要取的格子。并列时，选哪个都对。",
  },
  either: (names) => names.join(" 或 "),
  anyRinged: "带框的格子",

  not: (square) => `*不是 ${square}。*`,
  blocked: "它是障碍。",
  leg: (from, leg) => `从 ${from} 过不去：${leg} 蹩马腿。`,
  notAMove: (sources) => `从 ${sources} 一步到不了它。`,
  pieces: {
    knight: "马走日：一个方向两格，另一个方向一格。",
    horse: "象棋马走日，但长边方向上紧挨着的格子是障碍时会蹩马腿。",
    king: "王可以朝八个方向中的任何一个走一格。",
    wazir: "棋子每步向上、下、左或右走一格。",
    camel: "骆驼一个方向走三格，另一个方向走一格。",
    zebra: "斑马一个方向走三格，另一个方向走两格。",
  },
  leaper: (lengths) => `棋子每步跳 (${lengths})，方向不限，横竖可以互换。`,
  moveList: (list, system) =>
    `棋子的走法（${{ rc: "向下的行数、向右的列数", yx: "向上、向右的格数" }[system] ?? "向右、向上的格数"}）：${list}。`,
  isStart: (square) => `${square} 是起点。`,
  discovered: (square, layer, from) => `${square} 已在第 ${layer} 层由 ${from} 发现。`,
  notDiscovered: "它不在队列里：已取出的格子都到不了它。",
  takenOnce: "它已经取出过，BFS 每个格子只取一次。",
  takenAlready: "它已经取出过，现在不在队列里。",
  tooEarly: (from, ahead) => `它由 ${from} 发现，但更早由 ${ahead} 发现的格子要先取。`,
  notLeast: {
    dijkstra: (cost) => `它已用代价是 ${cost}，还有代价更小的格子在等待。`,
    astar: (sum) => `它的两数之和是 ${sum}，还有总和更小的格子在等待。`,
    greedy: (estimate) => `它的估计是 ${estimate}，还有估计更小的格子在等待。`,
  },

  nudge: {
    route: (from, count) =>
      count ? `从 ${from} 到旗子还要 *${count} 步*。` : `从 ${from} 无法到达，请撤销。`,
    cheapRoute: (from, cost) => `从 ${from} 到旗子的最小代价是 *${cost}*。`,
    layers: (from, count) => `看看 *${from}*：它还能到 ${count} 个新格子。`,
    queue: (from) => `它是由 *${from}* 发现的格子。`,
    priority: (from, least) => `最小的是 *${least}*。看看 *${from}* 一步能到的格子。`,
  },
  show: (square) => `试试 *${square}*。`,
  right: (square) => `*${square}* 正确。`,
  given: (last) => `这些是替你选的，最后一个是 *${last}*。这算一次帮助。`,
  moved: (square, count) => `第 ${count} 步：*${square}*。`,
  soFar: (cost) => `已用代价是 ${cost}。`,

  searched: (to, layer) => `*完成。*${to} 在第 ${layer} 层，不在更早的层，所以没有更短的路径。`,
  searchedByMoves: (to, layer) =>
    `*完成。*${to} 在第 ${layer} 层，所以没有步数更少的路径。这道练习不计代价。`,
  shortest: (count) => `*完成*，共 ${count} 步，没有更短的路径。`,
  cheapest: (cost) => `*完成*，代价是 ${cost}，没有更省的路径。`,
  longer: (count, fewest, wasted, square) =>
    `*完成*，共 ${count} 步，但 *${fewest} 步*就够了。第 ${wasted} 步走到 ${square}，是第一次偏离最短的走法。`,
  dearer: (cost, cheapest, wasted, square) =>
    `*完成*，代价是 ${cost}，但 *${cheapest}* 就够了。第 ${wasted} 步走到 ${square}，是第一次偏离最省的路径。`,
  missed: (cost, cheapest) =>
    `*完成。*这种搜索找到的路径代价是 ${cost}，但 *${cheapest}* 就够了：它太相信估计。`,

  progress: (done, all) => `${done} / ${all}`,
  queue: "队列（从队首起）",
  groupFrom: (square) => `由 ${square} 发现`,
  squares: (count) => `${count} 个格子`,
  more: (count) => `还有 ${count} 个`,
  record: { route: "你的路线", layers: "已找到的层", queue: "已取出（按层）", priority: "已取出" },
  entries: { wrong: "错", hint: "提示", given: "替你选的" },
  tally: ({ right, wrong, hints, layersGiven }) =>
    `对 ${right} · 错 ${wrong} · 提示 ${hints}${layersGiven ? ` · 代做 ${layersGiven} 层` : ""}`,
  undo: "撤销",
  hint: "提示",
  finishLayer: "完成这一层",
  finishTies: "取出所有并列的",
  watch: "看搜索怎么做",
  another: "再来一题",
};
