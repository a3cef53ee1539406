from collections import deque

OFFSETS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
           ___]  # note

def shortest(grid, start, target):
    rows, cols = len(grid), len(grid[0])
    depth = [[-1] * cols for row in grid]  # note
    depth[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if (row, col) == target:
            return depth[row][col]
        for down, right in OFFSETS:
            r, c = ___  # note
            if ___:  # note
                if ___:  # note
                    depth[r][c] = ___
                    queue.append((r, c))
    return None
