def shortest(board, start, target):
    if start == target:
        return 0
    ahead, behind = {start: 0}, {target: 0}
    front, back = [start], [target]
    while front and back:
        met = (take(front, ahead, behind, board.moves)
            or take(back, behind, ahead, board.moves_into))
        if met:
            return ahead[met] + behind[met]
    return None

def take(queue, depth, other, moves):
    here = queue.pop(0)
    for there in moves(here):
        if there not in depth:
            depth[there] = depth[here] + 1
            queue.append(there)
            if there in other:
                return there
