from __future__ import annotations

from collections import deque
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]
Visit = Tuple[int, int, int]  # (row, column, turn on which the cell is reached)

EMPTY, START, CUBE, EXIT = 0, 2, 3, 4
# The input's order is east, west, south, north.
STEPS = [(0, 1), (0, -1), (1, 0), (-1, 0)]
NEVER = 10**9


def read_grid(size: int) -> Grid:
    return [list(map(int, input().split())) for _ in range(size)]


n, side, anomaly_count = map(int, input().split())
ground = read_grid(n)


def inside(row: int, column: int, size: int) -> bool:
    return 0 <= row < size and 0 <= column < size


def first_cell_with(code: int, grid: Grid) -> Cell:
    return min((row, line.index(code)) for row, line in enumerate(grid) if code in line)


def read_unfolded_cube() -> Grid:
    """
    The cube is unfolded into a cross of 3 x 3 blocks, with the top face in the middle and a side face on each arm.
    Most steps on the cube are then ordinary steps on a grid.
    """
    east, west, south, north, top = [read_grid(side) for _ in range(5)]
    cross = [[EMPTY] * (3 * side) for _ in range(3 * side)]
    for r in range(side):
        for c in range(side):
            # Each side face is turned so that its row 0 touches the top face.
            cross[2 * side - 1 - c][2 * side + r] = east[r][c]
            cross[side + c][side - 1 - r] = west[r][c]
            cross[2 * side + r][side + c] = south[r][c]
            cross[side - 1 - r][2 * side - 1 - c] = north[r][c]
            cross[side + r][side + c] = top[r][c]
    return cross


def read_anomalies() -> Grid:
    """Returns the first turn on which an anomaly holds each cell of the floor."""
    taken_on = [[NEVER] * n for _ in range(n)]
    for _ in range(anomaly_count):
        row, column, direction, period = map(int, input().split())
        dr, dc = STEPS[direction]
        turn = 0
        while inside(row, column, n) and ground[row][column] == EMPTY:
            taken_on[row][column] = min(taken_on[row][column], turn)
            row, column, turn = row + dr, column + dc, turn + period
    return taken_on


def step_on_cube(row: int, column: int, dr: int, dc: int) -> Cell:
    block_row, block_column = (row + dr) // side, (column + dc) // side
    if block_row == 1 or block_column == 1:
        return row + dr, column + dc
    # The corner blocks of the cross are not on the cube. A step into one really goes to the next side face.
    # The new cell is the old cell mirrored in the diagonal through that corner.
    if block_row == block_column:
        return column, row
    return 3 * side - 1 - column, 3 * side - 1 - row


def climb_down(cross: Grid) -> Visit | None:
    """Returns the arrival at the door, if it can be reached."""
    cube_top, cube_left = first_cell_with(CUBE, ground)
    row, column = first_cell_with(START, cross)
    seen = {(row, column)}
    queue = deque([(row, column, 0)])
    while queue:
        row, column, turn = queue.popleft()
        for dr, dc in STEPS:
            if inside(row + dr, column + dc, 3 * side):
                r, c = step_on_cube(row, column, dr, dc)
                if cross[r][c] == EMPTY and (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c, turn + 1))
            else:
                # This step leaves the bottom row of a side face, so it lands on the floor.
                # min and max give the floor cell just outside the cube.
                r = cube_top + max(-1, min(side, row - side + dr))
                c = cube_left + max(-1, min(side, column - side + dc))
                if ground[r][c] == EMPTY:
                    return r, c, turn + 1
    return None


def cross_floor(door: Visit, taken_on: Grid) -> int:
    seen = set()
    queue = deque([door])
    while queue:
        row, column, turn = queue.popleft()
        # Anomalies grow before the traveller moves, so a cell that is taken on this same turn is blocked too.
        if taken_on[row][column] <= turn:
            continue
        if ground[row][column] == EXIT:
            return turn
        for dr, dc in STEPS:
            r, c = row + dr, column + dc
            if inside(r, c, n) and ground[r][c] in (EMPTY, EXIT) and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, turn + 1))
    return -1


def main() -> None:
    cross = read_unfolded_cube()
    taken_on = read_anomalies()
    door = climb_down(cross)
    print(-1 if door is None else cross_floor(door, taken_on))


main()
