from __future__ import annotations

NONE = -1

# Each gift knows the one just in front of it, and the one just behind it.
in_front: list[int] = []
behind: list[int] = []

# Each belt knows its front gift, its back gift, and how many it holds.
head: list[int] = []
tail: list[int] = []
size: list[int] = []


def cut_front(belt: int, last: int, count: int) -> None:
    """Takes the first "count" gifts off a belt. "last" is the last of those gifts."""
    head[belt] = behind[last]
    size[belt] -= count
    if size[belt] == 0:
        tail[belt] = NONE
    else:
        in_front[head[belt]] = NONE


def push_front(belt: int, first: int, last: int, count: int) -> None:
    """Puts a chain of "count" gifts, from "first" to "last", at the front of a belt."""
    behind[last] = head[belt]
    if size[belt] == 0:
        tail[belt] = last
    else:
        in_front[head[belt]] = last
    head[belt] = first
    size[belt] += count


def move_gifts(source: int, target: int, last: int, count: int) -> None:
    if count > 0:
        first = head[source]
        cut_front(source, last, count)
        push_front(target, first, last, count)


def pop_front(belt: int) -> int:
    gift = head[belt]
    if gift != NONE:
        cut_front(belt, gift, 1)
    return gift


def set_up(belts: int, gifts: int, belt_of_each: list[int]) -> None:
    global in_front, behind, head, tail, size
    in_front = [NONE] * (gifts + 1)
    behind = [NONE] * (gifts + 1)
    head = [NONE] * (belts + 1)
    tail = [NONE] * (belts + 1)
    size = [0] * (belts + 1)
    # The largest number goes on first, so that the smallest ends up at the front.
    for gift in range(gifts, 0, -1):
        push_front(belt_of_each[gift - 1], gift, gift, 1)


def move_all(source: int, target: int) -> int:
    move_gifts(source, target, tail[source], size[source])
    return size[target]


def exchange_fronts(source: int, target: int) -> int:
    source_gift = pop_front(source)
    target_gift = pop_front(target)
    if source_gift != NONE:
        push_front(target, source_gift, source_gift, 1)
    if target_gift != NONE:
        push_front(source, target_gift, target_gift, 1)
    return size[target]


def move_half(source: int, target: int) -> int:
    # This command is rare, so there is time to walk to the middle.
    count = size[source] // 2
    last = head[source]
    for _ in range(count - 1):
        last = behind[last]
    move_gifts(source, target, last, count)
    return size[target]


def ask_about_gift(gift: int) -> int:
    return in_front[gift] + 2 * behind[gift]


def ask_about_belt(belt: int) -> int:
    return head[belt] + 2 * tail[belt] + 3 * size[belt]


def main() -> None:
    answers = []
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            set_up(values[0], values[1], values[2:])
        elif code == 200:
            answers.append(move_all(values[0], values[1]))
        elif code == 300:
            answers.append(exchange_fronts(values[0], values[1]))
        elif code == 400:
            answers.append(move_half(values[0], values[1]))
        elif code == 500:
            answers.append(ask_about_gift(values[0]))
        else:
            answers.append(ask_about_belt(values[0]))
    print("\n".join(map(str, answers)))


main()
