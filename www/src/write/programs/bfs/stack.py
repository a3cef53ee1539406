from collections import deque

def shortest(board, start, target):
    depth = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.pop()
        if here == target:
            return depth[here]
        for there in board.moves(here):
            if there not in depth:
                depth[there] = depth[here] + 1
                queue.append(there)
    return None
