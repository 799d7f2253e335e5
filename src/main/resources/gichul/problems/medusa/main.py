from __future__ import annotations

from collections import Counter, deque
from typing import Dict, Tuple

Cell = Tuple[int, int]
# Warriors on the same cell always move together, so each cell stores only how many there are.
Warriors = Dict[Cell, int]

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
VERTICAL_FIRST = [UP, DOWN, LEFT, RIGHT]
HORIZONTAL_FIRST = [LEFT, RIGHT, UP, DOWN]
ROAD = 0


def read_cells() -> list[Cell]:
    numbers = list(map(int, input().split()))
    return list(zip(numbers[0::2], numbers[1::2]))


n, _ = map(int, input().split())
home, park = read_cells()
warrior_starts = read_cells()
town = [list(map(int, input().split())) for _ in range(n)]


def distances_to_park() -> dict[Cell, int]:
    distance = {park: 0}
    queue = deque([park])
    while queue:
        row, column = queue.popleft()
        for dr, dc in VERTICAL_FIRST:
            r, c = row + dr, column + dc
            if 0 <= r < n and 0 <= c < n and town[r][c] == ROAD and (r, c) not in distance:
                distance[r, c] = distance[row, column] + 1
                queue.append((r, c))
    return distance


def step_to_park(medusa: Cell, distance: dict[Cell, int]) -> Cell:
    row, column = medusa
    roads = [(row + dr, column + dc) for dr, dc in VERTICAL_FIRST if (row + dr, column + dc) in distance]
    # On a tie, min returns the one that comes first in the list.
    return min(roads, key=lambda cell: distance[cell])


def watched_cells(medusa: Cell, facing: Cell, warriors: Warriors) -> set[Cell]:
    """
    Goes through the cone, nearest cells first.
    A cell is "ahead" cells in front of Medusa and "side" cells off her centre line.
    """
    row, column = medusa
    dr, dc = facing
    watched = set()
    open_sides = {-1, 0, 1}  # These sides are not hidden at the present distance.
    for ahead in range(1, n):
        next_sides = open_sides | {-ahead - 1, ahead + 1}
        for side in range(-ahead, ahead + 1):
            # Swapping the row and the column of the facing gives a step at a right angle to it.
            r, c = row + dr * ahead + dc * side, column + dc * ahead + dr * side
            is_watched = side in open_sides and 0 <= r < n and 0 <= c < n
            if is_watched:
                watched.add((r, c))
            # A warrior or a hidden cell hides the cell behind it.
            # Off the centre line, it also hides the cell diagonally behind it, on the outer side.
            if not is_watched or (r, c) in warriors:
                next_sides.discard(side)
                if side != 0:
                    next_sides.discard(side + 1 if side > 0 else side - 1)
        open_sides = next_sides
    return watched


def count_stones(watched: set[Cell], warriors: Warriors) -> int:
    return sum(count for cell, count in warriors.items() if cell in watched)


def look(medusa: Cell, warriors: Warriors) -> set[Cell]:
    views = [watched_cells(medusa, facing, warriors) for facing in VERTICAL_FIRST]
    return max(views, key=lambda watched: count_stones(watched, warriors))


def after_step(warrior: Cell, medusa: Cell, watched: set[Cell], order: list[Cell]) -> Cell:
    if warrior in watched:
        return warrior
    row, column = warrior
    rows_away, columns_away = medusa[0] - row, medusa[1] - column
    for dr, dc in order:
        is_nearer = abs(rows_away - dr) + abs(columns_away - dc) < abs(rows_away) + abs(columns_away)
        if is_nearer and (row + dr, column + dc) not in watched:
            return row + dr, column + dc
    return warrior


def move_warriors(warriors: Warriors, medusa: Cell, watched: set[Cell]) -> tuple[Warriors, int]:
    """Returns the warriors' new cells, and the total number of their steps."""
    moved: Warriors = Counter()
    steps = 0
    for cell, count in warriors.items():
        for order in [VERTICAL_FIRST, HORIZONTAL_FIRST]:
            next_cell = after_step(cell, medusa, watched, order)
            if next_cell != cell:
                steps += count
                cell = next_cell
        moved[cell] += count
    return moved, steps


def main() -> None:
    distance = distances_to_park()
    if home not in distance:
        print(-1)
        return
    warriors: Warriors = Counter(warrior_starts)
    medusa = step_to_park(home, distance)
    while medusa != park:
        warriors.pop(medusa, 0)
        watched = look(medusa, warriors)
        stones = count_stones(watched, warriors)
        warriors, steps = move_warriors(warriors, medusa, watched)
        attackers = warriors.pop(medusa, 0)
        print(steps, stones, attackers)
        medusa = step_to_park(medusa, distance)
    print(0)


main()
