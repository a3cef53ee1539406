// What the build of version 0.1.0 opened, as `stateOf` writes it. Add rows; change none.

export const LINKS = [
  ["example=corners&step=4", "a1>h8 search layer 4/6 | bfs 53/32/31"],
  ["example=neighbour&step=end", "a1>b2 search layer 4/4 | bfs 47/16/31 found 4 a1 b3 c5 d3 b2"],
  [
    "example=both-ends&step=10",
    "b2>g7 search square 10/20 | bfs 37/10/28 | bidirectional 25/7/19 found 4 b2 d3 f4 h5 g7",
  ],
  ["example=loose-bound&step=end", "c7>a8 search layer 17/17 | dfs 42689/0/34 found 1 c7 a8"],
  ["example=small-bound&step=end", "a1>h8 search layer 1/1 | dfs 7451/0/7 beyond-bound"],
  ["example=no-way", "a1>b2 search square 0/8 | bfs 1/0/1"],
  ["example=unmarked&step=3", "a1>h8 search layer 3/6 | bfs-unmarked 73/13/60"],
  [
    "example=wrong-depth&step=end",
    "a1>a2 search square 3/3 | bidirectional-wrong-depth 10/3/7 found 2 a1 b3 c1 a2",
  ],
  [
    "example=by-square&step=end&present",
    "a1>d1 search square 5/5 | bidirectional-by-square 15/5/11 found 4 a1 b2 c3 d2 d1",
  ],
  ["example=runaway&grain=square&step=1000", "f2>h1 search square 1000/? | dfs 1000/0/33"],
  [
    "from=f2&to=h1&piece=1,2+2,1+-1,2+-2,1+1,-2+2,-1+-1,-2+-2,-1&algorithm=dfs&bound=5&grain=layer&step=end&example=runaway",
    "f2>h1 search layer 4/4 | dfs 2228/0/7 found 1 f2 h1",
  ],
  [
    "from=a1&to=b2&grain=layer&step=2&example=neighbour&tab=tree",
    "a1>b2 search layer 2/4 | bfs 12/3/9",
  ],
  ["from=c1&to=h8&grain=layer&step=2&example=corners", "c1>h8 search layer 2/4 | bfs 19/5/14"],
  ["from=b2&to=g7&step=7&tab=tree&present", "b2>g7 search square 7/20 | bfs 31/7/24"],
  ["from=e2&to=e4&step=end&embed", "e2>e4 search square 3/3 | bfs 17/3/14 found 2 e2 g3 e4"],
  ["embed", "a1>h8 search square 0/55 | bfs 1/0/1"],
  [
    "from=b2&to=g7&step=2&until=5&speed=100&autoplay&embed",
    "b2>g7 search square 5/20 | bfs 19/5/15",
  ],
  [
    "from=b2&to=g7&grain=move&step=end&stop=dequeued&lang=zh&theme=dark",
    "b2>g7 search move 301/301 | bfs 62/46/34 found 4 b2 c4 d6 e8 g7",
  ],
  [
    "from=d4&to=d4&algorithm=bfs+bidirectional+dfs+astar&step=end",
    "d4>d4 search square 2/2 | bfs 1/0/1 found 0 d4 | bidirectional 1/0/1 found 0 d4 | dfs 1/0/1 found 0 d4 | astar 1/1/1 found 0 d4",
  ],
  [
    "algorithm=bfs+bidirectional+dfs+astar&grain=layer&step=2",
    "a1>h8 search layer 2/6 | bfs 12/3/9 | bidirectional 6/2/4 | dfs 7462/0/8 found 6 a1 b3 c5 d7 f8 g6 h8 | astar 57/16/40 found 6 a1 b3 c5 d7 f8 g6 h8",
  ],
  [
    "algorithm=bfs-unmarked,bidirectional-wrong-depth,bidirectional-by-square&grain=move&step=40",
    "a1>h8 search move 40/3102 | bfs-unmarked 33/6/27 | bidirectional-wrong-depth 28/7/21 | bidirectional-by-square 28/7/21",
  ],
  [
    "algorithm=bidirectional&grain=move&step=end&panels=queue+counts&readonly",
    "a1>h8 search move 98/98 | bidirectional 44/16/32 found 6 a1 c2 e3 g2 h4 g6 h8",
  ],
  [
    "algorithm=astar&from=d4&blocked=f5+f7&step=end",
    "d4>h8 search square 7/7 | astar 25/7/19 found 4 d4 e6 f8 g6 h8",
  ],
  ["algorithm=dfs&bound=5&from=b2&to=g7&step=500", "b2>g7 search square 500/662 | dfs 500/0/5"],
  [
    "size=9x10&piece=horse&blocked=random:20:7&step=end",
    "a1>i10 search square 62/62 | bfs 62/62/18 unreachable",
  ],
  [
    "size=12&piece=camel&to=k11&blocked=random:15:1+!b4&algorithm=astar&grain=layer&step=end",
    "a1>k11 search layer 2/2 | astar 40/14/26 found 6 a1 b4 c7 f8 i7 l8 k11",
  ],
  [
    "size=40x30&piece=zebra&blocked=random:30:99+j1-k20&algorithm=bidirectional&step=60",
    "a1>an30 search square 60/320 | bidirectional 130/60/70",
  ],
  [
    "size=100&piece=1,4&from=ax50&to=bb57&grain=layer&step=3",
    "ax50>bb57 search layer 3/3 | bfs 57/12/45 found 3 ax50 ay54 bc53 bb57",
  ],
  ["view=distances&from=d4&piece=horse&blocked=d5", "d4>h8 distances square 0/0"],
  ["view=paths&size=12&from=b2&to=k11&step=5", "b2>k11 paths square 0/0"],
  [
    "FROM=E2&To=%EF%BD%85%EF%BC%94&Algorithm=+BFS+&step=END",
    "e2>e4 search square 3/3 | bfs 17/3/14 found 2 e2 g3 e4",
  ],
  ["from=e2&amp;to=g7&amp;step=4", "e2>g7 search square 4/9 | bfs 19/4/15"],
  ["from=c3&to=z99&colour=red&step=5", "c3>h8 search square 5/30 | bfs 26/5/21"],
  [
    "blocked=b3+oops+d4&algorithm=astar+bsf&grain=fine&step=6&speed=%E0%A4",
    "a1>h8 search square 6/9 | astar 24/6/18",
  ],
  ["size=0&piece=queen&from=b1&step=soon&view=top", "b1>h8 search square 0/41 | bfs 1/0/1"],
  ["blocked=a1-b2&step=3", "a1>h8 search square 3/55 | bfs 12/3/9"],
  ["example=unknown&from=c2&step=2", "c2>h8 search square 2/51 | bfs 14/2/12"],
];

