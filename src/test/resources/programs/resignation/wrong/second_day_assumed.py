# expect: RE diagnosis=one-day-crash numbers=3
n = int(input())
jobs = [tuple(map(int, input().split())) for _ in range(n)]
best = [0] * (n + 1)
best[2] = 0
for i, (t, p) in enumerate(jobs):
    best[i + 1] = max(best[i + 1], best[i])
    if i + t <= n:
        best[i + t] = max(best[i + t], best[i] + p)
print(best[n])
