#include <cstdio>

const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int BOUND = 6;

int tx, ty, best;
bool onPath[8][8];

void dfs(int x, int y, int depth) {
  if (depth >= best) return; // @prune
  if (x == tx && y == ty) { best = depth; return; } // @improve
  onPath[x][y] = true;
  for (int i = 0; i < 8; i++) {
    int nx = x + dx[i], ny = y + dy[i];
    if (nx < 0 || nx > 7 || ny < 0 || ny > 7) continue;
    if (onPath[nx][ny]) continue; // @skip
    dfs(nx, ny, depth + 1); // @enter
  }
  onPath[x][y] = false; // @leave
}

int main() {
  char a[3], b[3];
  while (scanf("%2s %2s", a, b) == 2) {
    tx = b[0] - 'a'; ty = b[1] - '1';
    best = BOUND + 1;
    dfs(a[0] - 'a', a[1] - '1', 0); // @start
    if (best > BOUND) // @done
      printf("No path from %s to %s within the bound.\n", a, b);
    else
      printf("To get from %s to %s takes %d knight moves.\n",
             a, b, best);
  }
}
