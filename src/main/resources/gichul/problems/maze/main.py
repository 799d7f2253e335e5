from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]
Square = Tuple[int, int, int]  # (top row, left column, side)

# Up and down come first, since a runner prefers them.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, runner_count, seconds = map(int, input().split())
maze = [list(map(int, input().split())) for _ in range(n)]


def read_cell() -> Cell:
    row, column = map(int, input().split())
    return row - 1, column - 1


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def after_step(runner: Cell, way_out: Cell) -> Cell:
    for dr, dc in STEPS:
        row, column = runner[0] + dr, runner[1] + dc
        # A cell that is nearer to the exit is always inside the maze.
        if distance((row, column), way_out) < distance(runner, way_out) and maze[row][column] == 0:
            return row, column
    return runner


def holds(square: Square, cell: Cell) -> bool:
    top, left, side = square
    return top <= cell[0] < top + side and left <= cell[1] < left + side


def choose_square(runners: list[Cell], way_out: Cell) -> Square:
    # The loops try a smaller side first, then a smaller top row, then a smaller left column.
    # So the first square that holds the exit and a runner is the right one.
    for side in range(2, n):
        for top in range(n - side + 1):
            for left in range(n - side + 1):
                square = (top, left, side)
                if holds(square, way_out) and any(holds(square, runner) for runner in runners):
                    return square
    # No smaller square fits, so the whole maze turns.
    return 0, 0, n


def after_turn(cell: Cell, square: Square) -> Cell:
    if not holds(square, cell):
        return cell
    top, left, side = square
    down, across = cell[0] - top, cell[1] - left
    return top + across, left + side - 1 - down


def turn_walls(square: Square) -> None:
    top, left, side = square
    before = [line[:] for line in maze]
    for row in range(top, top + side):
        for column in range(left, left + side):
            r, c = after_turn((row, column), square)
            maze[r][c] = max(0, before[row][column] - 1)


def main() -> None:
    runners = [read_cell() for _ in range(runner_count)]
    way_out = read_cell()
    steps = 0
    for _ in range(seconds):
        moved = [after_step(runner, way_out) for runner in runners]
        steps += sum(distance(before, after) for before, after in zip(runners, moved))
        runners = [runner for runner in moved if runner != way_out]
        if not runners:
            break
        square = choose_square(runners, way_out)
        turn_walls(square)
        runners = [after_turn(runner, square) for runner in runners]
        way_out = after_turn(way_out, square)
    print(steps)
    print(way_out[0] + 1, way_out[1] + 1)


main()
