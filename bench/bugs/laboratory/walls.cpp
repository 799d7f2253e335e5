#include <iostream>
#include <vector>
#include <queue>
using namespace std;

int n, m;
int lab[8][8];
int dx[4] = {0, 0, -1, 1};
int dy[4] = {-1, 1, 0, 0};
vector<pair<int, int>> blank;

int countSafe(int t[8][8]) {
    int cnt = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (t[i][j] == 0) cnt++;
        }
    }
    return cnt;
}

int bfs() {
    int tmp[8][8];
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            tmp[i][j] = lab[i][j];
            if (tmp[i][j] == 2) q.push({i, j});
        }
    }
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (tmp[nx][ny] == 0) {
                tmp[nx][ny] = 2;
                q.push({nx, ny});
            }
        }
    }
    return countSafe(tmp);
}

// 벽 세우기, 허물기
void setCell(int idx, int val) {
    lab[blank[idx].first][blank[idx].second] = val;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> lab[i][j];
            if (lab[i][j] == 0) blank.push_back({i, j});
        }
    }
    int answer = 0;
    int len = blank.size();
    for (int a = 0; a < len; a++) {
        for (int b = a + 1; b < len; b++) {
            for (int c = b + 1; c < len; c++) {
                setCell(a, 1);
                setCell(b, 1);
                setCell(c, 1);
                int safe = bfs();
                if (safe > answer) answer = safe;
                setCell(a, 0);
                setCell(b, 0);
                setCell(c, 0);
            }
        }
    }
    cout << answer << endl;
    return 0;
}
