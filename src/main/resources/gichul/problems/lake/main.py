from __future__ import annotations

from typing import Dict, Tuple

Cell = Tuple[int, int]
Stone = Tuple[int, int, int]  # (landing row, landing column, weight)
# Only cells with a level above 0 are stored, so the other cells cost no time.
Levels = Dict[Cell, int]

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
LAST_TURN = 50


def read_catapults(count: int, rows: int) -> dict[int, list[Stone]]:
    """Returns the stones that land on each turn."""
    landings: dict[int, list[Stone]] = {}
    for _ in range(count):
        column, start, gap, weight, reach, shots = map(int, input().split())
        for shot in range(shots):
            turn = start + shot * gap + reach - 1
            landings.setdefault(turn, []).append((rows - reach, column, weight))
    return landings


def make_waves(stones: list[Stone], rows: int, columns: int) -> Levels:
    waves: Levels = {}
    for row, column, weight in stones:
        for r in range(rows):
            for c in range(columns):
                height = 3 * weight - 5 * (abs(r - row) + abs(c - column))
                if height > 0:
                    waves[r, c] = waves.get((r, c), 0) + height
    return waves


def score(waves: Levels, mud: Levels) -> int:
    return sum(max(0, height - mud.get(cell, 0)) for cell, height in waves.items())


def after_settling_and_current(mud: Levels) -> Levels:
    after = {}
    for (row, column), level in mud.items():
        # A cell outside the lake is never muddy, so the edge needs no rule of its own.
        loss = 1 if all((row + dr, column + dc) in mud for dr, dc in STEPS) else 2
        if level > loss and column > 0:
            after[row, column - 1] = level - loss
    return after


def patch_from(start: Cell, waves: Levels, seen: set[Cell]) -> list[Cell]:
    seen.add(start)
    patch = [start]
    # The list is also the BFS queue, because a for loop visits even the items that are appended while it runs.
    for row, column in patch:
        for dr, dc in STEPS:
            cell = (row + dr, column + dc)
            if cell in waves and cell not in seen:
                seen.add(cell)
                patch.append(cell)
    return patch


def stir(waves: Levels, mud: Levels) -> None:
    seen: set[Cell] = set()
    for start in waves:
        if start not in seen:
            patch = patch_from(start, waves, seen)
            mean = sum(waves[cell] for cell in patch) // len(patch)
            for cell in patch:
                mud[cell] = mud.get(cell, 0) + mean


def solve_case() -> list[int]:
    rows, columns, catapult_count = map(int, input().split())
    landings = read_catapults(catapult_count, rows)
    mud: Levels = {}
    scores = []
    for turn in range(1, min(LAST_TURN, max(landings)) + 1):
        waves = make_waves(landings.get(turn, []), rows, columns)
        scores.append(score(waves, mud))
        mud = after_settling_and_current(mud)
        stir(waves, mud)
    return scores


def main() -> None:
    for number in range(1, int(input()) + 1):
        print(f"#{number}", *solve_case())


main()
