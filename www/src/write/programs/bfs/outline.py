from collections import deque

def shortest(board, start, target):
    depth = {start: 0}  # note
    queue = deque([start])  # note
    while queue:
        here = ___  # note
        if here == target:
            return ___  # note
        for there in board.moves(here):
            if ___:  # note
                depth[there] = ___
                queue.append(there)
    return None
