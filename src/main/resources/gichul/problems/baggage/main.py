from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]

BAY = 9
STEP_OF_RAIL = {1: (1, 0), 2: (0, -1), 3: (-1, 0), 4: (0, 1)}


class Bag:
    def __init__(self, due: int, row: int, column: int, weight: int) -> None:
        self.due = due
        self.cell = (row - 1, column - 1)
        self.weight = weight
        self.has_entered = False
        self.turns_stalled = 0
        self.is_broken = False
        self.loaded_on = 0


n = int(input())
belt = [list(map(int, input().split())) for _ in range(n)]
bags = [Bag(*map(int, input().split())) for _ in range(int(input()))]


def bags_on_belt() -> list[Bag]:
    return [bag for bag in bags if bag.has_entered and bag.loaded_on == 0]


def cell_ahead(bag: Bag) -> Cell:
    row, column = bag.cell
    dr, dc = STEP_OF_RAIL[belt[row][column]]
    return row + dr, column + dc


def move() -> None:
    riding = bags_on_belt()
    # Only a strictly heavier bag replaces a cell's winner, so the smaller number wins a tie.
    winner: dict[Cell, Bag] = {}
    for bag in riding:
        bag.turns_stalled += 1
        cell = cell_ahead(bag)
        if cell not in winner or bag.weight > winner[cell].weight:
            winner[cell] = bag
    taken = {bag.cell for bag in riding}
    empty = [cell for cell in winner if cell not in taken]
    # A bag that moves empties its own cell, which lets the queue behind it follow.
    while empty:
        cell = empty.pop()
        if cell in winner:
            bag = winner[cell]
            empty.append(bag.cell)
            bag.cell = cell
            bag.turns_stalled = 0


def load_and_break(turn: int) -> None:
    for bag in bags_on_belt():
        row, column = bag.cell
        if belt[row][column] == BAY:
            bag.loaded_on = turn
        if bag.turns_stalled == 3:
            bag.is_broken = True


def enter(turn: int) -> None:
    taken = {bag.cell for bag in bags_on_belt()}
    # The bags that were due earlier try first.
    for bag in sorted(bags, key=lambda one: one.due):
        if not bag.has_entered and bag.due <= turn and bag.cell not in taken:
            bag.has_entered = True
            taken.add(bag.cell)


def main() -> None:
    turn = 0
    while any(bag.loaded_on == 0 for bag in bags):
        turn += 1
        move()
        load_and_break(turn)
        enter(turn)
    print(*[-bag.loaded_on if bag.is_broken else bag.loaded_on for bag in bags])


main()
