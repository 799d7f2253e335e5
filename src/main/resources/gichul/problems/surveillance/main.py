from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]

WALL = 6
# The order is up, right, down, left, so adding 1 turns clockwise.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
# WAYS[type] lists the directions in which a camera of that type looks before it is turned.
WAYS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}

rows, columns = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(rows)]


def cells_seen(row: int, column: int, turn: int) -> set[Cell]:
    seen = set()
    for way in WAYS[office[row][column]]:
        direction = (way + turn) % 4
        r, c = row, column
        # Only a wall or the edge stops a ray. It passes through cameras.
        while 0 <= r < rows and 0 <= c < columns and office[r][c] != WALL:
            seen.add((r, c))
            r += DR[direction]
            c += DC[direction]
    return seen


def fewest_blind(cameras: list[list[set[Cell]]], aimed: int, blind: set[Cell]) -> int:
    if aimed == len(cameras):
        return len(blind)
    # The subtraction makes a new set, so there is nothing to undo.
    return min(fewest_blind(cameras, aimed + 1, blind - seen) for seen in cameras[aimed])


def main() -> None:
    blind = set()
    # What a camera sees does not depend on the others, so its four views are worked out only once.
    cameras = []
    for row in range(rows):
        for column in range(columns):
            if office[row][column] == 0:
                blind.add((row, column))
            elif office[row][column] != WALL:
                cameras.append([cells_seen(row, column, turn) for turn in range(4)])
    print(fewest_blind(cameras, 0, blind))


main()
