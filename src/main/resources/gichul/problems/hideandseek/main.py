from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]
Pose = Tuple[int, int, int]  # (row, column, facing)

# The order is up, right, down, left, so a runner's kind, 1 or 2, is also its first facing.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]

n, runner_count, tree_count, turns = map(int, input().split())


def make_tour() -> list[Pose]:
    """Lists the cells of the seeker's tour, out and back, each with the direction in which the seeker leaves it."""
    outward: list[Pose] = []
    inward: list[Pose] = []
    row = column = (n + 1) // 2
    # A leg is a straight part of the spiral. The legs have the lengths 1, 1, 2, 2, 3, 3 and so on.
    leg = 0
    while True:
        way = leg % 4
        for _ in range(leg // 2 + 1):
            outward.append((row, column, way))
            row += DR[way]
            column += DC[way]
            inward.append((row, column, (way + 2) % 4))
            if (row, column) == (1, 1):
                return outward + inward[::-1]
        leg += 1


def after_move(runner: Pose, seeker: Pose) -> Pose:
    row, column, facing = runner
    seeker_row, seeker_column, _ = seeker
    if abs(row - seeker_row) + abs(column - seeker_column) > 3:
        return runner
    if not (1 <= row + DR[facing] <= n and 1 <= column + DC[facing] <= n):
        facing = (facing + 2) % 4
    # If the seeker is in the way, the runner stays, but keeps its new facing.
    if (row + DR[facing], column + DC[facing]) == (seeker_row, seeker_column):
        return row, column, facing
    return row + DR[facing], column + DC[facing], facing


def cells_in_sight(seeker: Pose) -> set[Cell]:
    row, column, facing = seeker
    return {(row + DR[facing] * ahead, column + DC[facing] * ahead) for ahead in range(3)}


def main() -> None:
    runners = []
    for _ in range(runner_count):
        row, column, kind = map(int, input().split())
        runners.append((row, column, kind))
    trees = set()
    for _ in range(tree_count):
        row, column = map(int, input().split())
        trees.add((row, column))

    tour = make_tour()
    seeker = tour[0]
    score = 0
    for turn in range(1, turns + 1):
        moved = [after_move(runner, seeker) for runner in runners]
        seeker = tour[turn % len(tour)]
        exposed = cells_in_sight(seeker) - trees
        runners = [(row, column, facing) for row, column, facing in moved if (row, column) not in exposed]
        score += turn * (len(moved) - len(runners))
    print(score)


main()
