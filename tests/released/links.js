// Stored links, and what the release opened for each, as `stateOf` writes it.

export const LINKS = [
  [
    "example=both-ends&step=10",
    "square 10/20 | bfs 37/10/28 next a5 | bidirectional 25/7/19 found 4/4 b2 d3 f4 h5 g7",
  ],
  ["example=loose-bound&step=end", "layer 17/17 | dfs 42689/0/34 found 1/1 c7 a8"],
  [
    "example=by-square&step=end&present",
    "square 5/5 | bidirectional-by-square 15/5/11 found 4/4 a1 b2 c3 d2 d1",
  ],
  ["example=runaway&grain=square&step=1000", "square 1000/? | dfs 1000/0/33 next e5"],
  [
    "from=f2&to=h1&piece=1,2+2,1+-1,2+-2,1+1,-2+2,-1+-1,-2+-2,-1&algorithm=dfs&bound=5&grain=layer&step=end&example=runaway",
    "layer 4/4 | dfs 2228/0/7 found 1/1 f2 h1",
  ],
  ["from=a1&to=b2&grain=layer&step=2&example=neighbour&tab=tree", "layer 2/4 | bfs 12/3/9 next c5"],
  ["from=e2&to=e4&step=end&embed", "square 3/3 | bfs 17/3/14 found 2/2 e2 g3 e4"],
  ["from=b2&to=g7&step=2&until=5&speed=100&autoplay&embed", "square 5/20 | bfs 19/5/15 next d6"],
  [
    "from=b2&to=g7&grain=move&step=end&stop=dequeued&lang=zh&theme=dark",
    "move 301/301 | bfs 62/46/34 found 4/4 b2 c4 d6 e8 g7",
  ],
  [
    "from=d4&to=d4&algorithm=bfs+bidirectional+dfs+astar&step=end",
    "square 2/2 | bfs 1/0/1 found 0/0 d4 | bidirectional 1/0/1 found 0/0 d4 | dfs 1/0/1 found 0/0 d4 | astar 1/1/1 found 0/0 d4",
  ],
  [
    "algorithm=bfs+bidirectional+dfs+astar&grain=layer&step=2",
    "layer 2/6 | bfs 12/3/9 next c5 | bidirectional 6/2/4 next b3 | dfs 7462/0/8 found 6/6 a1 b3 c5 d7 f8 g6 h8 | astar 57/16/40 found 6/6 a1 b3 c5 d7 f8 g6 h8",
  ],
  [
    "algorithm=bfs-unmarked,bidirectional-wrong-depth,bidirectional-by-square&grain=move&step=40",
    "move 40/3102 | bfs-unmarked 33/6/27 next c1 | bidirectional-wrong-depth 28/7/21 next d4 | bidirectional-by-square 28/7/21 next d4",
  ],
  [
    "algorithm=bidirectional&grain=move&step=end&panels=queue+counts&readonly",
    "move 98/98 | bidirectional 44/16/32 found 6/6 a1 c2 e3 g2 h4 g6 h8",
  ],
  [
    "algorithm=astar&from=d4&blocked=f5+f7&step=end",
    "square 7/7 | astar 25/7/19 found 4/4 d4 e6 f8 g6 h8",
  ],
  ["algorithm=dfs&bound=5&from=b2&to=g7&step=500", "square 500/662 | dfs 500/0/5 next f4"],
  ["size=9x10&piece=horse&blocked=random:20:7&step=end", "square 62/62 | bfs 62/62/18 unreachable"],
  [
    "size=12&piece=camel&to=k11&blocked=random:15:1+!b4&algorithm=astar&grain=layer&step=end",
    "layer 2/2 | astar 40/14/26 found 6/6 a1 b4 c7 f8 i7 l8 k11",
  ],
  [
    "size=40x30&piece=zebra&blocked=random:30:99+j1-k20&algorithm=bidirectional&step=60",
    "square 60/320 | bidirectional 130/60/70 next f11",
  ],
  [
    "size=100&piece=1,4&from=ax50&to=bb57&grain=layer&step=3",
    "layer 3/3 | bfs 57/12/45 found 3/3 ax50 ay54 bc53 bb57",
  ],
  ["view=distances&from=d4&piece=horse&blocked=d5", "d4>h8 distances"],
  ["view=paths&size=12&from=b2&to=k11&step=5", "b2>k11 paths"],
  [
    "FROM=E2&To=%EF%BD%85%EF%BC%94&Algorithm=+BFS+&step=END",
    "square 3/3 | bfs 17/3/14 found 2/2 e2 g3 e4",
  ],
  ["from=e2&amp;to=g7&amp;step=4", "square 4/9 | bfs 19/4/15 next c1"],
  ["from=c3&to=z99&colour=red&step=5", "square 5/30 | bfs 26/5/21 next b1"],
  [
    "blocked=b3+oops+d4&algorithm=astar+bsf&grain=fine&step=6&speed=%E0%A4",
    "square 6/9 | astar 24/6/18 next g4",
  ],
  ["size=0&piece=queen&from=b1&step=soon&view=top", "square 0/41 | bfs 1/0/1 next b1"],
  ["blocked=a1-b2&step=3", "square 3/55 | bfs 12/3/9 next c5"],
  ["example=unknown&from=c2&step=2", "square 2/51 | bfs 14/2/12 next e3"],
  ["from=0,0&to=3,4&coordinates=xy0&step=5", "square 5/9 | bfs 24/5/19 next d2"],
  [
    "from=1,1&to=8,8&coordinates=rc1&blocked=2,3+4,4-5,5&step=end",
    "square 48/48 | bfs 59/48/27 found 6/6 a8 b6 c8 e7 f5 g3 h1",
  ],
  [
    "from=0,0&to=-3,2&coordinates=centred&size=9&algorithm=astar&step=end",
    "square 5/5 | astar 26/5/22 found 3/3 e5 c6 d8 b7",
  ],
  [
    "piece=-2,1+1,2+2,-1+-1,-2&coordinates=rc0&from=d4&to=g5&step=4",
    "square 2/2 | bfs 7/2/5 found 2/2 d4 e6 g5",
  ],
  [
    "from=1,2&to=6,3&coordinates=yx1&costs=(2,2)-(5,4)%3D7&piece=king&algorithm=dijkstra&step=end",
    "square 34/34 | dijkstra 54/34/24 found 6/6 b1 a2 a3 a4 a5 b6 c6",
  ],
  ["from=d4&to=none&grain=layer&step=end", "layer 5/5 | bfs 64/64/36 explored"],
  [
    "size=300&from=dq151&to=fy151&piece=1,2+2,1+-1,2+3,-2&blocked=random:35:4294967295&step=500",
    "square 500/2088 | bfs 579/500/82 next dr176",
  ],
  [
    "size=9x10&piece=horse&blocked=random:20:7+d1-e6+!e3&algorithm=bidirectional&grain=layer&step=4",
    "layer 3/3 | bidirectional 8/4/4 unreachable",
  ],
  ["algorithm=dfs&bound=8&grain=layer&step=1", "layer 1/3 | dfs 131/0/10 next h8"],
  [
    "from=b4&to=g4&piece=wazir&costs=d1-e6%3D5&algorithm=bfs+dijkstra+astar+greedy&step=end",
    "square 50/50 | bfs 37/27/11 found 5/13 b4 c4 d4 e4 f4 g4 | dijkstra 56/50/11 found 11/11 b4 b5 b6 b7 c7 d7 e7 f7 g7 g6 g5 g4 | astar 45/24/22 found 11/11 b4 c4 c5 c6 c7 d7 e7 f7 g7 g6 g5 g4 | greedy 17/6/12 found 5/13 b4 c4 d4 e4 f4 g4",
  ],
  [
    "from=b4&to=g4&piece=wazir&costs=d1-e6%3D5&algorithm=dijkstra&grain=layer&step=4",
    "layer 4/12 | dijkstra 27/17/11 next b8",
  ],
  [
    "from=b4&to=g4&piece=wazir&costs=d1-e6%3D5&algorithm=astar&weight=3&grain=move&step=14",
    "move 14/27 | astar 11/3/8 next e4",
  ],
  [
    "from=b4&to=g4&piece=wazir&costs=d1-e6%3D5+e4%3D1+c3%3D9&blocked=c5&algorithm=astar+dijkstra&weight=2&step=17",
    "square 17/38 | astar 16/6/11 found 5/9 b4 c4 d4 e4 f4 g4 | dijkstra 27/17/10 next a7",
  ],
  [
    "from=d4&to=none&costs=a1-h3%3D4&algorithm=dijkstra&step=end",
    "square 64/64 | dijkstra 64/64/33 explored",
  ],
  ["from=b4&to=g4&piece=wazir&costs=d1-e6%3D5&view=distances", "b4>g4 distances"],
  ["from=b2&to=g7&algorithm=iddfs&grain=layer&step=3", "layer 3/5 | iddfs 31/0/3 next undefined"],
  [
    "from=b2&to=g7&algorithm=dfs-marked+iddfs&step=30",
    "square 30/173 | dfs-marked 5/0/5 found 4/4 b2 c4 d6 e8 g7 | iddfs 30/0/3 next c5",
  ],
  [
    "example=estimate&step=end",
    "layer 12/12 | dijkstra 56/50/11 found 11/11 b4 b5 b6 b7 c7 d7 e7 f7 g7 g6 g5 g4 | astar 45/24/22 found 11/11 b4 c4 c5 c6 c7 d7 e7 f7 g7 g6 g5 g4",
  ],
  ["task=layers&seed=1", "f5>a3 layers 0/0/0"],
  ["from=b2&to=g7&task=layers&seed=3", "b2>g7 layers 0/0/0"],
  ["task=queue&size=5&to=c3&from=a1", "a1>c3 queue 0/0/0"],
  [
    "size=5&piece=wazir&costs=b2-d3%3D4&algorithm=astar&task=priority&seed=1",
    "a4>e2 priority 0/0/0",
  ],
];

