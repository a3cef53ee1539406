import type { courses as english } from "./en.js";

export const courses: typeof english = {
  stages: {
    "learn-route": {
      name: "找一条路",
      idea: "马走“日”字：朝一个方向走两格，再横着走一格。通向旗子的路有很多，我们要的是最短的。",
    },
    "learn-layers": {
      name: "一层一层找",
      idea: "要确定最少步数，就先给一步能到的格子都标上数，再标两步的，直到碰到旗子。这就是广度优先搜索，简称 BFS。",
    },
    "learn-queue": {
      name: "你来当队列",
      idea: "程序一次只能看一个格子，所以让它们排队。先来的先处理，就能找完一层再找下一层。",
    },
    "learn-marks": {
      name: "给格子做标记",
      idea: "格子一入队，BFS 就给它做上标记，这样它不会再次入队。没有标记，同样的格子会一次又一次地回来。",
      step: "按下播放，比较两边的数目。",
    },
    "learn-gaps": {
      name: "填空",
      idea: "这是你刚才的搜索，写成了 Python：depth 记着每个格子的步数，queue 放着等待的格子。有了步数，就算做过标记。",
      step: "填好四个空，再按“运行”。每个空都有“提示”。",
    },
    "learn-mistake": {
      name: "找错误",
      idea: "看起来对的搜索也可能是错的。把一个出错的小例子播放一遍，就能看出错在哪里。",
      step: "按“运行”，顺着结论去找，改正其中一行。",
    },
    "learn-nothing": {
      name: "从零开始",
      idea: "每个 BFS 都先把起点放进队列，步数记为 0。然后从队首取出格子，把每个新格子的步数加一，放到队尾。",
      step: "自己写出来，再按“运行”。",
    },
    "learn-grid": {
      name: "只给网格",
      idea: "在竞赛或面试里，没有人把走法交给你。你要自己列出每种跳法，并检查落点在网格之内，而且不是障碍。",
      step: "填好空，再按“运行”。",
    },
    "learn-both-ends": {
      name: "从两端搜索",
      idea: "搜索走得越远，每一层就越大。所以从两端各做一次短的搜索，比做一次长的更省力。",
      step: "按下播放，比较两边的数目。",
    },
    "learn-costs": {
      name: "最少不等于最省",
      idea: "这个棋子只走上下左右，落在难走的地面上代价更高。这时，步数最少的路未必代价最小。",
    },
    "learn-dijkstra": {
      name: "你来当 Dijkstra",
      idea: "Dijkstra 算法只比 BFS 多一处改动：取出代价最小的格子，而不是等得最久的。这样，别的路到这个格子都不会更省。",
    },
    "learn-write-dijkstra": {
      name: "编写 Dijkstra",
      idea: "堆是一种总是先给出最小项的队列。把 (代价, 格子) 放进去，它就会替你取出代价最小的格子。",
      step: "填好空，再按“运行”。每个空都有“提示”。",
    },
    "learn-astar": {
      name: "你来当 A*",
      idea: "A* 再加上对剩余代价的估计，于是朝着旗子去。只要估计从不偏高，它找到的路仍然代价最小。",
    },
    "learn-write-astar": {
      name: "编写 A*",
      idea: "A* 就是换了堆中顺序的 Dijkstra 算法：按已付的代价加上估计来排。代价本身保持不变。",
      step: "填好空，再按“运行”。每个空都有“提示”。",
    },
  },
  rail: "关卡",
  restore: "回到这一关",
  finished: (title) => `你已学完“${title}”。`,
  showIt: "复制成绩链接",
};
