from __future__ import annotations

from heapq import heappop, heappush
from typing import Tuple

TOP_POWER = 5
INFINITY = 10**9
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

# A state is a row, a column and a power. A move is the state that it leads to, and the time that it takes.
State = Tuple[int, int, int]
Move = Tuple[State, int]

lake: list[str] = []
moves_from: dict[State, list[Move]] = {}


def can_jump(row: int, column: int, power: int, row_step: int, column_step: int) -> bool:
    for _ in range(power):
        row += row_step
        column += column_step
        if not (0 <= row < len(lake) and 0 <= column < len(lake)) or lake[row][column] == "#":
            return False
    return lake[row][column] == "."


def find_moves(row: int, column: int, power: int) -> list[Move]:
    moves = []
    for row_step, column_step in WAYS:
        if can_jump(row, column, power, row_step, column_step):
            moves.append(((row + row_step * power, column + column_step * power, power), 1))
    if power < TOP_POWER:
        moves.append(((row, column, power + 1), (power + 1) ** 2))
    for lower in range(1, power):
        moves.append(((row, column, lower), 1))
    return moves


def least_time(start: State, goal_row: int, goal_column: int) -> int:
    # Moves take different times, so this is Dijkstra's algorithm and not a breadth-first search.
    best = {start: 0}
    heap = [(0, start)]
    while heap:
        time, state = heappop(heap)
        row, column, _ = state
        if row == goal_row and column == goal_column:
            return time
        # Skip an old heap entry: a faster way to this state has been found since it was added.
        if time > best[state]:
            continue
        for next_state, cost in moves_from[state]:
            if time + cost < best.get(next_state, INFINITY):
                best[next_state] = time + cost
                heappush(heap, (time + cost, next_state))
    return -1


def main() -> None:
    side = int(input())
    for _ in range(side):
        lake.append(input().strip())
    # The lake never changes, so the moves are found once for all the trips.
    for row in range(side):
        for column in range(side):
            for power in range(1, TOP_POWER + 1):
                moves_from[row, column, power] = find_moves(row, column, power)
    for _ in range(int(input())):
        row, column, goal_row, goal_column = map(int, input().split())
        print(least_time((row - 1, column - 1, 1), goal_row - 1, goal_column - 1))


main()
