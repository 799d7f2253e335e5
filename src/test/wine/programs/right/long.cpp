// This is right only where long has 64 bits, as it has on an online judge.
#include <algorithm>
#include <cstdio>
long t[16], p[16], best[17];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%ld %ld", &t[i], &p[i]);
    for (int i = n; i >= 1; i--) {
        best[i] = best[i + 1];
        if (i + t[i] <= n + 1) best[i] = std::max(best[i], (p[i] << 32) + best[i + t[i]]);
    }
    printf("%ld\n", best[1] >> 32);
}
