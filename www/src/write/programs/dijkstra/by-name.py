from heapq import heappop, heappush

def shortest(board, start, target):
    best = {start: 0}
    heap = [(start, 0)]
    while heap:
        here, cost = heappop(heap)
        if here == target:
            return cost
        for there in board.moves(here):
            new = cost + board.cost(there)
            if there not in best or new < best[there]:
                best[there] = new
                heappush(heap, (there, new))
    return None
