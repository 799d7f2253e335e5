from __future__ import annotations

from typing import Set, Tuple

Cell = Tuple[int, int]
Colony = Set[Cell]

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]

n, experiments = map(int, input().split())


def is_one_piece(colony: Colony) -> bool:
    start = min(colony)
    reached = {start}
    waiting = [start]
    while waiting:
        x, y = waiting.pop()
        for dx, dy in STEPS:
            cell = (x + dx, y + dy)
            if cell in colony and cell not in reached:
                reached.add(cell)
                waiting.append(cell)
    return len(reached) == len(colony)


def after_adding(colonies: list[Colony], new: Colony) -> list[Colony]:
    """The list keeps the colonies in the order in which they were added."""
    remains = [colony - new for colony in colonies]
    return [colony for colony in remains if colony and is_one_piece(colony)] + [new]


def first_place(colony: Colony, free: set[Cell]) -> Colony:
    """Returns the moved cells, or an empty set if there is no place."""
    first_x, first_y = min(colony)
    # One cell of the colony is tried on each cell of the dish, by x and then by y, and the other cells shift with it.
    # So the first place that fits has the least x, and then the least y.
    for to_x, to_y in sorted(free):
        dx, dy = to_x - first_x, to_y - first_y
        if all((x + dx, y + dy) in free for x, y in colony):
            return {(x + dx, y + dy) for x, y in colony}
    return set()


def transfer(colonies: list[Colony]) -> None:
    free = {(x, y) for x in range(n) for y in range(n)}
    # sorted keeps colonies of equal size in their order, so the older colony wins a tie.
    for i in sorted(range(len(colonies)), key=lambda number: -len(colonies[number])):
        colonies[i] = first_place(colonies[i], free)
        free -= colonies[i]


def score(colonies: list[Colony]) -> int:
    owner: dict[Cell, int] = {cell: i for i, colony in enumerate(colonies) for cell in colony}
    # A set counts each pair once, however many sides the two share.
    pairs = set()
    for (x, y), one in owner.items():
        for dx, dy in STEPS:
            other = owner.get((x + dx, y + dy), one)
            if one < other:
                pairs.add((one, other))
    return sum(len(colonies[one]) * len(colonies[other]) for one, other in pairs)


def main() -> None:
    colonies: list[Colony] = []
    for _ in range(experiments):
        left, bottom, right, top = map(int, input().split())
        colonies = after_adding(colonies, {(x, y) for x in range(left, right) for y in range(bottom, top)})
        transfer(colonies)
        print(score(colonies))


main()
