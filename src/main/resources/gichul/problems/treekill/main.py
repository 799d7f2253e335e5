from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]

WALL = -1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]

n, years, reach, duration = map(int, input().split())
trees = [list(map(int, input().split())) for _ in range(n)]
# This holds the last year in which each cell has herbicide, so nothing has to be counted down every year.
poisoned_through = [[0] * n for _ in range(n)]


def wooded_cells() -> list[Cell]:
    return [(row, column) for row in range(n) for column in range(n) if trees[row][column] > 0]


def neighbours(row: int, column: int) -> list[Cell]:
    return [(row + dr, column + dc) for dr, dc in SIDES if 0 <= row + dr < n and 0 <= column + dc < n]


def grow() -> None:
    for row, column in wooded_cells():
        for r, c in neighbours(row, column):
            if trees[r][c] > 0:
                trees[row][column] += 1


def spread(year: int) -> None:
    # All cells spread at once, so nothing is planted until every share is known.
    shares = []
    for row, column in wooded_cells():
        free = [(r, c) for r, c in neighbours(row, column) if trees[r][c] == 0 and poisoned_through[r][c] < year]
        for r, c in free:
            shares.append((r, c, trees[row][column] // len(free)))
    for r, c, share in shares:
        trees[r][c] += share


def covered_from(row: int, column: int) -> list[Cell]:
    covered = [(row, column)]
    for dr, dc in DIAGONALS:
        for step in range(1, reach + 1):
            r, c = row + dr * step, column + dc * step
            if not (0 <= r < n and 0 <= c < n) or trees[r][c] == WALL:
                break
            covered.append((r, c))
            # An empty cell ends the diagonal, but only after it has been covered.
            if trees[r][c] == 0:
                break
    return covered


def spray(year: int) -> int:
    """Returns how many trees are killed."""
    most = 0
    best: list[Cell] = []
    # Only a strictly better cell replaces the best, so a tie goes to the smallest row and column.
    for row, column in wooded_cells():
        covered = covered_from(row, column)
        victims = sum(trees[r][c] for r, c in covered)
        if victims > most:
            most, best = victims, covered
    for r, c in best:
        trees[r][c] = 0
        poisoned_through[r][c] = year + duration
    return most


def main() -> None:
    killed = 0
    for year in range(1, years + 1):
        grow()
        spread(year)
        killed += spray(year)
    print(killed)


main()
