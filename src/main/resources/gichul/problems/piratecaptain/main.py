from __future__ import annotations

from heapq import heappop, heappush

MOST_FIRING = 5

power_of: dict[int, int] = {}
reload_time_of: dict[int, int] = {}
reloading: set[int] = set()

# A heap gives its smallest entry first, so the ready ships are kept as (-power, id).
ready: list[tuple[int, int]] = []

# This heap holds (the hour at which it is ready again, id) for each reloading ship.
returns: list[tuple[int, int]] = []


def push_ready(ship: int) -> None:
    heappush(ready, (-power_of[ship], ship))


def finish_reloading(hour: int) -> None:
    while returns and returns[0][0] <= hour:
        _, ship = heappop(returns)
        reloading.remove(ship)
        push_ready(ship)


def join(ship: int, power: int, reload_time: int) -> None:
    power_of[ship] = power
    reload_time_of[ship] = reload_time
    push_ready(ship)


def change(ship: int, power: int) -> None:
    # Finding the old entry in the heap would be slow, so it stays until an attack throws it away.
    power_of[ship] = power
    if ship not in reloading:
        push_ready(ship)


def attack(hour: int) -> str:
    damage = 0
    fired: list[int] = []
    while ready and len(fired) < MOST_FIRING:
        minus_power, ship = heappop(ready)
        # Skip an old entry: the ship has fired or its power has changed since the entry was added.
        if ship in reloading or -minus_power != power_of[ship]:
            continue
        damage += power_of[ship]
        fired.append(ship)
        reloading.add(ship)
        heappush(returns, (hour + reload_time_of[ship], ship))
    return " ".join(map(str, [damage, len(fired)] + fired))


def main() -> None:
    answers = []
    for hour in range(1, int(input()) + 1):
        finish_reloading(hour)
        code, *values = map(int, input().split())
        if code == 100:
            for index in range(1, len(values), 3):
                join(values[index], values[index + 1], values[index + 2])
        elif code == 200:
            join(values[0], values[1], values[2])
        elif code == 300:
            change(values[0], values[1])
        else:
            answers.append(attack(hour))
    print("\n".join(answers))


main()
