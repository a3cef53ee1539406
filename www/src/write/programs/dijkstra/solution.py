from heapq import heappop, heappush

def shortest(board, start, target):
    best = {start: 0}
    heap = [(0, start)]
    while heap:
        cost, here = heappop(heap)
        if here == target:
            return cost
        for there in board.moves(here):
            new = cost + board.cost(there)
            if there not in best or new < best[there]:
                best[there] = new
                heappush(heap, (new, there))
    return None
