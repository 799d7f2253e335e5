from __future__ import annotations

from bisect import insort

# This maps the number of each jewel in stock to its weight and value.
stock: dict[int, tuple[int, int]] = {}
last_number = 0

# The weights are also kept in sorted order, so counting the pairs needs no sort.
weights: list[int] = []


def add(weight: int, value: int) -> None:
    global last_number
    last_number += 1
    stock[last_number] = (weight, value)
    insort(weights, weight)


def sell(number: int) -> int:
    if number not in stock:
        return -1
    weight, value = stock.pop(number)
    weights.remove(weight)
    return value


def display(limit: int) -> int:
    # This is a 0/1 knapsack. best[room] is the greatest value of a set of the jewels so far that weighs at most room.
    best = [0] * (limit + 1)
    for weight, value in stock.values():
        # room goes downward, so best[room - weight] does not hold this jewel yet, and no jewel is used twice.
        for room in range(limit, weight - 1, -1):
            with_jewel = best[room - weight] + value
            # In a loop that runs this often, an if is much faster than a call of max.
            if with_jewel > best[room]:  # noqa: PLR1730
                best[room] = with_jewel
    return best[limit]


def count_pairs(gap: int) -> int:
    pairs = 0
    left = 0
    for right, weight in enumerate(weights):
        while weight - weights[left] > gap:
            left += 1
        # The jewels at the indices left to right - 1 are close enough in weight to pair with the one at right.
        pairs += right - left
    return pairs


def main() -> None:
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 1:
            for index in range(1, len(values), 2):
                add(values[index], values[index + 1])
        elif code == 2:
            add(values[0], values[1])
        elif code == 3:
            print(sell(values[0]))
        elif code == 4:
            print(display(values[0]))
        else:
            print(count_pairs(values[0]))


main()
