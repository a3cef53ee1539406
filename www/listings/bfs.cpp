#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int bfs(int sx, int sy, int tx, int ty) {
  int depth[8][8];
  memset(depth, -1, sizeof depth);
  queue<pair<int, int>> q;
  depth[sx][sy] = 0; q.push({sx, sy}); // @start
  if (sx == tx && sy == ty) return 0; // @same
  while (!q.empty()) { // @done
    int x = q.front().first, y = q.front().second; q.pop(); // @expand
    for (int i = 0; i < 8; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (nx < 0 || nx > 7 || ny < 0 || ny > 7) continue;
      if (depth[nx][ny] != -1) continue; // @skip
      depth[nx][ny] = depth[x][y] + 1;
      q.push({nx, ny}); // @discover
      if (nx == tx && ny == ty) return depth[nx][ny]; // @found
    }
  }
  return -1;
}

int main() {
  char a[3], b[3];
  while (scanf("%2s %2s", a, b) == 2) {
    int n = bfs(a[0] - 'a', a[1] - '1', b[0] - 'a', b[1] - '1');
    printf("To get from %s to %s takes %d knight moves.\n", a, b, n);
  }
}
