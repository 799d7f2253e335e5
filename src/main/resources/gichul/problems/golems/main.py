from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]
Golem = Tuple[int, int, int]  # (row of the centre, column of the centre, direction of the exit)

# The input's order is north, east, south, west, so adding 1 turns clockwise.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, columns, golem_count = map(int, input().split())
# This holds the golem on each covered cell. As a dict, it can also be asked about cells north of the forest.
golem_on: dict[Cell, Golem] = {}


def neighbours(row: int, column: int) -> list[Cell]:
    return [(row + dr, column + dc) for dr, dc in STEPS]


def fits(row: int, column: int) -> bool:
    """Checks a golem with its centre here. If all four arms are free, the centre is free too."""
    if row >= rows or column <= 1 or column >= columns:
        return False
    return all(arm not in golem_on for arm in neighbours(row, column))


def fall(column: int, exit_way: int) -> Golem:
    row = -1
    while True:
        if fits(row + 1, column):
            row += 1
        elif fits(row, column - 1) and fits(row + 1, column - 1):
            row, column, exit_way = row + 1, column - 1, (exit_way + 3) % 4
        elif fits(row, column + 1) and fits(row + 1, column + 1):
            row, column, exit_way = row + 1, column + 1, (exit_way + 1) % 4
        else:
            return row, column, exit_way


def lowest_row(start: Golem) -> int:
    """The spirit moves freely within a golem, so the search goes from golem to golem."""
    reached = {start}
    waiting = [start]
    while waiting:
        row, column, exit_way = waiting.pop()
        dr, dc = STEPS[exit_way]
        for cell in neighbours(row + dr, column + dc):
            if cell in golem_on and golem_on[cell] not in reached:
                reached.add(golem_on[cell])
                waiting.append(golem_on[cell])
    return max(row + 1 for row, _, _ in reached)


def main() -> None:
    total = 0
    for _ in range(golem_count):
        column, exit_way = map(int, input().split())
        golem = fall(column, exit_way)
        row, column, _ = golem
        # The golem's north arm is outside the forest, so all golems vanish.
        if row < 2:
            golem_on.clear()
            continue
        for cell in [(row, column)] + neighbours(row, column):
            golem_on[cell] = golem
        total += lowest_row(golem)
    print(total)


main()
