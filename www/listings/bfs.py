import sys
from collections import deque

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2),
         (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

def neighbours(x, y):
    return [(x + dx, y + dy) for dx, dy in MOVES
            if 0 <= x + dx < 8 and 0 <= y + dy < 8]

def bfs(start, target):
    depth, queue = {start: 0}, deque([start])  # @start
    if start == target: return 0  # @same
    while queue:  # @done
        square = queue.popleft()  # @expand
        for near in neighbours(*square):
            if near in depth: continue  # @skip
            depth[near] = depth[square] + 1
            queue.append(near)  # @discover
            if near == target: return depth[near]  # @found

def read(name):
    return ord(name[0]) - ord("a"), int(name[1]) - 1

names = sys.stdin.read().split()
for a, b in zip(names[::2], names[1::2]):
    n = bfs(read(a), read(b))
    print(f"To get from {a} to {b} takes {n} knight moves.")
