from collections import deque

OFFSETS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
           (1, -2), (1, 2), (2, -1), (2, 1)]

def shortest(grid, start, target):
    rows, cols = len(grid), len(grid[0])
    depth = [[-1] * cols for row in grid]
    depth[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if (row, col) == target:
            return depth[row][col]
        for down, right in OFFSETS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 < c < cols:
                if grid[r][c] == "." and depth[r][c] == -1:
                    depth[r][c] = depth[row][col] + 1
                    queue.append((r, c))
    return None
