#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>
using namespace std;

#define SIZE 50

int N, L, R;
int A[SIZE][SIZE];
int group[SIZE][SIZE];
int qr[2500], qc[2500];
int dr[4] = {1, 0, -1, 0};
int dc[4] = {0, 1, 0, -1};

int isOpen(int a, int b)
{
    int diff = abs(a - b);
    if (diff >= L && diff <= R) return 1;
    return 0;
}

// 연합의 평균 인구
int bfs(int r, int c, int id)
{
    int head = 0, tail = 0;
    int sum = 0;
    qr[tail] = r;
    qc[tail] = c;
    tail++;
    group[r][c] = id;
    while (head < tail)
    {
        int cr = qr[head];
        int cc = qc[head];
        head++;
        sum += A[cr][cc];
        for (int d = 0; d < 4; d++)
        {
            int nr = cr + dr[d];
            int nc = cc + dc[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
            if (group[nr][nc] == 0 && isOpen(A[cr][cc], A[nr][nc]))
            {
                group[nr][nc] = id;
                qr[tail] = nr;
                qc[tail] = nc;
                tail++;
            }
        }
    }
    return sum / tail;
}

int main()
{
    scanf("%d %d %d", &N, &L, &R);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            scanf("%d", &A[i][j]);

    int day = 0;
    while (true)
    {
        memset(group, 0, sizeof(group));
        vector<int> avg(N * N + 1);
        int cnt = 0;
        for (int i = 0; i < N; i++)
        {
            for (int j = 0; j < N; j++)
            {
                if (group[i][j] != 0) continue;
                cnt++;
                avg[cnt] = bfs(i, j, cnt);
            }
        }
        if (cnt == N * N) break;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                A[i][j] = avg[group[i][j]];
        day++;
    }
    printf("%d\n", day);
    return 0;
}
