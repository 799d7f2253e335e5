from __future__ import annotations

# The input's order is right, up, left, down, so adding 1 turns counter-clockwise.
DX = [1, 0, -1, 0]
DY = [0, -1, 0, 1]

# The coordinates go from 0 to 100, so each side has 101 points.
marked = [[False] * 101 for _ in range(101)]


def steps_of_curve(direction: int, generation: int) -> list[int]:
    steps = [direction]
    for _ in range(generation):
        # Each generation adds the steps so far in reverse order, each turned a quarter counter-clockwise.
        steps += [(step + 1) % 4 for step in reversed(steps)]
    return steps


def draw(x: int, y: int, steps: list[int]) -> None:
    marked[y][x] = True
    for step in steps:
        x += DX[step]
        y += DY[step]
        marked[y][x] = True


def count_squares() -> int:
    squares = 0
    for y in range(100):
        for x in range(100):
            if marked[y][x] and marked[y][x + 1] and marked[y + 1][x] and marked[y + 1][x + 1]:
                squares += 1
    return squares


def main() -> None:
    for _ in range(int(input())):
        x, y, direction, generation = map(int, input().split())
        draw(x, y, steps_of_curve(direction, generation))
    print(count_squares())


main()
