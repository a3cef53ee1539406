// Right programs that go through whole lists, each with its challenge.

export const SLOW = {
  "Dijkstra, sorting a list on every turn": [
    "dijkstra",
    `def shortest(board, start, target):
    todo, visited = [(start, 0)], []
    while todo:
        todo.sort(key=lambda item: item[1])
        here, cost = todo.pop(0)
        if here == target: return cost
        if here in visited: continue
        visited.append(here)
        for there in board.moves(here):
            todo.append((there, cost + board.cost(there)))`,
  ],
  "Dijkstra, with min over the unvisited": [
    "dijkstra",
    `def shortest(board, start, target):
    best = {square: float("inf") for square in board}
    best[start], unvisited = 0, list(board)
    while unvisited:
        here = min(unvisited, key=lambda square: best[square])
        if best[here] == float("inf"): return None
        if here == target: return best[here]
        unvisited.remove(here)
        for there in board.moves(here):
            best[there] = min(best[there], best[here] + board.cost(here, there))`,
  ],
  "A*, with nodes and a closed list": [
    "astar",
    `class Node:
    def __init__(self, parent, position, g):
        self.parent, self.position, self.g = parent, position, g
    def __eq__(self, other):
        return self.position == other.position

def shortest(board, start, target):
    open_list, closed_list = [Node(None, start, 0)], []
    while open_list:
        node = min(open_list, key=lambda n: n.g + board.estimate(n.position, target))
        open_list = [other for other in open_list if other != node]
        if node.position == target: return node.g
        closed_list.append(node)
        for there in board.moves(node.position):
            child = Node(node, there, node.g + board.cost(there))
            if child not in closed_list:
                open_list.append(child)`,
  ],
  "relaxing until nothing changes": [
    "dijkstra",
    `def shortest(board, start, target):
    best, changed = {start: 0}, True
    while changed:
        changed = False
        for here in list(best):
            for there in board.moves(here):
                if best[here] + board.cost(there) < best.get(there, 10**9):
                    best[there], changed = best[here] + board.cost(there), True
    return best.get(target)`,
  ],
};
