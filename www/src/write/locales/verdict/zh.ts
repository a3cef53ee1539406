import type { Fit, Move } from "#judge";
import { grouped } from "../../../locales/number.js";
import type { en } from "./en.js";

type Text = typeof en;
type Ends = Parameters<Text["faults"]["answer"]>[0];

const between = ({ start, target }: Ends): string => `从 ${start} 到 ${target}，`;
const at = (line: number | null): string => (line ? `在第 ${line} 行` : "");
const enough = ({ byCost }: Ends, truth: number): string =>
  byCost ? `有一条路径的代价只有 ${truth}` : `${truth} 步就够了`;
const begin = (first: string): string => `请用 \`def shortest(${first}, start, target):\` 开头。`;

const faults: Text["faults"] = {
  answer(ends, said, truth) {
    const claim = `${between(ends)}它${said === null ? "没找到路" : `回答 ${said}`}`;
    if (truth === null) return `${claim}，但其实无路可走。这时应返回 \`None\` 或 \`-1\`。`;
    if (said === null || said > truth)
      return `${claim}，但${ends.byCost ? "" : " "}${enough(ends, truth)}。`;
    return `${claim}，但${ends.byCost ? `最小代价是 ${truth}` : `至少要 ${truth} 步`}。`;
  },
  longPath: (ends, length, truth) =>
    `${between(ends)}它的路径${ends.byCost ? `代价是 ${length}，但` : `有 ${length} 步，但 `}${enough(ends, truth)}。`,
  offPath: (ends, item) => [
    `${between(ends)}它的路径里有“${item}”，这不是可走的格子。`,
    ends.isGrid
      ? "路径是 `(行, 列)` 元组的列表。"
      : "路径是格子的列表，写法要和 `board.moves` 给出的一样。",
  ],
  ends: (ends, first, last) => [
    `${between(ends)}它的路径却是从 ${first} 到 ${last}。`,
    "路径要以起点开头，以终点结尾。",
  ],
  notAMove: (ends, from, to) => `${between(ends)}它的路径从 ${from} 走到 ${to}，这不是合法的一步。`,
  noReturn: "`shortest` 没有返回值：里面没有带值的 `return`。",
  wrongType: (ends, value) => `${between(ends)}它返回了 \`${value}\`。`,
  python: (line, words) => (line ? `第 ${line} 行：${words}` : words),
  lacks: (statement) => `请在代码开头加上 \`${statement}\`。`,
  plainSign: (sign) => `这里要用英文半角的 \`${sign}\`，请切换到英文输入再打一次。`,
  uncalled: "这是一个函数。是不是漏写了调用它的 `()`？例如 `queue.popleft()`。",
  notASquare: (line, method, value, example) => [
    `${at(line)}传给 \`board.${method}\` 的 \`${value}\` 不是可走的格子。`,
    `格子是 \`"${example}"\` 这样的字符串，和 \`start\`、\`board.moves\` 给出的一样。`,
  ],
  "not-the-target": (line) => [
    `${at(line)}让 \`board.estimate\` 估计的不是到终点的路。`,
    "请写 `board.estimate(square)`，它总是估计到终点的代价。",
  ],
  gap: (line) => [`${at(line)}还有空没填。`, "把每个 `___` 换成你的代码。卡住了就看看提示。"],
  "no-function": (_, first) => ["没有名叫 `shortest` 的函数。", begin(first)],
  parameters: (_, first) => ["`shortest` 要有三个参数。", begin(first)],
  time: (line, isLoop, seconds) => [
    isLoop
      ? `在一个棋盘上运行 ${seconds} 秒后已停止：第 ${line} 行的循环还没结束。`
      : `在一个棋盘上运行 ${seconds} 秒后已${at(line)}停止。`,
  ],
  recursion: (line) => [`已${at(line)}停止：调用层数太深（RecursionError）。`],
  memory: (line) => [`已${at(line)}停止：内存用完了（MemoryError）。`],
  input: (line, first) => [
    `已${at(line)}停止：这里没有输入可读。`,
    `页面会替你调用 \`shortest\`，并传入 \`${first}\`、\`start\` 和 \`target\`。`,
  ],
  exit: (line) => [
    `已${at(line)}停止：它调用了 \`exit()\`。`,
    "请用 `return` 返回答案来结束函数。",
  ],
  waiting: (line) => [
    `已${at(line)}停止：它会一直等下去，比如对空的 \`Queue\` 调用 \`get()\`。`,
    "`while not queue.empty():` 会在 `Queue` 取空时结束。",
  ],
};

