// 퇴사: 마지막 날부터 거꾸로 채운다.
#include <cstdio>
int t[16], p[16], best[17];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d %d", &t[i], &p[i]);
    for (int i = n; i >= 1; i--) {
        best[i] = best[i + 1];
        if (i + t[i] <= n && p[i] + best[i + t[i]] > best[i]) best[i] = p[i] + best[i + t[i]];
    }
    printf("%d\n", best[1]);
}
