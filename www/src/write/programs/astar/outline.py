from heapq import heappop, heappush

def shortest(board, start, target):
    best = {start: 0}  # note
    heap = [(board.estimate(start), start)]
    while heap:
        total, here = heappop(heap)
        if here == target:
            return ___  # note
        for there in board.moves(here):
            new = ___  # note
            if there not in best or new < best[there]:
                best[there] = new
                total = ___  # note
                heappush(heap, (total, there))
    return None
