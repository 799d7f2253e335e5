from __future__ import annotations

from collections import deque
from typing import Tuple

Cell = Tuple[int, int]

# The order is right, down, left, up, which is the laser's order of preference.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

rows, columns, turns = map(int, input().split())
power = [list(map(int, input().split())) for _ in range(rows)]
last_fired = [[0] * columns for _ in range(rows)]


def unbroken_turrets() -> list[Cell]:
    return [(row, column) for row in range(rows) for column in range(columns) if power[row][column] > 0]


def strength(turret: Cell) -> tuple[int, int, int, int]:
    """Tuples compare from the left, so each entry only breaks the ties of those before it."""
    row, column = turret
    return power[row][column], -last_fired[row][column], -(row + column), -column


def laser_route(attacker: Cell, target: Cell) -> set[Cell]:
    """Returns the route with both of its ends, or an empty set if there is none."""
    came_from = {attacker: attacker}
    queue = deque([attacker])
    while queue:
        row, column = queue.popleft()
        for dr, dc in STEPS:
            r, c = (row + dr) % rows, (column + dc) % columns
            if power[r][c] > 0 and (r, c) not in came_from:
                came_from[r, c] = (row, column)
                queue.append((r, c))
    if target not in came_from:
        return set()
    route = [target]
    while route[-1] != attacker:
        route.append(came_from[route[-1]])
    return set(route)


def shell_area(target: Cell) -> set[Cell]:
    row, column = target
    return {((row + dr) % rows, (column + dc) % columns) for dr in [-1, 0, 1] for dc in [-1, 0, 1]}


def fire(attacker: Cell, target: Cell, turn: int) -> set[Cell]:
    """Returns the turrets that fired or were hit."""
    row, column = attacker
    power[row][column] += rows + columns
    last_fired[row][column] = turn
    damage = power[row][column]
    # An empty set counts as false, so the shell is used only if the laser has no route.
    struck = laser_route(attacker, target) or shell_area(target)
    for r, c in struck - {attacker}:
        power[r][c] -= damage if (r, c) == target else damage // 2
    return struck | {attacker}


def repair(involved: set[Cell]) -> None:
    for row, column in unbroken_turrets():
        if (row, column) not in involved:
            power[row][column] += 1


def main() -> None:
    for turn in range(1, turns + 1):
        turrets = sorted(unbroken_turrets(), key=strength)
        if len(turrets) <= 1:
            break
        repair(fire(turrets[0], turrets[-1], turn))
    print(max(max(line) for line in power))


main()
