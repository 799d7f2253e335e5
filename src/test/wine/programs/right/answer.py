# 퇴사: 마지막 날부터 거꾸로 채운다.
n = int(input())
jobs = [tuple(map(int, input().split())) for _ in range(n)]
best = [0] * (n + 1)
for i in range(n - 1, -1, -1):
    days, pay = jobs[i]
    best[i] = best[i + 1]
    if i + days <= n:
        best[i] = max(best[i], pay + best[i + days])
print(best[0])
