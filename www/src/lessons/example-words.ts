import type { Language } from "../locales/index.js";
import type { ExampleId } from "./examples.js";

type Captions = Record<ExampleId, [heading: string, point: string]>;

const en: Captions = {
  corners: [
    "Corner to corner.",
    "BFS finishes each layer before the next, so its first arrival is by a shortest path.",
  ],
  "corners-task": ["Your turn.", "Find the layers yourself, until one of them holds the flag."],
  neighbour: [
    "Why a1 to b2 takes four.",
    "A knight changes colour on every move, so the answer is even; and b2 is not in layer 2.",
  ],
  "neighbour-task": [
    "Your turn.",
    "d4 and f6 have the same colour, so the answer is even. Will two moves do?",
  ],
  "both-ends": [
    "BFS against bidirectional.",
    "Two shallow searches discover 25 squares where one deep search needs 46.",
  ],
  "both-ends-task": [
    "Your turn.",
    "Think from both ends. Only the two ringed squares lead to the flag, so aim for one of them.",
  ],
  octagons: [
    "Why both ends pay.",
    "Two octagons of half the width cover about half the area: 637 squares against 1,214.",
  ],
  "octagons-task": [
    "Your turn.",
    "Layer 1 has 8 squares. Guess how many layer 2 has before you start, then find them.",
  ],
  astar: [
    "A* aims at the flag.",
    "It adds an estimate of the moves left to each depth, and discovers 37 squares where BFS needs 145.",
  ],
  "astar-task": [
    "Your turn.",
    "An estimate knows nothing of walls. Find a shortest way round this one.",
  ],
  "loose-bound": [
    "The price of a loose bound.",
    "The target is one move away. DFS enters squares 42,689 times at bound 32, and 8,070 at bound 6.",
  ],
  "loose-bound-task": [
    "Your turn.",
    "Any route that you find is a bound for DFS. How tight can you make it?",
  ],
  "small-bound": [
    "A bound too small.",
    "The answer is 6, so at bound 5 DFS finds nothing. That does not prove there is no way.",
  ],
  "small-bound-task": ["Your turn.", "Find one of the routes that lay just past the bound."],
  "no-way": [
    "No way through.",
    "No move reaches the middle of a 3×3 board. The queue runs empty, and that is the proof.",
  ],
  "no-way-task": [
    "Your turn.",
    "Run the queue on the same board, with the flag where the knight can reach it.",
  ],
  unmarked: [
    "Mistake: no marks.",
    "The answer is still 6, but 2,645 squares are queued on a board of 64.",
  ],
  "unmarked-task": [
    "Your turn.",
    "Do what that search forgot: pass over every square that already has a number.",
  ],
  "wrong-depth": [
    "Mistake: the wrong depth.",
    "One wrong variable, and a path of 3 moves is reported as 2.",
  ],
  "wrong-depth-task": [
    "Your turn.",
    "Check an answer by walking it. Why could the colours have told you that 2 was wrong?",
  ],
  "by-square": [
    "Mistake: turns by square.",
    "The king needs 3 moves, but the sides first meet on a path of 4.",
  ],
  "by-square-task": ["Your turn.", "Give the king whole layers, and see which one holds the flag."],
  runaway: [
    "A runaway search.",
    "With an unlucky move order, DFS enters squares 23,266,054 times to find one move.",
  ],
  "runaway-task": [
    "Your turn.",
    "A queue never runs away, since it takes each square once. Run one to the flag.",
  ],
};

const zh: Captions = {
  corners: ["从一角到对角。", "广度优先搜索走完一层才走下一层，所以第一次到达走的就是最短路径。"],
  "corners-task": ["该你了。", "自己找出每一层，直到旗子出现在某一层里。"],
  neighbour: [
    "为什么 a1 到 b2 要四步。",
    "马每走一步都换一种颜色，所以步数是偶数；而 b2 不在第 2 层。",
  ],
  "neighbour-task": ["该你了。", "d4 和 f6 同色，所以步数是偶数。两步够吗？"],
  "both-ends": ["BFS 对比双向 BFS。", "两个浅的搜索只发现 25 个格子，一个深的搜索要 46 个。"],
  "both-ends-task": ["该你了。", "从两头想。只有圈出的两个格子能到旗子，先朝其中一个走。"],
  octagons: [
    "为什么两头搜更省。",
    "两个一半宽的八边形，面积合起来约为一半：637 个格子对 1,214 个。",
  ],
  "octagons-task": ["该你了。", "第 1 层有 8 个格子。先猜猜第 2 层有多少个，再把它们找出来。"],
  astar: [
    "A* 朝着旗子搜。",
    "它给每个深度加上剩余步数的估计，只发现 37 个格子，而 BFS 要 145 个。",
  ],
  "astar-task": ["该你了。", "估计不知道哪里有墙。找一条绕过这堵墙的最短路径。"],
  "loose-bound": [
    "上界太松的代价。",
    "终点只有一步之遥。上界为 32 时 DFS 进入格子 42,689 次，上界为 6 时是 8,070 次。",
  ],
  "loose-bound-task": ["该你了。", "你找到的任何一条路线都能给 DFS 当上界。你能把它压到多紧？"],
  "small-bound": ["上界太小。", "答案是 6，所以上界为 5 时 DFS 一无所获。这并不能证明无路可走。"],
  "small-bound-task": ["该你了。", "找出一条恰好落在上界之外的路线。"],
  "no-way": ["无路可走。", "在 3×3 的棋盘上，没有一步能到达中心。队列空了，这就是证明。"],
  "no-way-task": ["该你了。", "还是这个棋盘，旗子换到了马能到的地方。由你来操作队列。"],
  unmarked: ["错误：不做标记。", "答案仍然是 6，但 64 格的棋盘上有 2,645 次入队。"],
  "unmarked-task": ["该你了。", "补上那个搜索忘掉的事：已经有数字的格子一律跳过。"],
  "wrong-depth": ["错误：深度记错。", "写错一个变量，3 步的路径就被报告成 2 步。"],
  "wrong-depth-task": ["该你了。", "亲自走一遍来检验答案。为什么只看颜色就知道 2 步不对？"],
  "by-square": ["错误：逐格轮换。", "王只需要 3 步，两侧却先在一条 4 步的路径上相遇。"],
  "by-square-task": ["该你了。", "让王整层整层地走，看看旗子在哪一层。"],
  runaway: [
    "失控的搜索。",
    "上界太松，走法顺序又不巧，剪枝来得太晚：为了找到一步，DFS 进入格子 23,266,054 次。",
  ],
  "runaway-task": ["该你了。", "队列不会失控，因为每个格子只取一次。操作队列，直到取出旗子。"],
};

export const EXAMPLE_TEXTS: Record<Language, { title: string; captions: Captions }> = {
  en: { title: "Examples", captions: en },
  zh: { title: "示例", captions: zh },
};
