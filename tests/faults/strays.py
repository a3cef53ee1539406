"""Faulty searches that are no crossing of a style with a fault, by the challenge of each."""

BFS = {
    "deepening-that-keeps-its-marks": """
def shortest(board, start, target):
    def reaches(here, left):
        seen.add(here)
        if here == target: return True
        for there in board.moves(here) if left else []:
            if there not in seen and reaches(there, left - 1): return True
        cut.append(not left)
    bound = 0
    while True:
        seen, cut = set(), []
        if reaches(start, bound): return bound
        if not any(cut): return None
        bound += 1
""",
    "memoised-recursion": """
def shortest(board, start, target):
    memo = {target: 0}
    def fewest(here):
        if here not in memo:
            memo[here] = best = 10**9
            for there in board.moves(here): best = min(best, 1 + fewest(there))
            memo[here] = best
        return memo[here]
    return fewest(start) if fewest(start) < 10**9 else None
""",
    "removes-while-looping": """
def shortest(board, start, target):
    depth, waiting = {start: 0}, [start]
    while waiting:
        for here in waiting:
            waiting.remove(here)
            for there in board.moves(here):
                if there not in depth:
                    depth[there] = depth[here] + 1
                    waiting.append(there)
    return depth.get(target)
""",
    "no-way-out-means-no-way-in": """
def shortest(board, start, target):
    if start != target and not board.moves(target): return None
    depth, order = {start: 0}, [start]
    for here in order:
        for there in board.moves(here):
            if there not in depth:
                depth[there] = depth[here] + 1
                order.append(there)
    return depth.get(target)
""",
    "five-hundred-turns": """
def shortest(board, start, target):
    depth, queue = {start: 0}, deque([start])
    for _ in range(500):
        if target in depth or not queue: break
        here = queue.popleft()
        for there in board.moves(here):
            if there not in depth:
                depth[there] = depth[here] + 1
                queue.append(there)
    return depth.get(target)
""",
}

BIDIRECTIONAL = {
    "fronts-pass-each-other": """
def shortest(board, start, target):
    front, back, ahead, behind, d = {start}, {target}, {start}, {target}, 0
    while front and back:
        if ahead & behind: return d
        front = {there for here in front for there in board.moves(here)} - ahead
        back = {there for here in back for there in board.moves_into(here)} - behind
        ahead, behind, d = ahead | front, behind | back, d + 2
""",
}

DIJKSTRA = {
    "both-ends-until-one-square-is-done-twice": """
def shortest(board, start, target):
    heaps, done, side = [[(0, start)], [(0, target)]], [{}, {}], 0
    while heaps[side]:
        d, here = heappop(heaps[side])
        if here in done[side]: continue
        done[side][here] = d
        if here in done[1 - side]: return d + done[1 - side][here]
        for there in board.moves_into(here) if side else board.moves(here):
            heappush(heaps[side], (d + board.cost(here if side else there), there))
        side = 1 - side
""",
    "cheap-squares-jump-the-queue": """
def shortest(board, start, target):
    best, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        if here == target: return best[here]
        for there in board.moves(here):
            new = best[here] + board.cost(there)
            if new < best.get(there, 10**9):
                best[there] = new
                (queue.appendleft if board.cost(there) == 1 else queue.append)(there)
""",
    "one-bucket-too-few": """
def shortest(board, start, target):
    buckets, best, d = [[start]] + [[] for _ in range(8)], {start: 0}, 0
    while any(buckets):
        while buckets[d % 9]:
            here = buckets[d % 9].pop(0)
            for there in board.moves(here):
                if there not in best:
                    best[there] = best[here] + board.cost(there)
                    buckets[best[there] % 9].append(there)
        d += 1
    return best.get(target)
""",
    "prim": """
def shortest(board, start, target):
    heap, done = [(0, 0, start)], set()
    while heap:
        _, d, here = heappop(heap)
        if here == target: return d
        if here in done: continue
        done.add(here)
        for there in board.moves(here):
            heappush(heap, (board.cost(there), d + board.cost(there), there))
""",
    "costs-compared-as-text": """
def shortest(board, start, target):
    heap, done = [("0", start)], set()
    while heap:
        d, here = heappop(heap)
        if here == target: return int(d)
        if here in done: continue
        done.add(here)
        for there in board.moves(here):
            heappush(heap, (str(int(d) + board.cost(there)), there))
""",
    "fewest-moves-then-least-cost": """
def shortest(board, start, target):
    heap, done = [(0, 0, start)], set()
    while heap:
        moves, d, here = heappop(heap)
        if here == target: return d
        if here in done: continue
        done.add(here)
        for there in board.moves(here):
            heappush(heap, (moves + 1, d + board.cost(there), there))
""",
}

