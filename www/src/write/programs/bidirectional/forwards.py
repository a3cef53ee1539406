def shortest(board, start, target):
    if start == target:
        return 0
    ahead, behind = {start: 0}, {target: 0}
    front, back = [start], [target]
    while front and back:
        if len(front) <= len(back):
            front = grow(front, ahead, board.moves)
        else:
            back = grow(back, behind, board.moves)
        for square in front:
            if square in behind:
                return ahead[square] + behind[square]
    return None

def grow(layer, depth, moves):
    found = []
    for here in layer:
        for there in moves(here):
            if there not in depth:
                depth[there] = depth[here] + 1
                found.append(there)
    return found