const remarks: Text["remarks"] = {
  early: ({ step, square, priority, waiting, least }, far) =>
    `第 ${step} 帧它查看了 ${square}（${far(priority)}），而 ${waiting}（${far(least)}）还在等待。`,
  away: (depth, isFromTarget) => `距${isFromTarget ? "终点" : "起点"} ${depth} 步`,
  dijkstra: (cost) => `最小代价 ${cost}`,
  astar: (total) => `代价加估计为 ${total}`,
  halfLayer: ({ step, square, waiting }) =>
    `第 ${step} 帧它换到另一侧的 ${square}，而没走完的那一层里 ${waiting} 还在等待。`,
  forwards: ({ step, square }) =>
    `第 ${step} 帧它询问了从终点 ${square} 出发的走法，而这个棋盘上有些走法是单向的。`,
  again: ({ step, square, first }) => `第 ${step} 帧它又查看了 ${square}，第 ${first} 帧已经看过。`,
  wraps: ({ step, line, indices: [row, column], square }) =>
    `第 ${step} 帧，第 ${line} 行读了 \`grid[${row}][${column}]\`。Python 的负下标从另一头数起，所以读到的是 ${square}。`,
  rejoins: ({ step, square, name, first }) =>
    `第 ${step} 帧 ${square} 又进入了 \`${name}\`，第 ${first} 帧已经进过。`,
};

const habits: Text["habits"] = {
  "square-pair": (start) =>
    `这里的格子是 \`"${start}"\` 这样的名字，不是两个数，它的走法由 \`board.moves(square)\` 给出。想自己写偏移量，请选“只给网格”那道题。`,
  "board-methods": () =>
    "`board` 有 `moves(square)`、`moves_into(square)`、`cost(square)` 和 `estimate(square)`。`for square in board` 遍历所有可走的格子。",
  "no-board": () => "这道题没有 `board`，请用自己的偏移量找出走法。",
  "fixed-rows": () =>
    "字符串不能修改。请把标记放在集合或表里，或者先写 `grid = [list(row) for row in grid]`。",
  "tuple-index": () => "表的下标一次只能写一个数：`table[row][column]`。",
  "list-square": () => "列表不能放进集合，也不能作键。请把格子写成元组：`(row, column)`。",
  "spread-start": () =>
    "`deque` 会把元组拆开，每个部分各算一项。请把第一项放进列表，例如 `deque([start])`。",
  "list-queue": () =>
    "`popleft()` 是 `collections.deque` 的方法。请把队列建成 `deque`，或者对列表用 `pop(0)`。",
  "heap-order": () =>
    "堆要比较它的各项，元组打平时就接着比较后面的部分。请放入 `(cost, count, item)`，其中 count 永不重复。",
};

