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
    priority: "取最小的",
  },
  instructions: {
    priority:
      "把起点写进队列。划掉优先值最小的格子，把它发现的格子连同优先值写进队列。如此反复，直到划掉旗子。",
    route: "用尽量少的步数把棋子走到旗子，并给它落过的格子依次编号。",
    layers:
      "在棋子一步能到的每个格子上写 1，再在离 1 只有一步的每个空格子上写 2，依此类推，到达旗子为止。",
    queue:
      "把起点写进队列。划掉队首的格子，把从它一步能到的新格子加到队尾，并在棋盘上写下深度。如此反复，直到划掉旗子所在的格子。",
  },
  pieces: {
    knight: "马走日：一个方向两格，另一个方向一格。",
    horse: "象棋马走日，但长边方向上紧挨着的格子是障碍时会蹩马腿。",
    king: "王可以朝八个方向中的任何一个走一格。",
    camel: "骆驼一个方向走三格，另一个方向走一格。",
    zebra: "斑马一个方向走三格，另一个方向走两格。",
  },
  leaper: (lengths) => `棋子每步跳 (${lengths})，方向不限，横竖可以互换。`,
  moveList: (list, isByRow) =>
    `棋子的走法（${isByRow ? "向下的行数、向右的列数" : "向右、向上的格数"}）：${list}。`,
  walls: "不能落在打叉的深色格子上。",
  problem: (from, to) => `从 ${from} 到 ${to}`,
  seedOf: (seed) => `种子 ${seed}`,
  room: { route: "路线", layers: "各层或队列", queue: "队列", priority: "队列" },
  fewest: "最少步数",
  key: "答案",
  keyNotes: {
    priority: "每题只列出一种正确顺序。并列的格子可以任意排序。",
    route: "步数相同的其他路线也正确。",
    layers: "最后一层已全部列出，学生找到旗子即可停下。",
    queue:
      "每题只列出一种正确顺序。由同一个格子发现的格子可以任意排序，之后的顺序以及取出旗子前要取多少格也会随之改变。",
  },
  answer: (count, route) => `${count} 步：${route}`,
};
