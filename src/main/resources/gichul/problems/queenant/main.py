from __future__ import annotations

# This maps the number of each standing nest to its place.
# A dict keeps the order of adding, so the places go from left to right.
place_of: dict[int, int] = {}
last_number = 0


def build(place: int) -> None:
    global last_number
    last_number += 1
    place_of[last_number] = place


def demolish(number: int) -> None:
    del place_of[number]


def ants_needed(places: list[int], time: int) -> int:
    # Goes from left to right, and starts a new ant on each nest that the previous ant cannot reach in this time.
    ants = 0
    reach = 0
    for place in places:
        if place > reach:
            ants += 1
            reach = place + time
    return ants


def patrol(ants: int) -> int:
    # More time never needs more ants, so a binary search finds the least time that is enough.
    places = list(place_of.values())
    low, high = 0, places[-1] - places[0]
    while low < high:
        middle = (low + high) // 2
        if ants_needed(places, middle) <= ants:
            high = middle
        else:
            low = middle + 1
    return low


def main() -> None:
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            for place in values[1:]:
                build(place)
        elif code == 200:
            build(values[0])
        elif code == 300:
            demolish(values[0])
        else:
            print(patrol(values[0]))


main()
