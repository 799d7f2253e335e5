from __future__ import annotations

from collections import deque
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]

# The order is right, down, left, up, which is a turtle's order of preference.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
TURNS = 100
DEADLY_HEAT = 20


class Turtle:
    def __init__(self, row: int, column: int) -> None:
        self.cell = (row, column)
        self.is_swimming = True
        self.arrival = -1


class Volcano:
    def __init__(self, row: int, column: int, threshold: int) -> None:
        self.row = row
        self.column = column
        self.threshold = threshold
        self.pressure = 0


n, turtle_count, volcano_count = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
turtles = [Turtle(*map(int, input().split())) for _ in range(turtle_count)]
volcanoes = [Volcano(*map(int, input().split())) for _ in range(volcano_count)]
shelter = (n - 1, n - 1)


def is_water(row: int, column: int) -> bool:
    return 0 <= row < n and 0 <= column < n and sea[row][column] == 0


def next_cell(start: Cell, taken: set[Cell]) -> Cell:
    """
    Returns the next cell on the way to the shelter, or start if there is no route.
    In the BFS, each cell stores the first step of the route that reached it.
    """
    first_step = {start: start}
    queue = deque([start])
    while queue and shelter not in first_step:
        row, column = cell = queue.popleft()
        for dr, dc in STEPS:
            to = (row + dr, column + dc)
            if to not in first_step and to not in taken and is_water(row + dr, column + dc):
                first_step[to] = to if cell == start else first_step[cell]
                queue.append(to)
    return first_step.get(shelter, start)


def move_turtle(turtle: Turtle, turn: int) -> None:
    # Every turtle that has not arrived blocks its cell. That includes the fossils.
    taken = {other.cell for other in turtles if other.arrival == -1}
    turtle.cell = next_cell(turtle.cell, taken)
    if turtle.cell == shelter:
        turtle.arrival = turn
        turtle.is_swimming = False


def erupt(volcano: Volcano, heat: Grid) -> None:
    volcano.pressure = 0
    heat[volcano.row][volcano.column] += volcano.threshold
    for dr, dc in STEPS:
        row, column, amount = volcano.row + dr, volcano.column + dc, volcano.threshold // 2
        while is_water(row, column):
            heat[row][column] += amount
            row, column, amount = row + dr, column + dc, amount // 2


def run_volcanoes() -> Grid:
    """Returns each cell's heat in this turn."""
    for volcano in volcanoes:
        volcano.pressure += 10
    heat = [[0] * n for _ in range(n)]
    quiet = volcanoes[:]
    # One eruption can set off another, so the volcanoes are checked again until no new one erupts.
    while True:
        ready = [one for one in quiet if one.pressure + heat[one.row][one.column] >= one.threshold]
        if not ready:
            return heat
        for volcano in ready:
            erupt(volcano, heat)
            quiet.remove(volcano)


def make_fossils(heat: Grid) -> None:
    for turtle in turtles:
        row, column = turtle.cell
        if heat[row][column] >= DEADLY_HEAT:
            turtle.is_swimming = False


def main() -> None:
    for turn in range(1, TURNS + 1):
        for turtle in turtles:
            if turtle.is_swimming:
                move_turtle(turtle, turn)
        make_fossils(run_volcanoes())
    for turtle in turtles:
        print(turtle.arrival)


main()
