from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]

FURNITURE = -1
MOST_REMOVED = 20
# The order is right, down, left, up, in which a robot prefers to face.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

n, robot_count, rounds = map(int, input().split())
# The grid has an extra border of blocked cells, so a step never needs a check of the bounds.
room = [[FURNITURE] * (n + 2) for _ in range(n + 2)]


def nearest_dust(start: Cell, robots: list[Cell]) -> Cell:
    """This BFS keeps all the cells at one distance in a list, the ring, so that it can compare them on a tie."""
    # The robots' cells count as seen, so the search never goes through them.
    seen = set(robots)
    ring = [start]
    while ring:
        dusty = [(row, column) for row, column in ring if room[row][column] > 0]
        if dusty:
            return min(dusty)
        next_ring = []
        for row, column in ring:
            for dr, dc in STEPS:
                r, c = row + dr, column + dc
                if room[r][c] != FURNITURE and (r, c) not in seen:
                    seen.add((r, c))
                    next_ring.append((r, c))
        ring = next_ring
    return start


def removable(row: int, column: int) -> int:
    return max(0, min(MOST_REMOVED, room[row][column]))


def clean(row: int, column: int) -> None:
    # A robot cleans all its neighbours except the one behind it.
    # So it removes the most when the neighbour with the least to remove is behind it.
    behind = min([(row - dr, column - dc) for dr, dc in STEPS], key=lambda cell: removable(*cell))
    for r, c in [(row, column)] + [(row + dr, column + dc) for dr, dc in STEPS]:
        if (r, c) != behind:
            room[r][c] -= removable(r, c)


def build_up() -> None:
    for row in range(1, n + 1):
        for column in range(1, n + 1):
            if room[row][column] > 0:
                room[row][column] += 5


def spread() -> None:
    # All cells receive at once, so the amounts are read from a copy.
    before = [line[:] for line in room]
    for row in range(1, n + 1):
        for column in range(1, n + 1):
            if before[row][column] == 0:
                room[row][column] = sum(max(0, before[row + dr][column + dc]) for dr, dc in STEPS) // 10


def main() -> None:
    for row in range(1, n + 1):
        room[row][1 : n + 1] = map(int, input().split())
    robots = []
    for _ in range(robot_count):
        row, column = map(int, input().split())
        robots.append((row, column))
    for _ in range(rounds):
        for i in range(robot_count):
            robots[i] = nearest_dust(robots[i], robots)
        for row, column in robots:
            clean(row, column)
        build_up()
        spread()
        print(sum(dust for line in room for dust in line if dust > 0))


main()
