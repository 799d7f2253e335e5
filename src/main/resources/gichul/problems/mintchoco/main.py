from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]

# The directions 0 to 3 are up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
# A taste has a bit for each food, so | joins two tastes.
MINT, CHOCO, MILK = 1, 2, 4
FOOD_OF_LETTER = {"T": MINT, "C": CHOCO, "M": MILK}
PRINT_ORDER = [MINT | CHOCO | MILK, MINT | CHOCO, MINT | MILK, CHOCO | MILK, MILK, CHOCO, MINT]

n, days = map(int, input().split())
taste = [[FOOD_OF_LETTER[letter] for letter in input().strip()] for _ in range(n)]
faith = [list(map(int, input().split())) for _ in range(n)]


def priority(student: Cell) -> tuple[int, int, int, int]:
    """
    This is the order of the leaders in the evening.
    All members of a group have the same foods, so the first member in this order is also the group's leader.
    """
    row, column = student
    foods = bin(taste[row][column]).count("1")
    return foods, -faith[row][column], row, column


def group_from(start: Cell, seen: set[Cell]) -> list[Cell]:
    seen.add(start)
    group = [start]
    # The list is also the BFS queue, because a for loop visits even the items that are appended while it runs.
    for row, column in group:
        for dr, dc in STEPS:
            r, c = row + dr, column + dc
            if 0 <= r < n and 0 <= c < n and taste[r][c] == taste[row][column] and (r, c) not in seen:
                seen.add((r, c))
                group.append((r, c))
    return group


def morning_and_noon() -> list[Cell]:
    """
    Returns the leaders. Every member of a group gains 1 and gives it to the leader, so only the leader's faith changes:
    it grows by the size of the group.
    """
    leaders = []
    seen: set[Cell] = set()
    for row in range(n):
        for column in range(n):
            if (row, column) not in seen:
                group = group_from((row, column), seen)
                r, c = min(group, key=priority)
                faith[r][c] += len(group)
                leaders.append((r, c))
    return leaders


def spread(leader: Cell, influenced: set[Cell]) -> None:
    row, column = leader
    dr, dc = STEPS[faith[row][column] % 4]
    zeal = faith[row][column] - 1
    faith[row][column] = 1
    r, c = row + dr, column + dc
    while 0 <= r < n and 0 <= c < n and zeal > 0:
        if taste[r][c] != taste[row][column]:
            influenced.add((r, c))
            if zeal > faith[r][c]:
                taste[r][c] = taste[row][column]
                zeal -= faith[r][c] + 1
                faith[r][c] += 1
            else:
                taste[r][c] |= taste[row][column]
                faith[r][c] += zeal
                zeal = 0
        r, c = r + dr, c + dc


def evening(leaders: list[Cell]) -> None:
    influenced: set[Cell] = set()
    for leader in sorted(leaders, key=priority):
        if leader not in influenced:
            spread(leader, influenced)


def print_totals() -> None:
    total = [0] * 8
    for row in range(n):
        for column in range(n):
            total[taste[row][column]] += faith[row][column]
    print(*[total[foods] for foods in PRINT_ORDER])


def main() -> None:
    for _ in range(days):
        evening(morning_and_noon())
        print_totals()


main()
