from __future__ import annotations

from collections import deque
from typing import Tuple

Cell = Tuple[int, int]

# The order is up, left, right, down, which is the order of preference.
STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]
FAR = 10**9

n, people = map(int, input().split())
is_camp = [[code == "1" for code in input().split()] for _ in range(n)]
is_closed = [[False] * n for _ in range(n)]


def neighbours(row: int, column: int) -> list[Cell]:
    return [(row + dr, column + dc) for dr, dc in STEPS if 0 <= row + dr < n and 0 <= column + dc < n]


def nearest_to(store: Cell, candidates: list[Cell]) -> Cell:
    """
    Returns the candidate that is nearest to the store, or the first such one on a tie.
    One BFS from the store gives the distances of all the candidates.
    """
    distance = [[FAR] * n for _ in range(n)]
    distance[store[0]][store[1]] = 0
    queue = deque([store])
    while queue:
        row, column = queue.popleft()
        for r, c in neighbours(row, column):
            if not is_closed[r][c] and distance[r][c] == FAR:
                distance[r][c] = distance[row][column] + 1
                queue.append((r, c))
    # On a tie, min returns the one that comes first in the list.
    return min(candidates, key=lambda cell: distance[cell[0]][cell[1]])


def close(cell: Cell) -> None:
    row, column = cell
    is_closed[row][column] = True


def take_steps(places: list[Cell], stores: list[Cell]) -> None:
    for person, (row, column) in enumerate(places):
        if (row, column) != stores[person]:
            places[person] = nearest_to(stores[person], neighbours(row, column))


def close_reached_stores(places: list[Cell], stores: list[Cell]) -> None:
    for person, place in enumerate(places):
        if place == stores[person]:
            close(place)


def enter(store: Cell) -> Cell:
    camps = [(row, column) for row in range(n) for column in range(n) if is_camp[row][column]]
    camp = nearest_to(store, camps)
    close(camp)
    return camp


def main() -> None:
    stores = []
    for _ in range(people):
        row, column = map(int, input().split())
        stores.append((row - 1, column - 1))
    places: list[Cell] = []  # This list holds only the people who have entered the grid.
    minute = 0
    while places != stores:
        minute += 1
        take_steps(places, stores)
        close_reached_stores(places, stores)
        if minute <= people:
            places.append(enter(stores[minute - 1]))
    print(minute)


main()
