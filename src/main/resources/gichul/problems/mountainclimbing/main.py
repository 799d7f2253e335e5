from __future__ import annotations

from bisect import bisect_left

POINTS_PER_MOVE = 1_000_000

# steps_to[i] is the most steps of a climb that ends on the mountain with index i.
steps_to: list[int] = []

# stacks[k] holds the heights of the mountains whose longest climb has k steps, from left to right.
# The heights in one stack never rise, so its first height is its highest.
stacks: list[list[int]] = []

# tops[k] is the last height of stacks[k]. The tops rise with k, so a binary search works on them.
tops: list[int] = []


def add(height: int) -> None:
    # The new mountain extends a climb from the last stack with a lower top, so it goes on the stack after that.
    steps = bisect_left(tops, height)
    if steps == len(stacks):
        stacks.append([height])
        tops.append(height)
    else:
        stacks[steps].append(height)
        tops[steps] = height
    steps_to.append(steps)


def remove_rightmost() -> None:
    # The rightmost mountain was added last, so it is still on top of its stack.
    steps = steps_to.pop()
    stacks[steps].pop()
    if stacks[steps]:
        tops[steps] = stacks[steps][-1]
    else:
        stacks.pop()
        tops.pop()


def best_score(cable_car: int) -> int:
    # The best game climbs to the cable car, rides, and then makes the longest climb of all.
    # That climb ends on the highest mountain of the last stack.
    most_steps = len(stacks) - 1
    moves = steps_to[cable_car - 1] + 1 + most_steps
    return moves * POINTS_PER_MOVE + stacks[most_steps][0]


def main() -> None:
    answers = []
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            for height in values[1:]:
                add(height)
        elif code == 200:
            add(values[0])
        elif code == 300:
            remove_rightmost()
        else:
            answers.append(best_score(values[0]))
    print("\n".join(map(str, answers)))


main()
