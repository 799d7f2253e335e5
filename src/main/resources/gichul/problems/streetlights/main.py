from __future__ import annotations

from heapq import heappop, heappush

# Lamps are numbered from 1, so 0 can stand for both ends of the street.
# The right neighbour of END is the leftmost lamp, and its left neighbour is the rightmost lamp.
END = 0

place = [0]
left_of: dict[int, int] = {}
right_of: dict[int, int] = {}
removed: set[int] = set()

# This heap holds (-width, left place, left lamp, right lamp), so the widest gap is first, and on a tie the leftmost.
gaps: list[tuple[int, int, int, int]] = []


def link(left: int, right: int) -> None:
    right_of[left] = right
    left_of[right] = left
    if left != END and right != END:
        width = place[right] - place[left]
        heappush(gaps, (-width, place[left], left, right))


def widest_gap() -> tuple[int, int]:
    # The gaps of a removed lamp are still in the heap, and are thrown away here.
    while True:
        _, _, left, right = gaps[0]
        if left not in removed and right not in removed:
            return left, right
        heappop(gaps)


def set_up(places: list[int]) -> None:
    place.extend(places)
    for lamp in range(1, len(places) + 1):
        link(lamp - 1, lamp)
    link(len(places), END)


def add_lamp() -> None:
    left, right = widest_gap()
    heappop(gaps)
    lamp = len(place)
    place.append((place[left] + place[right] + 1) // 2)
    link(left, lamp)
    link(lamp, right)


def remove_lamp(lamp: int) -> None:
    removed.add(lamp)
    link(left_of[lamp], right_of[lamp])


def twice_the_power(street_length: int) -> int:
    # A gap is lit from both sides, so 2r must be at least its width.
    # An end of the street is lit by one lamp only, so r must be at least the distance to it.
    left, right = widest_gap()
    to_left_end = place[right_of[END]] - 1
    to_right_end = street_length - place[left_of[END]]
    return max(place[right] - place[left], 2 * to_left_end, 2 * to_right_end)


def main() -> None:
    street_length = 0
    answers = []
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            street_length = values[0]
            set_up(values[2:])
        elif code == 200:
            add_lamp()
        elif code == 300:
            remove_lamp(values[0])
        else:
            answers.append(twice_the_power(street_length))
    print("\n".join(map(str, answers)))


main()
