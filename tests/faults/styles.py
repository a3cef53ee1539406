"""Right searches, in the styles in which people write them, by the challenge that each answers.

«name text» is a slot: a place where a fault may put something else for the right `text`.
"""

BFS = {
    "table": """
def shortest(board, start, target):
    depth, queue = {start: 0}, deque([start])
    while queue:
        here = queue.«take popleft()»
        d = depth[here]
        if here == target: return d
        if «gives_up False»: return None
        for there in «moves board.moves(here)»:
            if there in depth: «skip continue»
            depth[there] = «deeper d + 1»
            queue.«join append»(there)
            «joined pass»
    return «no_way None»
""",
    "pairs": """
def shortest(board, start, target):
    if «same start == target»: return 0
    seen, queue = {start}, deque([(start, 0)])
    while queue:
        here, d = queue.«take popleft()»
        if «gives_up False»: return -1
        for there in «moves board.moves(here)»:
            if there == target: return d + 1
            if there in seen: «skip continue»
            seen.add(there)
            queue.«join append»((there, «deeper d + 1»))
            «joined pass»
    return «no_way -1»
""",
    "layers": """
def shortest(board, start, target):
    seen, layer, d = {start}, {start}, 0
    while target not in layer:
        if not layer or «gives_up False»: return None
        layer = {there for here in layer for there in «moves board.moves(here)»} - seen
        seen |= layer
        d = «deeper d + 1»
    return d
""",
    "paths": """
def shortest(board, start, target):
    todo, seen = [[start]], {start}
    while todo:
        path = todo.pop(«place 0»)
        here = path[-1]
        if here == target: return path
        for there in board.moves(here):
            if there in seen: «skip continue»
            seen.add(there)
            todo.append(path + [there])
""",
    "marks-late": """
def shortest(board, start, target):
    queue, depth, done = deque([start]), {start: 0}, set()
    while queue:
        here = queue.«take popleft()»
        if here in done: «stale continue»
        done.add(here)
        if here == target: return depth[here]
        for there in board.moves(here):
            if there not in done:
                if «first_time there not in depth»: depth[there] = depth[here] + 1
                queue.append(there)
""",
    "counted": """
def shortest(board, start, target):
    queue, seen, d = deque([start]), {start}, 0
    while queue:
        for _ in range(«layer len(queue)»):
            here = queue.popleft()
            if here == target: return d
            for there in board.moves(here):
                if there not in seen:
                    seen.add(there)
                    queue.append(there)
        d = «deeper d + 1»
    return «no_way -1»
""",
    "parents": """
def shortest(board, start, target):
    parent, order, done = {start: None}, [start], set()
    for here in order:
        if here in done: continue
        done.add(here)
        for there in board.moves(here):
            if there not in done:
                if «first_time there not in parent»: parent[there] = here
                order.append(there)
    if target not in parent: return None
    path = [target]
    while path[-1] != start: path.append(parent[path[-1]])
    return path[::-1]
""",
    "backwards": """
def shortest(board, start, target):
    depth, order = {target: 0}, [target]
    for here in order:
        for there in board.«into moves_into»(here):
            if there in depth: «skip continue»
            depth[there] = depth[here] + 1
            order.append(there)
    return depth.get(start, «no_way -1»)
""",
}