/** The address at the end of a learner's picks. */
export const ATTEMPTS = [
  ["task=queue&seed=1&attempt=e7+c8+layer+hint", "f5>a3 queue 1/1/2"],
  ["to=c5&blocked=d4&task=route&attempt=a2+c2+e3+undo+undo+b3+c5", "a1>c5 route 2/1/0 done"],
  [
    "from=b4&to=g4&costs=d1-e6%3D5&piece=wazir&algorithm=astar&weight=2&task=priority&attempt=c4+a4+e4",
    "b4>g4 priority 1/2/0",
  ],
  ["size=6&blocked=a2&piece=horse&coordinates=rc0&task=layers&attempt=c2+b3", "a1>f6 layers 1/1/0"],
  ["from=a1&to=c4&task=layers&attempt=b3+c2+h8+d4&example=corners-task", "a1>c4 layers 3/1/0"],
  [
    "from=h1&to=f4&task=layers&attempt=g3+a1+f2&length=124&lesson=%23+Why+a+queue%3F%0Afrom%3Da1%26to%3Db2%26task%3Droute+%7C+Who+can+get+there%3F%0Afrom%3Dh1%26to%3Df4%26task%3Dlayers+%7C+Your+turn.%0Awrite%3Dbfs+%7C+Now+write+it&slide=2",
    "h1>f4 layers 2/1/0",
  ],
];
