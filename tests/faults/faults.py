"""The classic faults. Each fills some slots of a style, and `$` stands for the right text."""

SEARCH = {
    # When to mark, and what to take next.
    "stack": {"take": "pop()"},
    "stack-of-paths": {"place": "-1"},
    "joins-in-front": {"join": "appendleft"},
    "overwrites": {"first_time": "True"},
    "break-at-a-mark": {"skip": "break"},
    "break-at-a-stale-entry": {"stale": "break"},
    "pops-the-last": {"pop": "heap.pop()"},
    "pops-the-first": {"pop": "heap.pop(0)"},
    "appends-to-the-heap": {"push": "list.append"},
    "least-by-name": {"least": "min(waiting)"},
    "oldest-first": {"least": "next(iter(waiting))"},
    # When to stop.
    "zero-for-no-way": {"no_way": "0"},
    "start-is-never-the-target": {"same": "False"},
    "stops-at-the-target": {"stops": "here == target"},
    "stops-at-first-sight": {"seen_start": "if there == start: return best[there]"},
    # When to meet, and to switch sides.
    "square-by-square": {"layer": "1"},
    "two-squares-a-turn": {"layer": "min(2, $)"},
    "half-a-layer": {"layer": "($ + 1) // 2"},
    "counts-the-meeting-twice": {"total": "$ + 1"},
    "first-meeting": {"best_meeting": "next"},
    "meets-only-in-front": {"meeting": "[*front][:1] + [*back][:1]"},
    "moves-for-moves-into": {"into": "moves"},
    # When to queue again.
    "never-improves": {"improves": "there not in best"},
    "never-lowers-a-cost": {"lowers": "is_new"},
    "marks-when-queued": {"unseen": "there not in seen"},
    "never-queues-again": {"queues_again": "is_new"},
    "never-unqueues": {"unqueue": "pass"},
    "always-overwrites": {"better": "True"},
    # Estimates.
    "estimate-times-2": {"estimate": "2 * $"},
    "estimate-times-1.5": {"estimate": "1.5 * $"},
    "estimate-times-1.2": {"estimate": "1.2 * $"},
    "estimate-times-1.1": {"estimate": "1.1 * $"},
    "estimate-times-1.05": {"estimate": "1.05 * $"},
    "estimate-squared": {"estimate": "$ ** 2"},
    "estimate-times-the-cost": {"estimate": "$ * board.cost(there)"},
    "estimate-of-here": {"estimate": "board.estimate(here)"},
    "greedy": {"so_far": "0"},
    "estimates-add-up": {"paid": "total"},
    # Caps and overflows.
    "gives-up-after-6": {"gives_up": "d > 6"},
    "gives-up-after-20": {"gives_up": "d > 20"},
    "gives-up-after-30": {"gives_up": "d > 30"},
    "gives-up-at-100": {"gives_up": "d >= 100"},
    "gives-up-at-255": {"gives_up": "d >= 255"},
    "signed-char": {"deeper": "($ + 128) % 256 - 128"},
    "infinity-is-99": {"infinity": "99"},
    "infinity-is-999": {"infinity": "999"},
    "queue-of-32": {"joined": "if len(queue) > 32: queue.pop()"},
    # A lost move or cost.
    "loses-the-last-move": {"moves": "$[:-1]"},
    "only-seven-moves": {"moves": "$[:7]"},
    "loses-the-cost": {"cost": "1"},
    "pays-for-leaving": {"cost": "board.cost(here)"},
    "cost-of-at-most-8": {"cost": "min($, 8)"},
    "pays-for-the-start": {"first": "board.cost(start) - 1"},
    "pays-backwards": {"backward_cost": "board.cost(there)"},
}

# These need a program that sees the grid.
GROUND = {
    "gives-up-at-rows-and-columns": {"gives_up": "d > board.rows + board.columns"},
    "offset-repeated": {"offsets": "$[:-1] + $[:1]"},
    "offset-with-a-wrong-sign": {"offsets": "$[:2] + [(-$[2][0], -$[2][1])] + $[3:]"},
    "offset-mistyped": {"offsets": "$[:1] + [($[1][0], $[1][1] + 1)] + $[2:]"},
    "offset-too-many": {"offsets": "$ + [(2, 2)]"},
    "top-row-lost": {"top": "0 < r"},
    "bottom-row-lost": {"bottom": "r < self.rows - 1"},
    "left-column-lost": {"left": "0 < c"},
    "right-column-lost": {"right": "c < self.columns - 1"},
    "one-row-too-many": {"bottom": "r <= self.rows"},
    "rows-wrap-round": {"top": "-self.rows <= r"},
    "columns-wrap-round": {"left": "-self.columns <= c"},
    "taken-to-be-square": {"columns": "min($, len(grid))"},
    "at-most-eight-columns": {"columns": "min($, 8)"},
    "rows-for-columns": {"open": "(c >= self.rows or r >= self.columns or self.grid[c][r] != '#')"},
    "upside-down": {"open": "self.grid[-1 - r][c] != '#'"},
    "loses-the-walls": {"open": "True"},
    "loses-the-leg": {"leg": "True"},
    "leg-by-floor-division": {"half": "dr // 2", "half_across": "dc // 2"},
}

# The styles that these are crossed with.
ON_THE_GROUND = ["table", "pairs"]
