from __future__ import annotations

from typing import Tuple

Whale = Tuple[int, int, int]  # (row, column, facing)

# The order is left, down, right, up. The whale prefers this order when she swims, and adding 1 turns her left.
DR = [0, 1, 0, -1]
DC = [-1, 0, 1, 0]
FACING_OF_CODE = {1: 3, 2: 1, 3: 0, 4: 2}
AHEAD, TO_HER_LEFT, BEHIND, TO_HER_RIGHT = 0, 1, 2, 3

n, start_row, start_column, start_code = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
visited = [[False] * n for _ in range(n)]


def is_sea(row: int, column: int) -> bool:
    return 0 <= row < n and 0 <= column < n and sea[row][column] == 0


def explore_next_door(whale: Whale) -> Whale | None:
    row, column, facing = whale
    for turn in [AHEAD, TO_HER_LEFT, TO_HER_RIGHT, BEHIND]:
        way = (facing + turn) % 4
        r, c = row + DR[way], column + DC[way]
        if is_sea(r, c) and not visited[r][c]:
            return r, c, way
    return None


def swim(whale: Whale) -> Whale | None:
    """This BFS keeps all the cells at one distance in a list, the ring, so that it can compare them on a tie."""
    seen = {(whale[0], whale[1])}
    ring = [whale]
    while ring:
        targets = [(row, column, way) for row, column, way in ring if not visited[row][column]]
        if targets:
            return min(targets)
        next_ring = []
        # The directions are tried in the order that the whale prefers, so the BFS reaches each cell by her route.
        for row, column, _ in ring:
            for way in range(4):
                r, c = row + DR[way], column + DC[way]
                if is_sea(r, c) and (r, c) not in seen:
                    seen.add((r, c))
                    next_ring.append((r, c, way))
        ring = next_ring
    return None


def main() -> None:
    whale: Whale | None = (start_row - 1, start_column - 1, FACING_OF_CODE[start_code])
    while whale is not None:
        row, column, _ = whale
        visited[row][column] = True
        print(row + 1, column + 1)
        whale = explore_next_door(whale) or swim(whale)


main()
