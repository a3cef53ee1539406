// Programs for the bare grid, in the styles that people write.

const MOVES = "MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]";
const NEIGHBOURS = `${MOVES}
def neighbours(grid, square):
    r, c = square
    near = [(r + dr, c + dc) for dr, dc in MOVES]
    return [(r, c) for r, c in near if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "."]`;

/** A queue of triples and a table of booleans, with the numbers of an item in any order. */
export const triples = (item = "r, c, d") => `
from collections import deque
${MOVES}
def shortest(grid, start, target):
    R, C = len(grid), len(grid[0])
    seen = [[False] * C for _ in range(R)]
    (r, c), d = start, 0
    seen[r][c] = True
    q = deque([(${item})])
    while q:
        ${item} = q.popleft()
        if (r, c) == target:
            return d
        row, col, d = r, c, d + 1
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            if 0 <= r < R and 0 <= c < C and grid[r][c] != "#" and not seen[r][c]:
                seen[r][c] = True
                q.append((${item}))
    return -1`;

/** A table with room for any test, in which the grid begins `border` cells in. */
export const padded = (border) => `${NEIGHBOURS}
B = ${border}
def shortest(grid, start, target):
    far, q = [[-1] * 105 for _ in range(105)], [start]
    far[start[0] + B][start[1] + B] = 0
    while q:
        r, c = q.pop(0)
        for a, b in neighbours(grid, (r, c)):
            if far[a + B][b + B] < 0:
                far[a + B][b + B] = far[r + B][c + B] + 1
                q.append((a, b))
    return far[target[0] + B][target[1] + B]`;

const IS_FREE = '0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "."';

/** A search that keeps each square as `packed`, from which `unpacked` gets it back. */
export const kept = (
  packed,
  unpacked,
  { ends = "start, target", isFree = IS_FREE, answer = "far.get(there)" } = {},
) => `${MOVES}
pack, unpack = lambda r, c: (${packed}), lambda r, c: (${unpacked})
def shortest(grid, start, target):
    here, there = (pack(*end) for end in (${ends}))
    q, far = [here], {here: 0}
    while q:
        here = q.pop(0)
        row, col = unpack(*here)
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            if ${isFree} and pack(r, c) not in far:
                far[pack(r, c)] = far[here] + 1
                q.append(pack(r, c))
    return ${answer}`;

