from __future__ import annotations

from collections import deque
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]

SIDE = 5
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def rotated(board: Grid, row: int, column: int, quarters: int) -> Grid:
    """Returns a new board, with the block round this centre turned clockwise."""
    for _ in range(quarters):
        turned = [line[:] for line in board]
        for down in [-1, 0, 1]:
            for across in [-1, 0, 1]:
                turned[row + across][column - down] = board[row + down][column + across]
        board = turned
    return board


def group_from(board: Grid, start: Cell, seen: set[Cell]) -> list[Cell]:
    seen.add(start)
    group = [start]
    # The list is also the BFS queue, because a for loop visits even the items that are appended while it runs.
    for row, column in group:
        for dr, dc in STEPS:
            r, c = row + dr, column + dc
            if 0 <= r < SIDE and 0 <= c < SIDE and board[r][c] == board[row][column] and (r, c) not in seen:
                seen.add((r, c))
                group.append((r, c))
    return group


def relic_cells(board: Grid) -> list[Cell]:
    seen: set[Cell] = set()
    cells = []
    for row in range(SIDE):
        for column in range(SIDE):
            if (row, column) not in seen:
                group = group_from(board, (row, column), seen)
                if len(group) >= 3:
                    cells += group
    return cells


def after_best_rotation(board: Grid) -> Grid:
    # The choices are listed by angle, then column, then row. On a tie, max returns the first one, as the task asks.
    choices = []
    for quarters in [1, 2, 3]:
        for column in [1, 2, 3]:
            for row in [1, 2, 3]:
                choices.append(rotated(board, row, column, quarters))
    return max(choices, key=lambda choice: len(relic_cells(choice)))


def collect_and_refill(board: Grid, spares: deque[int]) -> int:
    """Returns the turn's score."""
    score = 0
    holes = relic_cells(board)
    while holes:
        score += len(holes)
        # The leftmost column is filled first, and each column from the bottom.
        for row, column in sorted(holes, key=lambda hole: (hole[1], -hole[0])):
            board[row][column] = spares.popleft()
        holes = relic_cells(board)
    return score


def main() -> None:
    turns, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(SIDE)]
    spares = deque(map(int, input().split()))
    scores = []
    for _ in range(turns):
        board = after_best_rotation(board)
        score = collect_and_refill(board, spares)
        if score == 0:
            break
        scores.append(score)
    print(*scores)


main()
