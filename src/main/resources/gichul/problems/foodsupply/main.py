from __future__ import annotations

from bisect import insort
from itertools import accumulate

# kept holds each house's stock minus the total of all raises, so a raise changes only that total.
# The numbers are sorted, with the smallest first.
kept: list[int] = []
total_raise = 0

# sum_of_first[k] is the sum of the first k kept numbers.
sum_of_first: list[int] = []


def build_sums() -> None:
    global sum_of_first
    sum_of_first = list(accumulate(kept, initial=0))


def start(stocks: list[int]) -> None:
    kept.extend(sorted(stocks))
    build_sums()


def move_in(stock: int) -> None:
    # Few houses move in, so there is time to build all the sums again.
    insort(kept, stock - total_raise)
    build_sums()


def raise_stocks(amount: int) -> None:
    global total_raise
    total_raise += amount


def cost(houses: int) -> int:
    """Returns the food that is needed to bring this number of the smallest stocks up to the largest of them."""
    return houses * kept[houses - 1] - sum_of_first[houses]


def winter(food: int) -> int:
    # A binary search finds how many of the poorest houses the food can bring to the same stock.
    # Those houses then share the rest of the food equally.
    low, high = 1, len(kept)
    while low < high:
        middle = (low + high + 1) // 2
        if cost(middle) <= food:
            low = middle
        else:
            high = middle - 1
    left_over = food - cost(low)
    return kept[low - 1] + total_raise + left_over // low


def main() -> None:
    answers = []
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            start(values[1:])
        elif code == 200:
            move_in(values[0])
        elif code == 300:
            raise_stocks(values[0])
        else:
            answers.append(winter(values[0]))
    print("\n".join(map(str, answers)))


main()
