import { grouped } from "../../locales/number.js";
import { SECONDS } from "../report.js";
import type { en } from "./en.js";

type Text = typeof en;
type Ends = Parameters<Text["faults"]["answer"]>[0];

const between = ({ start, target }: Ends): string => `从 ${start} 到 ${target}，`;
const at = (line: number | null): string => (line ? `在第 ${line} 行` : "");
const enough = ({ byCost }: Ends, truth: number): string =>
  byCost ? `有一条路径的代价只有 ${truth}` : `${truth} 步就够了`;
const BEGIN = "请用 `def shortest(board, start, target):` 开头。";

const challenges: Text["challenges"] = {
  bfs: {
    task: "返回最少步数。`board.moves(square)` 列出走一步能到的格子。",
    rival: "",
    notes: [
      "到每个已发现格子的步数",
      "等待中，先来的在前",
      "取出等得最久的格子",
      "它离起点几步？",
      "还没发现过？",
    ],
    hints: [
      "把每个 `___` 换成你的代码。队列和练习里的一样：新格子排到队尾，`queue.popleft()` 取出队首。",
      "`depth` 记着每个已发现的格子离起点几步。刚取出的格子离起点 `depth[here]` 步。",
      "每个格子只入队一次。还没有深度的就是新格子：`there not in depth`。",
      "新格子比走到它之前的那一格多一步：`depth[here] + 1`。",
    ],
  },
  bidirectional: {
    task: "返回最少步数，工作量要比 BFS 少。倒着走用 `board.moves_into(square)`。",
    rival: "BFS",
    notes: [
      "深度",
      "最新的一层",
      "两侧都还有格子",
      "扩展终点一侧",
      "两侧在这里相遇了吗？",
      "下一层",
    ],
    hints: [
      "同时进行两个搜索，各有自己的深度和最新一层。只要有一层为空，就无路可走。",
      "终点一侧是倒着走的。中国象棋的马会被蹩腿，有些走法是单向的，所以要用 `board.moves_into`。",
      "扩展完一整层再换边，否则第一次相遇可能多出一步。",
      "某个格子在两侧都有深度，就是相遇了。答案是两个深度之和。",
    ],
  },
  dijkstra: {
    task: "返回最小代价。落在一个格子上的代价是 `board.cost(square)`。",
    rival: "",
    notes: [
      "到每个格子目前的最小代价",
      "(代价, 格子)，最小的在前",
      "取出代价最小的",
      "走到那里一共要多少代价？",
    ],
    hints: [
      "它和 BFS 一样，只是下一个取代价最小的格子，而不是最早的。`heappop(heap)` 取出最小的一项。",
      "堆按元组的第一项排序，所以把代价放在前面：`(new, there)`。",
      "落在哪个格子就付哪个格子的代价，起点免费：`cost + board.cost(there)`。",
    ],
  },
  astar: {
    task: "返回最小代价，工作量要比 Dijkstra 少。请用 `board.estimate(square)`。",
    rival: "Dijkstra",
    notes: [
      "到每个格子目前的最小代价",
      "实际付了多少？",
      "走到那里一共要多少代价？",
      "已付的加上还要付的",
    ],
    hints: [
      "它就是换了顺序的 Dijkstra 算法：下一个取“已付代价加估计”最小的格子。",
      "估计只用来给堆排序，不要算进 `best`：`new = best[here] + board.cost(there)`。",
      "格子在堆里的位置由 `new + board.estimate(there)` 决定。答案是 `best[here]`。",
    ],
  },
};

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
    `${between(ends)}它的路径里有“${item}”，这不是空格子。`,
    "路径是格子的列表，写法要和 `board.moves` 给出的一样。",
  ],
  ends: (ends, first, last) => [
    `${between(ends)}它的路径却是从 ${first} 到 ${last}。`,
    "路径要以起点开头，以终点结尾。",
  ],
  notAMove: (ends, from, to) => `${between(ends)}它的路径从 ${from} 走到 ${to}，这不是合法的一步。`,
  noReturn: "`shortest` 没有返回值：里面没有带值的 `return`。",
  wrongType: (ends, value) => `${between(ends)}它返回了 \`${value}\`。`,
  python: (line, words) => (line ? `第 ${line} 行：${words}` : words),
  notASquare: (line, method, value, example) => [
    `${at(line)}传给 \`board.${method}\` 的 \`${value}\` 不是空格子。`,
    `格子是 \`"${example}"\` 这样的字符串，和 \`start\`、\`board.moves\` 给出的一样。`,
  ],
  gap: (line) => [`${at(line)}还有空没填。`, "把每个 `___` 换成你的代码。卡住了就看看提示。"],
  "no-function": () => ["没有名叫 `shortest` 的函数。", BEGIN],
  parameters: () => ["`shortest` 要有三个参数。", BEGIN],
  time: (line, isLoop) => [
    isLoop
      ? `${SECONDS} 秒后已停止：第 ${line} 行的循环还没结束。`
      : `${SECONDS} 秒后已${at(line)}停止。`,
  ],
  printing: (line) => [`已${at(line)}停止：输出超过 64 kB。`],
  recursion: (line) => [`已${at(line)}停止：调用层数太深（RecursionError）。`],
  memory: (line) => [`已${at(line)}停止：内存用完了（MemoryError）。`],
  input: (line) => [
    `已${at(line)}停止：这里没有输入可读。`,
    "页面会替你调用 `shortest`，并传入 `board`、`start` 和 `target`。",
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
};

