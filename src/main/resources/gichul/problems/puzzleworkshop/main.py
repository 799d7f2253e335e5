from __future__ import annotations

from functools import lru_cache

STRAIGHT = 1

# The sides are up, right, down and left, as in the input.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

board_size = 0
piece_at: dict[tuple[int, int], tuple[int, ...]] = {}

# Holes and spares are counted by their kind. The score is kept up to date with them.
KINDS = 81
holes = [0] * KINDS
spares = [0] * KINDS
score = 0


# There are only 81 shapes, so lru_cache remembers the answer for each.
@lru_cache(maxsize=None)
def kind_of(edges: tuple[int, ...]) -> int:
    """
    Returns the shape's kind, a number that is the same for all four rotations of the shape.
    Each rotation is read as four digits in base 3, and the kind is the smallest of these numbers.
    """
    least = KINDS
    for first in range(4):
        number = 0
        for edge in edges[first:] + edges[:first]:
            number = number * 3 + edge
        least = min(least, number)
    return least


def is_inside(row: int, column: int) -> bool:
    return 1 <= row <= board_size and 1 <= column <= board_size


def count_if_hole(row: int, column: int, change: int) -> None:
    """If the cell is a hole, adds change (1 or -1) to the count of the kind that fills it."""
    global score
    if (row, column) in piece_at or not is_inside(row, column):
        return
    needed = []
    for side, (row_step, column_step) in enumerate(STEPS):
        neighbour = piece_at.get((row + row_step, column + column_step))
        if neighbour is not None:
            facing_edge = neighbour[(side + 2) % 4]
            needed.append(2 - facing_edge)
        elif is_inside(row + row_step, column + column_step):
            return
        else:
            needed.append(STRAIGHT)
    kind = kind_of(tuple(needed))
    holes[kind] += change
    score += change * spares[kind]


def count_around(row: int, column: int, change: int) -> None:
    count_if_hole(row, column, change)
    for row_step, column_step in STEPS:
        count_if_hole(row + row_step, column + column_step, change)


def place(row: int, column: int, edges: tuple[int, ...]) -> None:
    # Only this cell and its neighbours can become or stop being holes.
    # So their holes are subtracted from the counts before the change, and added again after it.
    count_around(row, column, -1)
    piece_at[row, column] = edges
    count_around(row, column, 1)


def remove(row: int, column: int) -> None:
    count_around(row, column, -1)
    del piece_at[row, column]
    count_around(row, column, 1)


def add_spare(edges: tuple[int, ...]) -> None:
    global score
    kind = kind_of(edges)
    spares[kind] += 1
    score += holes[kind]


def main() -> None:
    global board_size
    answers = []
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            board_size = values[0]
        elif code == 200:
            place(values[0], values[1], tuple(values[2:]))
        elif code == 300:
            remove(values[0], values[1])
        elif code == 400:
            add_spare(tuple(values))
        else:
            answers.append(score)
    print("\n".join(map(str, answers)))


main()
