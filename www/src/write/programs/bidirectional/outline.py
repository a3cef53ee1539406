def shortest(board, start, target):
    if start == target:
        return 0
    ahead, behind = {start: 0}, {target: 0}  # note
    front, back = [start], [target]  # note
    while ___:  # note
        if len(front) <= len(back):
            front = grow(front, ahead, board.moves)
        else:
            back = ___  # note
        for square in front:
            if ___:  # note
                return ___
    return None

def grow(layer, depth, moves):
    found = []  # note
    for here in layer:
        for there in moves(here):
            if there not in depth:
                depth[there] = depth[here] + 1
                found.append(there)
    return found