export const zh: Text = {
  title: "自己写搜索",
  challenges,
  editor: "你的 Python 代码",
  leaving: "先按 Esc 再按 Tab 可离开编辑器",
  run: "运行",
  stop: "停止",
  running: "运行中…",
  loading: "正在加载 Python…你可以先写代码。",
  waiting: "正在加载 Python…加载完就运行。",
  failed: "Python 加载失败。",
  retry: "重试",
  startFrom: "重新开始",
  starts: {
    code: "你的代码",
    again: "重新开始这一份",
    outline: "带空的框架",
    blank: "从零开始",
    mistakes: "找错误",
    mistake: (number) => `错误 ${number}`,
    solution: "参考答案",
    earlier: "你之前的代码",
  },
  open: "打开",
  save: "保存",
  hint: "提示",
  hintNumber: (number, count) => `提示 ${number}/${count}`,
  nextHint: "下一条提示",
  previousHint: "上一条提示",
  closeHint: "关闭提示",
  showSolution: "看参考答案",
  replaced: "代码已替换",
  bringBack: "找回来",
  tooLong: "代码最多 64 kB。你的代码没有改动。",
  notPython: (name) => `${name} 不是 UTF-8 编码的 .py 文件。你的代码没有改动。`,
  unkept: "这个浏览器没有保留你的代码，离开前请先保存。",
  reference: {
    "board.moves(square)": "从它走一步能到的格子",
    "board.moves_into(square)": "走一步能到它的格子",
    "board.cost(square)": "落在那里的代价",
    "board.estimate(square)": "到终点至少还要付的代价",
    return: "数字或路径；无路可走时返回 `None`",
  },

  faults,
  remarks,
  losses: {
    stopped: ["已停止。"],
    stuck: [
      `已停止：运行超过 ${SECONDS} 秒。`,
      "它当时在 Python 自带的函数里，所以不知道行号和过程。",
    ],
    crashed: ["Python 自身出了故障，正在重新启动。", "你的代码还在。"],
  },
  expected: (byCost) =>
    `请返回${byCost ? "最小代价" : "最少步数"}，或由格子组成的路径列表；无路可走时返回 \`None\` 或 \`-1\`。`,
  right: (tests) => `${tests} 个测试全部正确。`,
  wasteful: (rival) => `答案都对，但工作量没有少于 ${rival}。`,
  work: ({ theirs, ours, rival }, name) =>
    `它一共询问走法 ${grouped(theirs)} 次。我们的是 ${grouped(ours)} 次${rival ? `，${name} 最少也要 ${grouped(rival)} 次` : ""}。`,
  leak: (names) =>
    `单独调用时这一题是对的，说明上一次调用的状态泄漏到了下一次。${names[0] ? `之前的调用改变了 ${names.map((name) => `\`${name}\``).join("、")}。` : ""}`,
  test: (number, tests, size) => `第 ${number} 个测试（共 ${tests} 个），${size} 的棋盘。`,
  smaller: (size, start, target) => `它没通过的最小测试是 ${size} 棋盘上从 ${start} 到 ${target}。`,
  unplayed: "想看运行过程，请选一个不超过 26×26 且有终点的棋盘。",
  showStep: "看这一帧",
  playIt: "播放这一题",

  variables: "变量",
  roles: { discs: "圆点", numbers: "数字" },
  drawAs: (name, role) => `在棋盘上把 ${name} 画成${role}`,
  empty: "空",
  printed: "输出",
  cutShort: (recorded, count) => `共 ${grouped(count)} 帧，只记录了前 ${grouped(recorded)} 帧。`,
  beforeSteps: "还没开始。",
  call: (line, call) => `第 ${line} 行调用 ${call}。`,
  returns: (value) => `它返回 ${value}。`,
};