const offsets = (list: Move[]): string =>
  `${list.map(({ file, rank }) => `\`(${-rank}, ${file})\``).join("、")}（先行后列）`;

const EDGES = { top: "第一行", bottom: "最后一行", left: "第一列", right: "最后一列" };

function deeds(fit: Fit): string {
  switch (fit.code) {
    case "no-walls":
      return "无视障碍";
    case "no-leg":
      return "无视蹩马腿";
    case "no-costs":
      return "每一步的代价都算作 1";
    case "first-start":
      return "总是从第一个测试的起点出发";
    case "transposed":
      return "把行和列弄反了";
    case "rules": {
      const { missingMoves, falseMoves, lostEdges, isBoardLarger } = fit;
      const all = [
        missingMoves.length > 0 && `从不走 ${offsets(missingMoves)}`,
        falseMoves.length > 0 && `可以走 ${offsets(falseMoves)}`,
        lostEdges.length > 0 && `从不进入${lostEdges.map((it) => EDGES[it]).join("和")}`,
        isBoardLarger && "可以走出边界",
      ];
      return all.filter(Boolean).join("，而且");
    }
  }
}

const clues: Text["clues"] = {
  fit: (fit) =>
    `${fit.code === "transposed" ? "在所有正方形网格上，" : ""}它的答案全都和这样一个搜索相同：${deeds(fit)}。别的错误也可能得出同样的答案。`,
  pattern(pattern) {
    switch (pattern.code) {
      case "constant":
        return pattern.moves < 0 ? "它从来没找到过路。" : `它总是回答 ${pattern.moves}。`;
      case "one-too-few":
      case "one-too-many":
        return `只要有路${pattern.sparesSameSquare ? "通往另一个格子" : "可走"}，它的答案总是${pattern.code === "one-too-few" ? "少" : "多"} 1。`;
      case "same-square":
        return "只有起点就是终点时它才出错。";
      case "corner":
        return "只有在角格与它斜对的邻格之间它才出错。";
      case "unreachable":
        return "只有无路可走时它才出错。";
      case "no-way":
        return `有 ${grouped(pattern.lines)} 个测试它没找到路，但其实有路可走。`;
      case "too-long":
        return "错误的答案都偏大。";
      case "too-short":
        return "错误的答案都偏小。";
    }
  },
};

const speed: Text["speed"] = {
  scans: ({ line, name }) =>
    `想更快：第 ${line} 行逐项查找列表 \`${name}\`，换成集合就能立刻查到。`,
  sorts: ({ line, name }) =>
    `想更快：第 ${line} 行一遍遍地给 \`${name}\` 排序，用 \`heapq\` 就能随时取到最小的一项。`,
  least: ({ line, name }) =>
    `想更快：第 ${line} 行为了找最小的一项查遍了 \`${name}\`，用 \`heapq\` 就能随时取到它。`,
  again: (asks, squares) =>
    `想更快：在这个棋盘上，它对 ${grouped(squares)} 个格子询问了 ${grouped(asks)} 次走法，其实每个问一次就够了。`,
};

const PIECES: Record<string, string> = {
  king: "棋子是王（八个方向各走一格）",
  horse: "棋子是中国象棋的马",
  wazir: "用四方向走法",
};

export const zh: Text = {
  faults,
  habits,
  clues,
  speed,
  remarks,
  losses: {
    stopped: ["已停止。"],
    stuck: [
      "已停止：在一个棋盘上运行得太久。",
      "它当时在 Python 自带的函数里，所以不知道行号和过程。",
    ],
    crashed: ["Python 自身出了故障，正在重新启动。", "你的代码还在。"],
  },
  expected: ({ byCost }) =>
    `请返回${byCost ? "最小代价" : "最少步数"}，或由格子组成的路径列表；无路可走时返回 \`None\` 或 \`-1\`。`,
  right: (tests) => `${tests} 个测试全部正确。`,
  rightElsewhere: (tests) => `${tests} 个测试它全部正确，但其中没有这个棋盘。`,
  wasteful: (rival) => `答案都对，但工作量没有少于 ${rival}。`,
  work: (theirs, rival, name) =>
    `它一共询问了 ${grouped(theirs)} 个格子的走法，${name} 最少要 ${grouped(rival)} 个。`,
  elsewhere: (size, headline) => `在另一个 ${size} 的棋盘上，${headline}`,
  leak: (names) =>
    `单独调用时这一题是对的，说明上一次调用的状态泄漏到了下一次。${names[0] ? `之前的调用改变了 ${names.map((name) => `\`${name}\``).join("、")}。` : ""}`,
  test: (number, tests, size, piece) =>
    `第 ${number} 个测试（共 ${tests} 个），${size} 的棋盘${PIECES[piece] ? `，${PIECES[piece]}` : ""}。`,
  smaller: (size, start, target) => `它没通过的最小测试是 ${size} 棋盘上从 ${start} 到 ${target}。`,
  unplayed: "想看运行过程，请选一个不超过 64×64 且有终点的棋盘。",
  showStep: "看这一帧",
  playIt: "播放这一题",
};
