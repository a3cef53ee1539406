from heapq import heappop, heappush

def shortest(board, start, target):
    best = {start: 0}  # note
    heap = [(0, start)]  # note
    while heap:
        cost, here = ___  # note
        if here == target:
            return cost
        for there in board.moves(here):
            new = ___  # note
            if there not in best or new < best[there]:
                best[there] = new
                heappush(heap, ___)
    return None