/** Each is right: its code, and the variables drawn as discs, numbers and shading. */
export const STYLES = {
  "triples and a table of booleans": [triples(), "q", "", "seen"],
  "triples with the depth first": [triples("d, r, c"), "q", "", "seen"],
  "testing a square only as it is taken": [
    `${MOVES}
def shortest(grid, start, target):
    todo, seen = [(*start, 0)], set()
    while todo:
        r, c, far = todo.pop(0)
        if r in range(len(grid)) and c in range(len(grid[0])) and grid[r][c] == "." and (r, c) not in seen:
            if (r, c) == target: return far
            seen.add((r, c))
            todo.extend((r + dr, c + dc, far + 1) for dr, dc in MOVES)`,
    "todo",
    "",
    "seen",
  ],
  "a dictionary of depths, and a helper": [
    `${NEIGHBOURS}
def shortest(grid, start, target):
    depth, todo = {start: 0}, [start]
    while todo:
        here = todo.pop(0)
        options = neighbours(grid, here)
        for there in options:
            if there not in depth:
                depth[there] = depth[here] + 1
                todo.append(there)
    return depth.get(target)`,
    "todo",
    "depth",
    "depth",
  ],
  "a list with a head, and a table built row by row": [
    `dx, dy = [1, 1, 2, 2, -1, -1, -2, -2], [2, -2, 1, -1, 2, -2, 1, -1]
def shortest(grid, start, target):
    dist = []
    for line in grid:
        dist.append([])
        for sign in line:
            dist[-1].append(float("inf"))
    dist[start[0]][start[1]] = 0
    q, head = [list(start)], 0
    while head < len(q):
        x, y = q[head]
        head += 1
        for i in range(8):
            a, b = x + dx[i], y + dy[i]
            if a < 0 or b < 0 or a >= len(grid) or b >= len(grid[0]): continue
            if grid[a][b] == "." and dist[a][b] > dist[x][y] + 1:
                dist[a][b] = dist[x][y] + 1
                q.append([a, b])
    best = dist[target[0]][target[1]]
    return -1 if best == float("inf") else best`,
    "q",
    "dist",
    "dist",
  ],
  "layers as sets": [
    `${NEIGHBOURS}
def shortest(grid, start, target):
    seen, layer, count = {start}, {start}, 0
    while layer:
        if target in layer: return count
        layer = {there for here in layer for there in neighbours(grid, here)} - seen
        seen |= layer
        count += 1`,
    "layer",
    "",
    "seen",
  ],
  "a layer and the next, marking a copy of the grid": [
    `${NEIGHBOURS}
def shortest(grid, start, target):
    grid = [list(row) for row in grid]
    layer, count = [start], 0
    grid[start[0]][start[1]] = "x"
    while layer and target not in layer:
        following = []
        for here in layer:
            for r, c in neighbours(grid, here):
                grid[r][c] = "x"
                following.append((r, c))
        layer, count = following, count + 1
    return count if layer else None`,
    "following layer",
    "",
    "grid",
  ],
  "whole paths in the queue": [
    `${NEIGHBOURS}
def shortest(grid, start, target):
    paths, seen = [[start]], {start}
    while paths:
        path = paths.pop(0)
        if path[-1] == target: return path
        for there in neighbours(grid, path[-1]):
            if there not in seen:
                seen.add(there)
                paths.append(path + [there])`,
    "paths",
    "",
    "seen",
  ],
  "a table of parents, and a path of lists": [
    `${NEIGHBOURS}
from queue import Queue
def shortest(grid, start, target):
    parent = [[None for _ in row] for row in grid]
    q = Queue()
    q.put((start, start))
    while not q.empty():
        (r, c), before = q.get()
        if parent[r][c]: continue
        parent[r][c] = before
        for there in neighbours(grid, (r, c)):
            if not parent[there[0]][there[1]] and all(there != waiting[0] for waiting in q.queue):
                q.put((there, (r, c)))
    if not parent[target[0]][target[1]]: return None
    path = [list(target)]
    while tuple(path[-1]) != start: path.append(list(parent[path[-1][0]][path[-1][1]]))
    return path[::-1]`,
    "q",
    "",
    "parent",
  ],
  "a recursion that lowers a table": [
    `${NEIGHBOURS}
def shortest(grid, start, target):
    best = [[10**9] * len(row) for row in grid]
    def spread(layer, depth):
        for r, c in layer: best[r][c] = depth
        found = {(r, c) for here in layer for r, c in neighbours(grid, here) if best[r][c] > depth + 1}
        if found: spread(found, depth + 1)
    spread({start}, 0)
    return None if best[target[0]][target[1]] == 10**9 else best[target[0]][target[1]]`,
    "layer",
    "best",
    "best",
  ],
  "LeetCode's class, with nodes": [
    `${NEIGHBOURS}
import collections
class Node:
    def __init__(self, parent, row, col):
        self.parent, self.row, self.col = parent, row, col
        self.moves = parent.moves + 1 if parent else 0
class Solution:
    def minKnightMoves(self, grid: List[str], start, target) -> int:
        self.open, self.closed = collections.deque([Node(None, *start)]), {start}
        while self.open:
            node = self.open.popleft()
            if (node.row, node.col) == target: return node.moves
            self._expand(grid, node)
        return -1
    def _expand(self, grid, node):
        for square in neighbours(grid, (node.row, node.col)):
            if square not in self.closed:
                self.closed.add(square)
                self.open.append(Node(node, *square))`,
    "self.open",
    "",
    "self.closed",
  ],
  "a heap, and a dictionary of every square": [
    `${NEIGHBOURS}
import heapq, math
def shortest(grid, start, target):
    best = {(r, c): math.inf for r, row in enumerate(grid) for c in range(len(row))}
    best[start], heap = 0, [(0, start)]
    while heap:
        far, here = heapq.heappop(heap)
        if here == target: return far
        for there in neighbours(grid, here):
            if far + 1 < best[there]:
                best[there] = far + 1
                heapq.heappush(heap, (far + 1, there))`,
    "heap",
    "best",
    "best",
  ],
  "x before y": [
    `${MOVES}
def shortest(grid, start, target):
    (y, x), width, height = start, len(grid[0]), len(grid)
    steps = [[None] * height for _ in range(width)]
    steps[x][y], todo = 0, [(x, y)]
    while todo:
        x, y = todo.pop(0)
        for dx, dy in MOVES:
            a, b = x + dx, y + dy
            if a in range(width) and b in range(height) and grid[b][a] == "." and steps[a][b] is None:
                steps[a][b] = steps[x][y] + 1
                todo.append((a, b))
    return steps[target[1]][target[0]]`,
    "todo",
    "steps",
    "steps",
  ],
  "from both ends": [
    `${NEIGHBOURS}
def shortest(grid, start, target):
    depths, layers, side = [{start: 0}, {target: 0}], [[start], [target]], 0
    while not (met := depths[0].keys() & depths[1].keys()):
        if not layers[side]: return None
        old, layers[side] = layers[side], []
        for here in old:
            for there in neighbours(grid, here):
                if there not in depths[side]:
                    depths[side][there] = depths[side][here] + 1
                    layers[side].append(there)
        side = 1 - side
    return min(depths[0][square] + depths[1][square] for square in met)`,
    "layers[0] layers[1] old",
    "depths[0] depths[1]",
    "depths[0] depths[1]",
  ],
  "one number for a square, which cannot be drawn": [
    `${NEIGHBOURS}
def shortest(grid, start, target):
    width = len(grid[0])
    todo, seen = [(0, start[0] * width + start[1])], set()
    while todo:
        far, index = todo.pop(0)
        if divmod(index, width) == target: return far
        if index not in seen:
            seen.add(index)
            todo += [(far + 1, r * width + c) for r, c in neighbours(grid, divmod(index, width))]`,
    "",
    "",
    "",
  ],
};

/** Goes deep first, and again wherever it finds a shorter way. Right, but slow on a large grid. */
export const DEPTH_FIRST = `${NEIGHBOURS}
def shortest(grid, start, target):
    best = [[-1] * len(row) for row in grid]
    def visit(r, c, depth):
        if 0 <= best[r][c] <= depth: return
        best[r][c] = depth
        for there in neighbours(grid, (r, c)):
            visit(*there, depth + 1)
    visit(*start, 0)
    return best[target[0]][target[1]]`;
