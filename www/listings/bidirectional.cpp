#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int bidirectional(int sx, int sy, int tx, int ty) {
  int depth[2][8][8];
  memset(depth, -1, sizeof depth);
  queue<pair<int, int>> q[2];
  depth[0][sx][sy] = 0; q[0].push({sx, sy}); // @start
  depth[1][tx][ty] = 0; q[1].push({tx, ty}); // @start
  if (sx == tx && sy == ty) return 0; // @same
  for (int side = 0; !q[side].empty(); side = 1 - side) { // @done
    auto own = depth[side], other = depth[1 - side];
    for (int layer = q[side].size(); layer > 0; layer--) {
      int x = q[side].front().first, y = q[side].front().second;
      q[side].pop(); // @expand
      for (int i = 0; i < 8; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx < 0 || nx > 7 || ny < 0 || ny > 7) continue;
        if (own[nx][ny] != -1) continue; // @skip
        own[nx][ny] = own[x][y] + 1;
        if (other[nx][ny] != -1) {
          return own[nx][ny] + other[nx][ny]; // @meet @found
        }
        q[side].push({nx, ny}); // @discover
      }
    }
  }
  return -1;
}

int main() {
  char a[3], b[3];
  while (scanf("%2s %2s", a, b) == 2) {
    int n = bidirectional(a[0] - 'a', a[1] - '1',
                          b[0] - 'a', b[1] - '1');
    printf("To get from %s to %s takes %d knight moves.\n", a, b, n);
  }
}
