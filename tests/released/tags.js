// Pasted tags, and what the release opened for each.

/** A tag's attributes, and its figure as `stateOf` writes it. */
export const TAGS = [
  ["", "square 0/55 | bfs 1/0/1 next a1"],
  ['step="end"', "square 55/55 | bfs 64/55/31 found 6/6 a1 b3 c5 d7 f8 g6 h8"],
  [
    'from="b2" to="g7" step="1" until="5" speed="100" autoplay readonly panels="queue"',
    "square 5/20 | bfs 19/5/15 next d6",
  ],
  ['from="b2" to="g7" step="3" autoplay="false" loop="false"', "square 3/20 | bfs 18/3/15 next d1"],
  ['size="" piece="" algorithm="" step="2"', "square 2/55 | bfs 8/2/6 next c2"],
  [
    'size="9 × 10" from=" Ｅ２ " to="I10" piece="HORSE" step="END"',
    "square 30/30 | bfs 60/30/37 found 4/4 e2 f4 g6 h8 i10",
  ],
  [
    'algorithm="bfs bidirectional" grain="layer" step="999" panels="none"',
    "layer 6/6 | bfs 64/55/31 found 6/6 a1 b3 c5 d7 f8 g6 h8 | bidirectional 44/16/32 found 6/6 a1 c2 e3 g2 h4 g6 h8",
  ],
  [
    'algorithm="dfs" bound="4" to="b2" grain="move" step="200" theme="dark"',
    "move 200/995 | dfs 94/0/6 next f5",
  ],
  [
    'algorithm="astar" piece="king" blocked="d1-d7 !d4" grain="move" step="end"',
    "move 60/60 | astar 30/8/23 found 7/7 a1 b2 c3 d4 e5 f6 g7 h8",
  ],
  [
    'algorithm="bidirectional" piece="1,2 2,1 -1,2" to="d7" step="end" lang="zh"',
    "square 3/3 | bidirectional 7/3/5 found 3/3 a1 b3 c5 d7",
  ],
  [
    'algorithm="bfs-unmarked" to="b2" stop="dequeued" step="end"',
    "square 101/101 | bfs-unmarked 612/101/512 found 4/4 a1 b3 c5 d3 b2",
  ],
  [
    'size="26" blocked="random:25:2026" grain="layer" step="6" panels="controls, tree, code"',
    "layer 6/18 | bfs 91/65/30 next j8",
  ],
  [
    'size="1000" from="sf500" to="sn510" grain="layer" step="4"',
    "layer 4/6 | bfs 205/109/96 next sj508",
  ],
  ['size="1"', "square 0/1 | bfs 1/0/1 next a1"],
  ['view="distances" from="d4"', "d4>h8 distances"],
  ['view="paths" from="b2" to="g7"', "b2>g7 paths"],
  [
    'coordinates="xy0" from="1,1" to="(6,6)" step="end"',
    "square 20/20 | bfs 46/20/29 found 4/4 b2 c4 d6 e8 g7",
  ],
  [
    'coordinates="xy1" from="2,3" to="7,8" blocked="4,4 5,5" step="9"',
    "square 9/23 | bfs 34/9/25 next d3",
  ],
  [
    'coordinates="rc0" from="7,0" to="0,7" piece="{{-2,1},{-2,-1},{1,2},{-1,2},{2,1},{2,-1},{1,-2},{-1,-2}}" step="end"',
    "square 58/58 | bfs 64/58/30 found 6/6 a1 b3 c5 d7 f8 g6 h8",
  ],
  [
    'coordinates="rc1" size="6x9" from="1,1" to="9,6" algorithm="astar" step="end"',
    "square 6/6 | astar 19/6/14 found 5/5 a9 c8 e7 f5 e3 f1",
  ],
  [
    'coordinates="centred" size="21" from="0,0" to="-7,9" algorithm="bidirectional" grain="layer" step="end"',
    "layer 6/6 | bidirectional 142/50/92 found 6/6 k11 j13 i15 h17 g19 f21 d20",
  ],
  [
    'coordinates="xy0" piece="dx[4]={1,0,-1,0}; dy[4]={0,1,0,-1}" to="c3" step="end"',
    "square 8/8 | bfs 13/8/5 found 4/4 a1 b1 c1 c2 c3",
  ],
  ['from="d4" to="none" step="end"', "square 64/64 | bfs 64/64/36 explored"],
  ['from="d4" to="none" view="distances"', "d4>none distances"],
  [
    'size="100" to="k9" zoom="c3-h8" marks="d4 e5=A b2>c4:red" caption="Near" step="20"',
    "square 20/77 | bfs 53/20/33 next f3",
  ],
  [
    'remote step="3" until="7" panels="question play slider" algorithm="bfs dfs"',
    "square 3/7463 | bfs 12/3/9 next c5 | dfs 3/0/3 next c5",
  ],
  ['task="layers" seed="1"', "f5>a3 layers 0/0/0"],
  ['task="route" seed="7" piece="horse" blocked="random:20:7"', "c5>a2 route 0/0/0"],
  ['task="queue" seed="4294967295" size="12"', "h2>j4 queue 0/0/0"],
  ['task="route" seed="3" from="a1"', "a1>h6 route 0/0/0"],
  [
    'piece="wazir" costs="d1-e6=5" from="b4" to="g4" algorithm="dijkstra astar" weight="2" step="12"',
    "square 12/50 | dijkstra 23/12/11 next c6 | astar 25/11/13 found 5/13 b4 c4 d4 e4 f4 g4",
  ],
  [
    'coordinates="yx0" from="1,2" to="6,3" piece="[{x:1,y:2},{x:2,y:1},{x:-1,y:2},{x:1,y:-1}]" step="end"',
    "square 38/38 | bfs 45/38/13 found 6/6 c2 e3 d5 c7 d6 c8 d7",
  ],
  ['task="queue" attempt="c2 b3 c5 hint layer undo"', "a1>h8 queue 2/1/2"],
];