BIDIRECTIONAL = {
    "smaller-side": """
def shortest(board, start, target):
    if «same start == target»: return 0
    sides = [(deque([start]), {start: 0}, board.moves), (deque([target]), {target: 0}, board.«into moves_into»)]
    while sides[0][0] and sides[1][0]:
        (queue, depth, moves), (_, other, _) = sorted(sides, key=lambda side: len(side[0]))
        for _ in range(«layer len(queue)»):
            here = queue.«take popleft()»
            d = depth[here]
            if «gives_up False»: return None
            for there in «moves moves(here)»:
                if there in other: return «total d + 1 + other[there]»
                if there not in depth:
                    depth[there] = d + 1
                    queue.append(there)
    return «no_way None»
""",
    "in-turn": """
def shortest(board, start, target):
    sides = [(deque([start]), {start: 0}, board.moves), (deque([target]), {target: 0}, board.«into moves_into»)]
    if start == target: return 0
    while sides[0][0] and sides[1][0]:
        (queue, depth, moves), (_, other, _) = sides
        for _ in range(«layer len(queue)»):
            here = queue.popleft()
            for there in moves(here):
                if there not in depth:
                    depth[there] = «deeper depth[here] + 1»
                    queue.append(there)
                    if there in other: return «total depth[there] + other[there]»
        sides.reverse()
""",
    "meets-when-taken": """
def shortest(board, start, target):
    sides = [(deque([start]), {start: 0}, board.moves), (deque([target]), {target: 0}, board.«into moves_into»)]
    while sides[0][0] and sides[1][0]:
        (queue, depth, moves), (_, other, _) = sides
        for _ in range(«layer len(queue)»):
            here = queue.«take popleft()»
            if here in other: return «total depth[here] + other[here]»
            for there in moves(here):
                if there not in depth:
                    depth[there] = depth[here] + 1
                    queue.append(there)
        sides.reverse()
""",
    "swapping-sets": """
def shortest(board, start, target):
    sides, d = [({start}, {start}, board.moves), ({target}, {target}, board.«into moves_into»)], 0
    while sides[0][0] and sides[1][0]:
        (layer, seen, step), other = sides
        if layer & other[0]: return d
        if «gives_up False»: return None
        layer = {there for here in layer for there in step(here)} - seen
        sides = [other, (layer, seen | layer, step)]
        d += 1
""",
    "both-then-look": """
def shortest(board, start, target):
    a, b, front, back = {start: 0}, {target: 0}, deque([start]), deque([target])
    while not (met := [square for square in «meeting [*front, *back]» if square in a and square in b]):
        if not (front and back): return «no_way -1»
        for queue, depth, moves in ((front, a, board.moves), (back, b, board.«into moves_into»)):
            for _ in range(«layer len(queue)»):
                here = queue.popleft()
                for there in moves(here):
                    if there not in depth:
                        depth[there] = depth[here] + 1
                        queue.append(there)
    return «best_meeting min»(a[square] + b[square] for square in met)
""",
}

DIJKSTRA = {
    "heap": """
def shortest(board, start, target):
    best, heap = {start: «first 0»}, [(«first 0», start)]
    while heap:
        d, here = «pop heappop(heap)»
        if here == target: return d
        if «gives_up False»: return None
        for there in «moves board.moves(here)»:
            new = «deeper d + «cost board.cost(there)»»
            if new < best.get(there, «infinity 10**9»):
                best[there] = new
                «push heappush»(heap, (new, there))
    return «no_way None»
""",
    "done-set": """
def shortest(board, start, target):
    heap, done = [(0, start)], set()
    while heap:
        d, here = «pop heappop(heap)»
        if here == target: return d
        if here in done: «stale continue»
        done.add(here)
        for there in board.moves(here):
            if there not in done: «push heappush»(heap, (d + «cost board.cost(there)», there))
""",
    "scanning": """
def shortest(board, start, target):
    waiting, done = {start: «first 0»}, {}
    while waiting and target not in done:
        here = «least min(waiting, key=waiting.get)»
        done[here] = waiting.pop(here)
        for there in board.moves(here):
            new = done[here] + «cost board.cost(there)»
            if there not in done and «better new < waiting.get(there, «infinity 10**9»)»:
                waiting[there] = new
    return done.get(target)
""",
    "correcting": """
def shortest(board, start, target):
    best, queue, queued = {start: 0}, deque([start]), {start}
    while queue:
        here = queue.popleft()
        «unqueue queued.remove(here)»
        if «stops False»: break
        for there in board.moves(here):
            new = best[here] + board.cost(there)
            if «improves new < best.get(there, «infinity 10**9»)»:
                best[there] = new
                if there not in queued:
                    queued.add(there)
                    queue.append(there)
    return best.get(target, -1)
""",
    "from-the-target": """
def shortest(board, start, target):
    best, heap = {target: 0}, [(0, target)]
    while heap:
        d, here = heappop(heap)
        if here == start: return d
        for there in board.«into moves_into»(here):
            new = d + «backward_cost board.cost(here)»
            if «improves new < best.get(there, 10**9)»:
                best[there] = new
                heappush(heap, (new, there))
                «seen_start pass»
""",
}

