import type { en } from "./en.js";

export const zh: typeof en = {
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
      "点一下 `___`，直接输入就能替换它。第一个空是从队列里取格子：新格子排到队尾，`queue.popleft()` 取出队首。",
      "`depth` 记着每个已发现的格子离起点几步。刚取出的格子离起点 `depth[here]` 步。",
      "每个格子只入队一次。还没有深度的就是新格子：`there not in depth`。",
      "新格子比走到它之前的那一格多一步：`depth[here] + 1`。",
    ],
    plan: [
      "记两样东西：每个已发现的格子离起点几步，`depth = {start: 0}`；还在等待的格子，`queue = deque([start])`。为此第一行要写 `from collections import deque`。",
      "用 `while queue:` 反复做：取出等得最久的格子，`here = queue.popleft()`。如果它是终点，就 `return depth[here]`。",
      "还在这个循环里，写 `for there in board.moves(here):`。满足 `if there not in depth:` 的是新格子。",
      "记下新格子的深度，`depth[there] = depth[here] + 1`，再让它排队：`queue.append(there)`。",
      "队列取空了就是无路可走。在循环之后写 `return None`，缩进和 `while` 对齐。",
    ],
    mistakes: [
      "`pop()` 取的是最新的格子。BFS 要取最早的，应该用 `popleft()`。",
      "它检查了 `seen`，可是往里面加过格子吗？格子入队时就要标记：`seen.add(there)`。",
      "`depth` 只创建了一次，还留着上一个棋盘的格子。请在函数里面创建它。",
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
      "同时进行两个搜索，各有自己的深度和最新一层。只要有一层为空，就无路可走，所以循环是 `while front and back`。",
      "终点一侧是倒着走的。中国象棋的马会被蹩腿，有些走法是单向的，所以这一侧是 `grow(back, behind, board.moves_into)`。",
      "扩展完一整层再换边，否则第一次相遇可能多出一步。",
      "某个格子在两侧都有深度，就是相遇了：`square in behind`。答案是两个深度之和，`ahead[square] + behind[square]`。",
    ],
    mistakes: [
      "终点一侧要的是能走到某个格子的走法：`board.moves_into`。",
      "它每处理一个格子就换边。应该先走完一整层。",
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
      "落在哪个格子就付哪个格子的代价，起点免费：`cost + board.cost(there)`。",
      "堆按元组的第一项排序，所以把代价放在前面：`(new, there)`。",
    ],
    mistakes: [
      "堆按元组的第一项排序。这里的第一项是什么？",
      "它付的是哪个格子的代价：离开的那个，还是落下的那个？",
    ],
  },
  astar: {
    task: "返回最小代价，工作量要比 Dijkstra 少。请用 `board.estimate(square)`。",
    rival: "Dijkstra",
    notes: [
      "到每个格子目前的最小代价",
      "实际付了多少？",
      "走到那里一共要多少代价？",
      "已用的加上估计还要的",
    ],
    hints: [
      "它就是换了顺序的 Dijkstra 算法：下一个取“已用代价加估计”最小的格子。走到一个格子实际付出的是 `best[here]`。",
      "估计只用来给堆排序，不要算进 `best`：`new = best[here] + board.cost(there)`。",
      "格子在堆里的位置由 `new + board.estimate(there)` 决定。",
    ],
    mistakes: [
      "堆的顺序除了估计，还要算上已用代价。",
      "放进堆里的是谁的估计？应该是入堆那个格子的。",
    ],
  },
  grid: {
    task: "返回马的最少步数。没有 `board` 可问：`grid` 是一行行的 `.` 和 `#`。",
    rival: "",
    notes: [
      "向下的四个",
      "-1：还没发现",
      "加上偏移量后的格子",
      "在网格之内吗？",
      "是空格子，而且是新的？",
    ],
    hints: [
      "点一下 `___`，直接输入就能替换它。偏移量表示一步向下走几行、向右走几列。马走一行两列或两行一列，所以缺的是 `(1, -2), (1, 2), (2, -1), (2, 1)`。",
      "`(row, col)` 是刚取出的格子。加上偏移量就是马落下的格子：`row + down, col + right`。",
      "两个数都不能太大，也不能小于 0：Python 会把 `grid[-1]` 当成最后一行，并不报错。请写 `0 <= r < rows and 0 <= c < cols`。",
      '不是障碍、又还没有深度的格子才能入队：`grid[r][c] == "." and depth[r][c] == -1`。',
      "它比走到它之前的那一格多一步：`depth[row][col] + 1`。",
    ],
    plan: [
      "就是你写过的 BFS，只是用自己的循环代替 `board.moves`。格子是元组，用 `row, col = here` 拆开。",
      "列出马的八个偏移量：由 1 和 2 组成、可正可负的所有 `(down, right)`。每个都通向 `r, c = row + down, col + right`。",
      '依次检查 `0 <= r < len(grid)`、`0 <= c < len(grid[0])` 和 `grid[r][c] == "."`，都成立才保留格子 `(r, c)`。',
      "格子入队时，在字典或表里做标记。队列取空了就 `return None`。",
    ],
    mistakes: [
      "数一数不同的偏移量。马有八个。",
      "边界判断放进了哪些列？第一列是第 0 列。",
      "行在前：`grid[r][c]` 和格子的写法一样。",
      "它检查了 `seen`，却只标记过起点。格子入队时就要标记。",
      "边界判断挡住了太大的数。小于 0 的呢？",
    ],
  },
};
