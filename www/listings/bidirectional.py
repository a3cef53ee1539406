import sys
from collections import deque

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2),
         (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

def neighbours(x, y):
    return [(x + dx, y + dy) for dx, dy in MOVES
            if 0 <= x + dx < 8 and 0 <= y + dy < 8]

def bidirectional(start, target):
    own, queue = {start: 0}, deque([start])  # @start
    other, other_queue = {target: 0}, deque([target])  # @start
    if start == target: return 0  # @same
    while queue:  # @done
        for _ in range(len(queue)):
            square = queue.popleft()  # @expand
            for near in neighbours(*square):
                if near in own: continue  # @skip
                own[near] = own[square] + 1
                if near in other:
                    return own[near] + other[near]  # @meet @found
                queue.append(near)  # @discover
        own, other = other, own
        queue, other_queue = other_queue, queue

def read(name):
    return ord(name[0]) - ord("a"), int(name[1]) - 1

names = sys.stdin.read().split()
for a, b in zip(names[::2], names[1::2]):
    n = bidirectional(read(a), read(b))
    print(f"To get from {a} to {b} takes {n} knight moves.")
