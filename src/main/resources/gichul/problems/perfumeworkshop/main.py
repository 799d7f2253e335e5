from __future__ import annotations

INFINITY = 10**9

# This maps the number of each scent in stock to its strength.
stock: dict[int, int] = {}
last_number = 0


def add(strength: int) -> None:
    global last_number
    last_number += 1
    stock[last_number] = strength


def discard(number: int) -> int:
    return stock.pop(number, -1)


def blend(target: int) -> int:
    # fewest[total] is the least number of portions that add up to exactly that total.
    fewest = [0] + [INFINITY] * target
    for strength in set(stock.values()):
        # The loop goes upward, so a smaller sum may already use this scent. That allows any number of portions.
        for total in range(strength, target + 1):
            if fewest[total - strength] < fewest[total]:
                fewest[total] = fewest[total - strength] + 1
    return -1 if fewest[target] == INFINITY else fewest[target]


def compose(target: int) -> int:
    strengths = list(stock.values())
    # at_least[s] is the number of scents whose strength is s or more.
    # For a given top and middle it counts the possible bases, so no third loop is needed.
    at_least = [0] * (target + 1)
    for strength in strengths:
        at_least[min(strength, target)] += 1
    for strength in range(target - 1, -1, -1):
        at_least[strength] += at_least[strength + 1]
    ways = 0
    for top in strengths:
        for middle in strengths:
            missing = target - top - middle
            ways += at_least[missing] if missing > 0 else len(strengths)
    return ways


def main() -> None:
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 1:
            for strength in values[1:]:
                add(strength)
        elif code == 2:
            add(values[0])
        elif code == 3:
            print(discard(values[0]))
        elif code == 4:
            print(blend(values[0]))
        else:
            print(compose(values[0]))


main()
