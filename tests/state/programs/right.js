// Right programs in unusual styles, by challenge.

export const RIGHT = {
  bfs: {
    "whole paths in the queue": `
def shortest(board, start, target):
    todo, seen = [[start]], {start}
    while todo:
        path = todo.pop(0)
        if path[-1] == target:
            return path
        for square in board.moves(path[-1]):
            if square not in seen:
                seen.add(square)
                todo.append(path + [square])
    return -1`,
    "layers as sets": `
def shortest(board, start, target):
    seen, layer, count = set(), {start}, 0
    while layer and target not in layer:
        seen |= layer
        layer = {there for here in layer for there in board.moves(here)} - seen
        count += 1
    return count if layer else None`,
    "recursion, a layer at a time": `
def shortest(board, start, target):
    seen = {start}
    def spread(layer):
        if target in layer: return 0
        found = []
        for here in layer:
            for there in board.moves(here):
                if there not in seen:
                    seen.add(there)
                    found.append(there)
        rest = spread(found) if found else None
        return None if rest is None else rest + 1
    return spread([start])`,
    "a class, a Queue and nodes": `
from dataclasses import dataclass
from queue import Queue

@dataclass(slots=True)
class Node:
    moves: int
    square: str

class Searcher:
    def __init__(self, board):
        self.board, self.open, self.closed = board, Queue(), set()
    def expand(self, node):
        for square in self.board.moves(node.square):
            if square not in self.closed:
                self.closed.add(square)
                self.open.put(Node(node.moves + 1, square))

def shortest(board, start, target):
    searcher = Searcher(board)
    searcher.open.put(Node(0, start))
    while not searcher.open.empty():
        node = searcher.open.get()
        if node.square == target:
            return node.moves
        searcher.expand(node)`,
    "backwards, shuffled, and marking late": `
import random
from collections import deque
def shortest(board, start, target):
    queue, done = deque([(target, 0.0)]), set()
    while queue:
        here, far = queue.popleft()
        if here == start: return far
        if here in done: continue
        done.add(here)
        before = board.moves_into(here)
        random.shuffle(before)
        queue.extend((square, far + 1) for square in before)`,
    "globals that are cleared, prints and a main block": `
import sys
sys.setrecursionlimit(10**6)
parent = {}
def shortest(board, start, target):
    parent.clear()
    parent[start] = None
    order = [start]
    for here in order:
        print("at", here, "of", len(order))
        for there in board.moves(here):
            if there not in parent:
                parent[there] = here
                order.append(there)
    if target not in parent: return None
    path = [target]
    while parent[path[-1]]: path.append(parent[path[-1]])
    return tuple(reversed(path))

if __name__ == "__main__":
    print(shortest(input(), input(), input()))`,
  },
  bidirectional: {
    "sets that swap": `
def shortest(board, start, target):
    sides = [({start}, {start}, board.moves), ({target}, {target}, board.moves_into)]
    count = 0
    while sides[0][0] and sides[1][0]:
        (layer, seen, step), other = sides
        if layer & other[0]: return count
        layer = {there for here in layer for there in step(here)} - seen
        sides = [other, (layer, seen | layer, step)]
        count += 1`,
    "a layer of each, and only then a look": `
def shortest(board, start, target):
    a, b = {start: 0}, {target: 0}
    front, back = [start], [target]
    while not a.keys() & b.keys():
        if not (front and back): return -1
        for layer, depth, moves in ((front, a, board.moves), (back, b, board.moves_into)):
            old, layer[:] = layer[:], []
            for here in old:
                for there in moves(here):
                    if there not in depth:
                        depth[there] = depth[here] + 1
                        layer.append(there)
    return min(a[square] + b[square] for square in a.keys() & b.keys())`,
    "going on while either side has squares": `
def shortest(board, start, target):
    a, b, front, back = {start: 0}, {target: 0}, [start], [target]
    def step(layer, depth, moves):
        found = {there: depth[here] + 1 for here in layer for there in moves(here) if there not in depth}
        depth.update(found)
        return list(found)
    while front or back:
        if met := [a[square] + b[square] for square in a if square in b]: return min(met)
        front, back = step(front, a, board.moves), step(back, b, board.moves_into)`,
    "queues that meet when a square is taken": `
from collections import deque
def shortest(board, start, target):
    sides = [(deque([start]), {start: 0}, board.moves), (deque([target]), {target: 0}, board.moves_into)]
    while sides[0][0] and sides[1][0]:
        (queue, depth, moves), (_, other, _) = sides
        for _ in range(len(queue)):
            here = queue.popleft()
            if here in other: return depth[here] + other[here]
            for there in moves(here):
                if there not in depth:
                    depth[there] = depth[here] + 1
                    queue.append(there)
        sides.reverse()`,
  },
  dijkstra: {
    "a dictionary and min": `
def shortest(board, start, target):
    waiting, done = {start: 0}, {}
    while waiting:
        here = min(waiting, key=waiting.get)
        done[here] = waiting.pop(here)
        for there in board.moves(here):
            if there not in done:
                waiting[there] = min(waiting.get(there, float("inf")), done[here] + board.cost(there))
    return done.get(target)`,
    "a heap of costs and paths": `
import heapq
def shortest(board, start, target):
    heap, done = [(0, [start])], set()
    while heap:
        cost, path = heapq.heappop(heap)
        if path[-1] == target: return path
        if path[-1] not in done:
            done.add(path[-1])
            for there in board.moves(path[-1]):
                heapq.heappush(heap, (cost + board.cost(there), path + [there]))`,
    "a plain queue that corrects itself": `
def shortest(board, start, target):
    best, queue = {start: 0}, [start]
    for here in queue:
        for there in board.moves(here):
            if best[here] + board.cost(there) < best.get(there, 10**9):
                best[there] = best[here] + board.cost(there)
                queue.append(there)
    return best.get(target, -1)`,
  },
  astar: {
    "a PriorityQueue, shallow ties first, and no closed set": `
from queue import PriorityQueue
def shortest(board, start, target):
    fringe, g = PriorityQueue(), {start: 0}
    fringe.put((0, 0, start))
    while not fringe.empty():
        _, paid, here = fringe.get()
        if here == target: return paid
        for there in board.moves(here):
            if paid + board.cost(there) < g.get(there, 10**9):
                g[there] = paid + board.cost(there)
                fringe.put((g[there] + board.estimate(there), g[there], there))`,
  },
};
