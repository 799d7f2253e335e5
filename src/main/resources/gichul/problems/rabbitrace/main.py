from __future__ import annotations

from heapq import heappop, heappush

rows = 0
columns = 0
jump_length: dict[int, int] = {}

# A rabbit's score is the shared points plus its own points.
# To give points to all rabbits but the jumper, add them to the shared points and subtract them from the jumper's own.
shared_points = 0
own_points: dict[int, int] = {}

# This heap holds (jumps, row + column, row, id), so its first rabbit is the next to jump.
waiting: list[tuple[int, int, int, int]] = []


def set_up(ids_and_lengths: list[int]) -> None:
    for index in range(0, len(ids_and_lengths), 2):
        rabbit = ids_and_lengths[index]
        jump_length[rabbit] = ids_and_lengths[index + 1]
        own_points[rabbit] = 0
        heappush(waiting, (0, 2, 1, rabbit))  # Every rabbit starts on (1, 1) with no jumps.


def walk(start: int, steps: int, size: int) -> int:
    # Returns the row or column after these steps, turning round at the edges.
    # The positions repeat every 2 * (size - 1) steps. In the second half of that period the rabbit is on its way back.
    period = 2 * (size - 1)
    place = (start - 1 + steps) % period
    return place + 1 if place < size else period - place + 1


def landing(row: int, column: int, steps: int) -> tuple[int, int]:
    # Find the better vertical jump (larger row) and the better sideways jump (larger column), then compare them.
    new_row = max(walk(row, -steps, rows), walk(row, steps, rows))
    new_column = max(walk(column, -steps, columns), walk(column, steps, columns))
    if (new_row + column, new_row) > (row + new_column, row):
        return new_row, column
    return row, new_column


def race(turns: int, bonus: int) -> None:
    global shared_points
    # A rabbit that jumps again overwrites its entry, since only its last cell counts for the bonus.
    jumpers = {}
    for _ in range(turns):
        jumps, row_plus_column, row, rabbit = heappop(waiting)
        row, column = landing(row, row_plus_column - row, jump_length[rabbit])
        heappush(waiting, (jumps + 1, row + column, row, rabbit))
        jumpers[rabbit] = (row + column, row, rabbit)
        shared_points += row + column
        own_points[rabbit] -= row + column
    _, _, winner = max(jumpers.values())
    own_points[winner] += bonus


def lengthen_jump(rabbit: int, factor: int) -> None:
    jump_length[rabbit] *= factor


def highest_score() -> int:
    return shared_points + max(own_points.values())


def main() -> None:
    global rows, columns
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            rows, columns = values[0], values[1]
            set_up(values[3:])
        elif code == 200:
            race(values[0], values[1])
        elif code == 300:
            lengthen_jump(values[0], values[1])
        else:
            print(highest_score())


main()