ASTAR = {
    "totals-rounded-into-buckets": """
def shortest(board, start, target):
    best, heap = {start: 0}, [(0, 0, start)]
    while heap:
        _, left, here = heappop(heap)
        if here == target: return best[here]
        for there in board.moves(here):
            new, left = best[here] + board.cost(there), board.estimate(there)
            if new < best.get(there, 10**9):
                best[there] = new
                heappush(heap, ((new + left) // 2, left, there))
""",
    "keeps-the-best-twenty": """
def shortest(board, start, target):
    best, waiting = {start: 0}, [(0, start)]
    while waiting:
        _, here = waiting.pop(0)
        if here == target: return best[here]
        for there in board.moves(here):
            new = best[here] + board.cost(there)
            if new < best.get(there, 10**9):
                best[there] = new
                waiting.append((new + board.estimate(there), there))
        waiting = sorted(waiting)[:20]
""",
    "deepening-by-twos": """
def shortest(board, start, target):
    bound = board.estimate(start)
    while True:
        best, stack, is_cut = {start: 0}, [start], False
        while stack:
            here = stack.pop()
            if here == target: return best[here]
            for there in board.moves(here):
                new = best[here] + board.cost(there)
                if new >= best.get(there, 10**9): continue
                if new + board.estimate(there) > bound: is_cut = True
                else:
                    best[there] = new
                    stack.append(there)
        if not is_cut: return None
        bound += 2
""",
}

# Squares are (row, column).
GRID = {
    "stays-near-the-ends": """
def shortest(board, start, target):
    (top, bottom), (left, right) = map(sorted, zip(start, target))
    depth, order = {start: 0}, [start]
    for here in order:
        for r, c in board.moves(here):
            if top - 4 <= r <= bottom + 4 and left - 4 <= c <= right + 4 and (r, c) not in depth:
                depth[r, c] = depth[here] + 1
                order.append((r, c))
    return depth.get(target)
""",
    "keys-run-together": """
def shortest(board, start, target):
    seen, queue = {"%d%d" % start}, deque([(start, 0)])
    while queue:
        here, d = queue.popleft()
        if here == target: return d
        for there in board.moves(here):
            if "%d%d" % there not in seen:
                seen.add("%d%d" % there)
                queue.append((there, d + 1))
""",
    "marks-in-64-bits": """
def shortest(board, start, target):
    bit = lambda square: 1 << (square[0] * board.columns + square[1]) % 64
    seen, queue = bit(start), deque([(start, 0)])
    while queue:
        here, d = queue.popleft()
        if here == target: return d
        for there in board.moves(here):
            if not seen & bit(there):
                seen |= bit(there)
                queue.append((there, d + 1))
""",
    "rows-for-columns-in-the-key": """
def shortest(board, start, target):
    key = lambda square: square[0] * board.rows + square[1]
    seen, queue = {key(start)}, deque([(start, 0)])
    while queue:
        here, d = queue.popleft()
        if here == target: return d
        for there in board.moves(here):
            if key(there) not in seen:
                seen.add(key(there))
                queue.append((there, d + 1))
""",
    "four-sweeps": """
def shortest(board, start, target):
    best = {start: 0}
    squares = [(r, c) for r in range(board.rows) for c in range(board.columns)]
    for here in (squares + squares[::-1]) * 2:
        for there in board.moves(here) if here in best else []:
            best[there] = min(best.get(there, 10**9), best[here] + 1)
    return best.get(target)
""",
}

STRAYS = {
    "bfs": BFS,
    "bidirectional": BIDIRECTIONAL,
    "dijkstra": DIJKSTRA,
    "astar": ASTAR,
    "grid": GRID,
}
