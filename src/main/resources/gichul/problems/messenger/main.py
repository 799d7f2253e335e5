from __future__ import annotations

from operator import add

ROOT = 0
MAX_DEPTH = 20

parent: list[int] = []
children: list[list[int]] = []
power: list[int] = []
is_on: list[bool] = []

# alerts[room][k] is the number of alerts that reach the room and can go exactly k more steps up.
# The room's own alert is included.
alerts: list[list[int]] = []


def rebuild(room: int) -> None:
    """Computes a room's alerts from those of its children, which must be up to date."""
    arriving: list[int] = []
    for child in children[room]:
        if is_on[child]:
            # map(add, ...) adds two lists place by place, and is faster than a loop.
            arriving = list(map(add, arriving, alerts[child])) if arriving else alerts[child]
    # An alert uses one step to come up from a child, so the count at index k moves to index k - 1.
    table = arriving[1:] + [0] if arriving else [0] * (MAX_DEPTH + 1)
    table[power[room]] += 1
    alerts[room] = table


def rebuild_subtree(room: int) -> None:
    for child in children[room]:
        rebuild_subtree(child)
    rebuild(room)


def rebuild_upward(room: int) -> None:
    rebuild(room)
    # A room that is off passes nothing up, so nothing above it changes.
    while room != ROOT and is_on[room]:
        room = parent[room]
        rebuild(room)


def set_up(parents: list[int], powers: list[int]) -> None:
    global parent, children, power, is_on, alerts
    parent = [ROOT] + parents
    # No alert can go farther than the tree is deep.
    power = [0] + [min(value, MAX_DEPTH) for value in powers]
    is_on = [True] * len(parent)
    alerts = [[] for _ in parent]
    children = [[] for _ in parent]
    for room in range(1, len(parent)):
        children[parent[room]].append(room)
    rebuild_subtree(ROOT)


def flip(room: int) -> None:
    is_on[room] = not is_on[room]
    rebuild_upward(parent[room])


def set_power(room: int, value: int) -> None:
    power[room] = min(value, MAX_DEPTH)
    rebuild_upward(room)


def move_under(room: int, new_parent: int) -> None:
    children[parent[room]].remove(room)
    parent[room] = new_parent
    children[new_parent].append(room)


def exchange(one: int, other: int) -> None:
    old_parent = parent[one]
    move_under(one, parent[other])
    move_under(other, old_parent)
    rebuild_upward(parent[one])
    rebuild_upward(parent[other])


def count_alerts(room: int) -> int:
    # The room's own alert does not count.
    return sum(alerts[room]) - 1


def main() -> None:
    rooms, commands = map(int, input().split())
    answers = []
    for _ in range(commands):
        code, *values = map(int, input().split())
        if code == 100:
            set_up(values[:rooms], values[rooms:])
        elif code == 200:
            flip(values[0])
        elif code == 300:
            set_power(values[0], values[1])
        elif code == 400:
            exchange(values[0], values[1])
        else:
            answers.append(count_alerts(values[0]))
    print("\n".join(map(str, answers)))


main()
