from collections import deque

def shortest(board, start, target):
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        here, moves = queue.popleft()
        if here == target:
            return moves
        for there in board.moves(here):
            if there not in seen:
                queue.append((there, moves + 1))
    return None
