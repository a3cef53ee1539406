import type { en } from "./en.js";

export const zh: typeof en = {
  toolNames: {
    share: "分享",
    lessons: "课件",
    worksheet: "练习纸",
    judge: "评测",
    write: "编写",
    grid: "粘贴网格",
  },
  noWriteOffline:
    "“编写”无法在保存的文件里运行，因为 Python 不能从本地文件启动。要用它，请分发链接。",
  courses: {
    "learn-fewest": ["最少步数", "从走马到写出 BFS"],
    "learn-cheapest": ["更省力，代价最小", "双向搜索、Dijkstra 算法和 A*"],
  },
  task: "题型",
  tasks: {
    route: ["找一条路线", "自己把棋子走到旗子"],
    layers: ["找出每一层", "先找一步能到的格子，再找两步的……"],
    queue: ["执行队列", "选出 BFS 接下来取出的格子"],
    priority: ["取最小的", "选出 Dijkstra、A* 或贪心搜索接下来取出的格子"],
  },
  reach: {
    computer: "别人打不开这个地址：它只在这台电脑上有效。可以改发图片，或本页的单文件版。",
    network: "这是内网地址，你的网络之外的人打不开。",
  },
  systems: {
    chess: "国际象棋：a1",
    xy0: "(x, y)，从 0 起",
    xy1: "(x, y)，从 1 起",
    rc0: "(行, 列)，从 0 起",
    rc1: "(行, 列)，从 1 起",
    yx0: "(y, x)，从 0 起",
    yx1: "(y, x)，从 1 起",
    centred: "(x, y)，以中心为原点",
  },
};
