import sys

input = sys.stdin.readline

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
men = []
for _ in range(m):
    a, b = map(int, input().split())
    men.append([a - 1, b - 1])
ex, ey = map(int, input().split())
ex -= 1
ey -= 1
ans = 0


def move():
    global ans, men
    new = []
    for x, y in men:
        if x < ex and board[x + 1][y] == 0:
            x += 1
            ans += 1
        elif x > ex and board[x - 1][y] == 0:
            x -= 1
            ans += 1
        if y < ey and board[x][y + 1] == 0:
            y += 1
            ans += 1
        elif y > ey and board[x][y - 1] == 0:
            y -= 1
            ans += 1
        if x != ex or y != ey:
            new.append([x, y])
    men = new


def square():
    for s in range(1, n):
        for r in range(n - s):
            for c in range(n - s):
                if not (r <= ex <= r + s and c <= ey <= c + s):
                    continue
                for x, y in men:
                    if r <= x <= r + s and c <= y <= c + s:
                        return r, c, s


def rotate(r, c, s):
    global ex, ey
    old = [row[:] for row in board]
    for i in range(s + 1):
        for j in range(s + 1):
            board[r + j][c + s - i] = max(old[r + i][c + j] - 1, 0)
    for p in men:
        if r <= p[0] <= r + s and c <= p[1] <= c + s:
            p[0], p[1] = r + p[1] - c, c + s - (p[0] - r)
    ex, ey = r + ey - c, c + s - (ex - r)


for _ in range(k):
    move()
    if len(men) == 0:
        break
    r, c, s = square()
    rotate(r, c, s)

print(ans)
print(ex + 1, ey + 1)
