from collections import deque

OFFSETS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
           (1, -2), (1, 2), (2, -1), (2, 1)]

def shortest(grid, start, target):
    rows, cols = len(grid), len(grid[0])
    seen = [[False] * cols for row in grid]
    seen[start[0]][start[1]] = True
    queue = deque([(start, 0)])
    while queue:
        (row, col), moves = queue.popleft()
        if (row, col) == target:
            return moves
        for down, right in OFFSETS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols:
                if grid[r][c] == "." and not seen[r][c]:
                    queue.append(((r, c), moves + 1))
    return None