export const TAGS = [
  ["", "a1>h8 search square 0/55 | bfs 1/0/1"],
  ['step="end"', "a1>h8 search square 55/55 | bfs 64/55/31 found 6 a1 b3 c5 d7 f8 g6 h8"],
  [
    'from="b2" to="g7" step="1" until="5" speed="100" autoplay readonly panels="queue"',
    "b2>g7 search square 5/20 | bfs 19/5/15",
  ],
  [
    'from="b2" to="g7" step="3" autoplay="false" loop="false"',
    "b2>g7 search square 3/20 | bfs 18/3/15",
  ],
  ['size="" piece="" algorithm="" step="2"', "a1>h8 search square 2/55 | bfs 8/2/6"],
  [
    'size="9 × 10" from=" Ｅ２ " to="I10" piece="HORSE" step="END"',
    "e2>i10 search square 30/30 | bfs 60/30/37 found 4 e2 f4 g6 h8 i10",
  ],
  [
    'algorithm="bfs bidirectional" grain="layer" step="999" panels="none"',
    "a1>h8 search layer 6/6 | bfs 64/55/31 found 6 a1 b3 c5 d7 f8 g6 h8 | bidirectional 44/16/32 found 6 a1 c2 e3 g2 h4 g6 h8",
  ],
  [
    'algorithm="dfs" bound="4" to="b2" grain="move" step="200" theme="dark"',
    "a1>b2 search move 200/995 | dfs 94/0/6",
  ],
  [
    'algorithm="astar" piece="king" blocked="d1-d7 !d4" grain="move" step="end"',
    "a1>h8 search move 60/60 | astar 30/8/23 found 7 a1 b2 c3 d4 e5 f6 g7 h8",
  ],
  [
    'algorithm="bidirectional" piece="1,2 2,1 -1,2" to="d7" step="end" lang="zh"',
    "a1>d7 search square 3/3 | bidirectional 7/3/5 found 3 a1 b3 c5 d7",
  ],
  [
    'algorithm="bfs-unmarked" to="b2" stop="dequeued" step="end"',
    "a1>b2 search square 101/101 | bfs-unmarked 612/101/512 found 4 a1 b3 c5 d3 b2",
  ],
  [
    'size="26" blocked="random:25:2026" grain="layer" step="6" panels="controls, tree, code"',
    "a1>z26 search layer 6/18 | bfs 91/65/30",
  ],
  [
    'size="1000" from="sf500" to="sn510" grain="layer" step="4"',
    "sf500>sn510 search layer 4/6 | bfs 205/109/96",
  ],
  ['size="1"', "a1>a1 search square 0/1 | bfs 1/0/1"],
  ['view="distances" from="d4"', "d4>h8 distances square 0/0"],
  ['view="paths" from="b2" to="g7"', "b2>g7 paths square 0/0"],
];
