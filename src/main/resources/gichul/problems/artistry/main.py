from __future__ import annotations

from collections import deque
from typing import List

Grid = List[List[int]]

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
NO_GROUP = -1

n = int(input())


def fill_group(colour: Grid, group: Grid, start_row: int, start_column: int, number: int) -> int:
    """Gives the number to the whole group of this cell, and returns the group's size."""
    group[start_row][start_column] = number
    queue = deque([(start_row, start_column)])
    size = 0
    while queue:
        row, column = queue.popleft()
        size += 1
        for dr, dc in STEPS:
            r, c = row + dr, column + dc
            if 0 <= r < n and 0 <= c < n and group[r][c] == NO_GROUP and colour[r][c] == colour[row][column]:
                group[r][c] = number
                queue.append((r, c))
    return size


def score(colour: Grid) -> int:
    group = [[NO_GROUP] * n for _ in range(n)]
    sizes: list[int] = []
    for row in range(n):
        for column in range(n):
            if group[row][column] == NO_GROUP:
                sizes.append(fill_group(colour, group, row, column, len(sizes)))
    total = 0
    for row in range(n):
        for column in range(n):
            # Only the cells below and to the right are checked, so each shared side counts once.
            for r, c in [(row + 1, column), (row, column + 1)]:
                if r < n and c < n and group[r][c] != group[row][column]:
                    cells = sizes[group[row][column]] + sizes[group[r][c]]
                    total += cells * colour[row][column] * colour[r][c]
    return total


def rotated(colour: Grid) -> Grid:
    half = n // 2
    turned = [[0] * n for _ in range(n)]
    # The cross turns counter-clockwise, and the four squares turn clockwise.
    for i in range(n):
        turned[n - 1 - i][half] = colour[half][i]
        turned[half][i] = colour[i][half]
    for top in [0, half + 1]:
        for left in [0, half + 1]:
            for r in range(half):
                for c in range(half):
                    turned[top + c][left + half - 1 - r] = colour[top + r][left + c]
    return turned


def main() -> None:
    colour = [list(map(int, input().split())) for _ in range(n)]
    total = score(colour)
    for _ in range(3):
        colour = rotated(colour)
        total += score(colour)
    print(total)


main()
