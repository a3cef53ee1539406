from heapq import heappop, heappush

def shortest(board, start, target):
    best = {start: 0}
    heap = [(board.estimate(start), start)]
    while heap:
        total, here = heappop(heap)
        if here == target:
            return best[here]
        for there in board.moves(here):
            new = best[here] + board.cost(there)
            if there not in best or new < best[there]:
                best[there] = new
                total = new + board.estimate(start)
                heappush(heap, (total, there))
    return None