ASTAR = {
    "table-of-costs": """
def shortest(board, start, target):
    best, heap = {start: 0}, [(0, start)]
    while heap:
        total, here = heappop(heap)
        d = best[here]
        if here == target: return d
        if «gives_up False»: return None
        for there in board.moves(here):
            new = «paid d» + board.cost(there)
            is_new = there not in best
            if «lowers is_new or new < best[there]»:
                best[there] = new
                if «queues_again True»: «push heappush»(heap, («so_far new» + «estimate board.estimate(there)», there))
""",
    "closed-set": """
def shortest(board, start, target):
    heap, closed, seen = [(0, 0, start)], set(), set()
    while heap:
        total, minus, here = heappop(heap)
        d = -minus
        if here == target: return d
        if here in closed: «stale continue»
        closed.add(here)
        for there in «moves board.moves(here)»:
            new = «paid d» + «cost board.cost(there)»
            if there not in closed and «unseen True»:
                seen.add(there)
                heappush(heap, («so_far new» + «estimate board.estimate(there)», -new, there))
""",
    "open-list": """
def shortest(board, start, target):
    g, f, waiting, closed = {start: 0}, {start: 0}, [start], set()
    while waiting:
        here = min(waiting, key=f.get)
        if here == target: return g[here]
        waiting.remove(here)
        closed.add(here)
        for there in board.moves(here):
            if there in closed: continue
            new, is_new = g[here] + board.cost(there), there not in g
            if «lowers is_new or new < g[there]»:
                g[there] = new
                if «queues_again True»: f[there] = «so_far new» + «estimate board.estimate(there)»
                if is_new: waiting.append(there)
""",
    "newest-first": """
def shortest(board, start, target):
    best, heap, count = {start: 0}, [(0, 0, start)], 0
    while heap:
        _, _, here = heappop(heap)
        if here == target: return best[here]
        for there in board.moves(here):
            new, is_new = best[here] + board.cost(there), there not in best
            if «lowers is_new or new < best[there]»:
                best[there], count = new, count - 1
                if «queues_again True»: heappush(heap, (new + «estimate board.estimate(there)», count, there))
""",
}

STYLES = {"bfs": BFS, "bidirectional": BIDIRECTIONAL, "dijkstra": DIJKSTRA, "astar": ASTAR}

IMPORTS = "from collections import deque\nfrom heapq import heappop, heappush\n"

# What a contestant writes for themselves, and Write's `board` hides. Squares are (row, column).
GROUND = """
class Ground:
    def __init__(self, grid, offsets, has_leg):
        self.grid, self.offsets, self.has_leg = grid, «offsets offsets», has_leg
        self.rows, self.columns = len(grid), «columns len(grid[0])»

    def is_free(self, r, c):
        return «top 0 <= r» and «bottom r < self.rows» and «left 0 <= c» and «right c < self.columns» and «open self.grid[r][c] != "#"»

    def can_leave(self, r, c, dr, dc):
        return «leg not self.has_leg or self.is_free(r + «half int(dr / 2)», c + «half_across int(dc / 2)»)»

    def moves(self, square):
        r, c = square
        return [(r + dr, c + dc) for dr, dc in self.offsets if self.is_free(r + dr, c + dc) and self.can_leave(r, c, dr, dc)]

    def moves_into(self, square):
        r, c = square
        return [(r + dr, c + dc) for dr, dc in self.offsets if self.is_free(r + dr, c + dc) and self.can_leave(r + dr, c + dc, -dr, -dc)]
"""
