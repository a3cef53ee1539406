import type { en } from "./en.js";

export const zh: typeof en = {
  worksheet: "练习纸",
  count: "题数",
  seed: "起始种子",
  hasKey: "附上答案（另起一页）",
  print: "打印",
  noPrinting: "外层页面不允许这个框架打印。请在单独的标签页中打开它。",
  project: "在棋盘上显示第一题",
  onPhone: (number) => `用手机做第 ${number} 题`,
  preview: "第一题",
  badCount: (typed, most) => `题数“${typed}”不是 1 到 ${most} 的整数。`,
  summary: (problems, pages) => `${problems} 道题，共 ${pages} 页（不含答案）。`,
  fewer: (problems) => `这个棋盘上这样的题只有 ${problems} 道。`,
  name: "姓名",
  titles: {
    route: "找一条最短路线",
    layers: "找出每一层",
    queue: "操作队列",
    cheapest: "找一条代价最小的路线",
    dijkstra: "运行 Dijkstra 算法",
    astar: "运行 A*",
    greedy: "运行贪心搜索",
  },
  instructions: {
    priority:
      "把起点写进队列。划掉优先值最小的格子，把从它一步能到的新格子连同优先值写进队列，并在棋盘上写下已用代价。如此反复，直到划掉旗子所在的格子。",
    cheapest: "用尽量小的代价把棋子走到旗子，并给它落过的格子依次编号。",
    route: "用尽量少的步数把棋子走到旗子，并给它落过的格子依次编号。",
    layers:
      "在棋子一步能到的每个格子上写 1，再在离 1 只有一步的每个空格子上写 2，依此类推，到达旗子为止。",
    queue:
      "把起点写进队列。划掉队首的格子，把从它一步能到的新格子加到队尾，并在棋盘上写下深度。如此反复，直到划掉旗子所在的格子。",
  },
  priorities: {
    dijkstra: () => "格子的优先值就是已用代价。",
    astar: (weight) =>
      `格子的优先值是已用代价加上估计${weight > 1 ? `的 ${weight} 倍` : ""}。如果以更小的代价再次到达，就让它重新入队。`,
    greedy: () => "格子的优先值就是它的估计。",
  },
  estimates: {
    wazir: "估计是与旗子相差的列数加行数。",
    king: "估计是与旗子相差的列数和行数中较大的那个。",
    line: "与旗子相差 x 列、y 行时，估计是 √(x² + y²)，向下取整。",
    other: (reach, stride) =>
      `与旗子相差 x 列、y 行时，估计是 x ÷ ${reach}、y ÷ ${reach}、(x + y) ÷ ${stride} 中最大的一个，向上取整。`,
  },
  costs: "落在斜线格上的代价是它砝码上的数字，落在别处是 1。",
  ignoreCosts: "只数步数，不管砝码。",
  walls: "不能落在打叉的深色格子上。",
  problem: (from, to) => `从 ${from} 到 ${to}`,
  seedOf: (seed) => `种子 ${seed}`,
  room: { route: "路线", layers: "各层或队列", queue: "队列", priority: "队列" },
  fewest: "最少步数",
  moves: "所得路径的步数",
  cost: "路径的代价",
  key: "答案",
  keyNotes: {
    priority:
      "每题先按一种正确顺序列出取出过的格子（已划掉），再列出仍在等待的格子，各附最后的优先值。棋盘上是已用代价。并列的格子可以任意排序，之后的顺序也会随之改变。",
    route: "同样好的其他路线也正确。",
    layers: "最后一层已全部列出，学生找到旗子即可停下。",
    queue:
      "每题按深度列出整个队列的一种正确顺序，取出过的格子已划掉。由同一个格子发现的格子可以任意排序，之后的顺序以及取出旗子前要取多少格也会随之改变。",
  },
  costAnswer: (cost, route) => `代价 ${cost}：${route}`,
  answer: (count, route) => `${count} 步：${route}`,
};
