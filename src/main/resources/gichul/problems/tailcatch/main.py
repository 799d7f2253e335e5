from __future__ import annotations

from typing import Tuple

Cell = Tuple[int, int]

HEAD, MIDDLE, TAIL = 1, 2, 3
# The order is right, up, left, down. The ball flies in each of these directions for n rounds.
STEPS = [(0, 1), (-1, 0), (0, -1), (1, 0)]

n, _, rounds = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def follow_track(head: Cell) -> list[Cell]:
    """Lists a whole track: the head first, then the other people, then the free cells."""
    track = [head]
    while True:
        row, column = track[-1]
        for dr, dc in STEPS:
            r, c = row + dr, column + dc
            if not (0 <= r < n and 0 <= c < n) or board[r][c] == 0 or (r, c) in track:
                continue
            # The head's other neighbour is the tail or a free cell, so the first step must go to a middle person.
            if len(track) > 1 or board[r][c] == MIDDLE:
                track.append((r, c))
                break
        else:
            # The for loop ended without a break, so the track has no cell left.
            return track


class Team:
    def __init__(self, head: Cell) -> None:
        self.track = follow_track(head)
        self.size = [board[row][column] for row, column in self.track].index(TAIL) + 1

    def move(self) -> None:
        # The last cell in the list is the one in front of the head.
        # Moving it to the front moves the whole team one step.
        self.track.insert(0, self.track.pop())

    def reverse(self) -> None:
        # The free cells are reversed too, so that the list still follows the track from the new head.
        people, free = self.track[: self.size], self.track[self.size :]
        self.track = people[::-1] + free[::-1]


def throw_ball(teams: list[Team], edge: int, offset: int) -> int:
    """
    Returns the points of this throw. edge (0 to 3) is the side that the ball comes from: left, below, right or above.
    offset says which of that side's n lines it flies along.
    """
    people = {team.track[i]: (team, i + 1) for team in teams for i in range(team.size)}
    row, column = [(offset, 0), (n - 1, offset), (n - 1 - offset, n - 1), (0, n - 1 - offset)][edge]
    dr, dc = STEPS[edge]
    for step in range(n):
        cell = (row + dr * step, column + dc * step)
        if cell in people:
            team, place = people[cell]
            team.reverse()
            return place * place
    return 0


def main() -> None:
    teams = [Team((row, column)) for row in range(n) for column in range(n) if board[row][column] == HEAD]
    score = 0
    for played in range(rounds):
        for team in teams:
            team.move()
        score += throw_ball(teams, played // n % 4, played % n)
    print(score)


main()
