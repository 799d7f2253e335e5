#include <bits/stdc++.h>
using namespace std;

const int MAX = 21;

struct Fish {
	int d, x, y;
};

int N;
int sea[MAX][MAX];
int dist[MAX][MAX];
int sx, sy, sz = 2, ate;
int dx[4] = { -1, 0, 0, 1 };
int dy[4] = { 0, -1, 1, 0 };

bool cmp(Fish a, Fish b) {
	if (a.d != b.d) return a.d < b.d;
	if (a.x != b.x) return a.x < b.x;
	return a.y < b.y;
}

int canGo(int x, int y) {
	if (x < 1 || y < 1 || x > N || y > N) return 0;
	if (sea[x][y] > sz) return 0;
	return 1;
}

// 한 마리 먹고 걸린 시간 리턴
int hunt() {
	bool visited[MAX][MAX] = { false };
	vector<Fish> v;
	queue<pair<int, int>> q;
	q.push({ sx, sy });
	visited[sx][sy] = true;
	dist[sx][sy] = 0;
	while (!q.empty()) {
		int x = q.front().first;
		int y = q.front().second;
		q.pop();
		for (int i = 0; i < 4; i++) {
			int nx = x + dx[i];
			int ny = y + dy[i];
			if (!canGo(nx, ny) || visited[nx][ny]) continue;
			visited[nx][ny] = true;
			dist[nx][ny] = dist[x][y] + 1;
			q.push({ nx, ny });
			if (sea[nx][ny] != 0 && sea[nx][ny] < sz) v.push_back({ dist[nx][ny], nx, ny });
		}
	}
	if (v.empty()) return 0;
	sort(v.begin(), v.end(), cmp);
	Fish f = v.front();
	sx = f.x;
	sy = f.y;
	sea[sx][sy] = 0;
	ate++;
	if (ate == sz) {
		sz++;
		ate = 0;
	}
	return f.d;
}

int main() {
	cin >> N;
	for (int i = 1; i <= N; i++) {
		for (int j = 1; j <= N; j++) {
			cin >> sea[i][j];
			if (sea[i][j] == 9) {
				sx = i;
				sy = j;
				sea[i][j] = 0;
			}
		}
	}
	int total = 0;
	while (1) {
		int t = hunt();
		if (t == 0) break;
		total += t;
	}
	cout << total << "\n";
	return 0;
}
