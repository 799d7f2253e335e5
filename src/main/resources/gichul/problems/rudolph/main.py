from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]

# The order is up, right, down, left, which is a Santa's order of preference.
SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]

n, turns, santa_count, rudolph_power, santa_power = map(int, input().split())
place_of: dict[int, Cell] = {}  # A Santa who is out has no entry.
score = [0] * (santa_count + 1)
wakes_on = [0] * (santa_count + 1)


def inside(cell: Cell) -> bool:
    return 1 <= cell[0] <= n and 1 <= cell[1] <= n


def shifted(cell: Cell, step: Cell, times: int = 1) -> Cell:
    return cell[0] + step[0] * times, cell[1] + step[1] * times


def distance(one: Cell, other: Cell) -> int:
    rows, columns = one[0] - other[0], one[1] - other[1]
    return rows * rows + columns * columns


def land(santa: int, cell: Cell, step: Cell) -> None:
    """Puts a Santa on a cell. If another Santa is there, that one is pushed one cell further in the same direction."""
    # The Santa is taken off the board first, because he may land on the cell that he started from.
    del place_of[santa]
    if not inside(cell):
        return
    for other, place in place_of.items():
        if place == cell:
            land(other, shifted(cell, step), step)
            break
    place_of[santa] = cell


def collide(santa: int, rudolph: Cell, step: Cell, power: int, turn: int) -> None:
    score[santa] += power
    wakes_on[santa] = turn + 2
    land(santa, shifted(rudolph, step, power), step)


def move_rudolph(rudolph: Cell, turn: int) -> Cell:
    """Returns Rudolph's new cell."""

    def priority(santa: int) -> tuple[int, int, int]:
        row, column = place_of[santa]
        return distance(rudolph, (row, column)), -row, -column

    target = min(place_of, key=priority)
    best = min(SIDES + DIAGONALS, key=lambda step: distance(shifted(rudolph, step), place_of[target]))
    cell = shifted(rudolph, best)
    if cell == place_of[target]:
        collide(target, cell, best, rudolph_power, turn)
    return cell


def move_santa(santa: int, rudolph: Cell, turn: int) -> None:
    start = best = place_of[santa]
    for step in SIDES:
        cell = shifted(start, step)
        if inside(cell) and distance(cell, rudolph) < distance(best, rudolph) and cell not in place_of.values():
            best = cell
    if best == rudolph:
        backwards = (start[0] - best[0], start[1] - best[1])
        collide(santa, rudolph, backwards, santa_power, turn)
    else:
        place_of[santa] = best


def main() -> None:
    row, column = map(int, input().split())
    rudolph = (row, column)
    for _ in range(santa_count):
        santa, row, column = map(int, input().split())
        place_of[santa] = (row, column)
    for turn in range(1, turns + 1):
        if not place_of:
            break
        rudolph = move_rudolph(rudolph, turn)
        for santa in range(1, santa_count + 1):
            if santa in place_of and turn >= wakes_on[santa]:
                move_santa(santa, rudolph, turn)
        for santa in place_of:
            score[santa] += 1
    print(*score[1:])


main()
