import sys
from functools import lru_cache

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2),
         (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
BOUND = 6

@lru_cache(None)
def neighbours(x, y):
    return [(x + dx, y + dy) for dx, dy in MOVES
            if 0 <= x + dx < 8 and 0 <= y + dy < 8]

def dfs(square, target, path, best):
    if len(path) >= best: return best  # @prune
    if square == target: return len(path)  # @improve
    path.append(square)
    for near in neighbours(*square):
        if near in path: continue  # @skip
        best = dfs(near, target, path, best)  # @enter
    path.pop()  # @leave
    return best

def read(name):
    return ord(name[0]) - ord("a"), int(name[1]) - 1

names = sys.stdin.read().split()
for a, b in zip(names[::2], names[1::2]):
    n = dfs(read(a), read(b), [], BOUND + 1)  # @start
    if n > BOUND:  # @done
        print(f"No path from {a} to {b} within the bound.")
    else:
        print(f"To get from {a} to {b} takes {n} knight moves.")