export const SEEDS = [0, 1, 2, 7, 1000, 4294967295];

/** A task's attributes, and its ends under each of the seeds. */
export const PROBLEMS = [
  ['task="layers"', "a1>b1 f5>a3 h1>c7 h8>d2 c2>d7 a2>h8"],
  ['task="queue" size="5"', "a1>b1 d5>c1 a5>d5 e2>e3 c5>a2 a2>e3"],
  ['task="route" size="26"', "a1>b1 g9>i19 o17>d26 y6>j3 o12>h13 f7>x24"],
  ['task="route" from="d4"', "d4>b1 d4>f6 d4>g2 d4>a4 d4>b7 d4>h3"],
  ['task="layers" to="2,3" coordinates="rc0"', "a1>2,3 e2>2,3 g4>2,3 e1>2,3 b1>2,3 b8>2,3"],
  [
    'task="queue" size="9x10" piece="horse" blocked="random:20:7"',
    "b1>c1 g8>d9 g7>c3 b2>h6 c3>a5 d4>b4",
  ],
  ['task="route" piece="0,1" blocked="d1-d7"', "a1>e1 b6>f3 b3>f3 f4>f8 h6>a8 c4>f2"],
  ['task="layers" size="3" piece="king"', "a1>c1 c2>a2 a1>a3 a3>c3 c1>a1 a2>c3"],
  ['task="route" size="2" piece="king"', "a1>b1 a1>a2 a1>b2 a2>b1 b1>a2 b1>a1"],
  ['task="queue" piece="1,0 0,1"', "a1>d1 f1>g3 e2>g8 b3>h4 d2>g8 d3>e6"],
  ['task="route" from="b2" to="c4" blocked="random:15:3"', "b2>c4 b2>c4 b2>c4 b2>c4 b2>c4 b2>c4"],
];
