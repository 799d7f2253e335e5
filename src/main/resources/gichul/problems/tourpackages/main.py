from __future__ import annotations

from heapq import heappop, heappush

INFINITY = 10**9

# roads_from[city] lists the city's roads as (other city, length).
roads_from: list[list[tuple[int, int]]] = []
cost_to: list[int] = []

# This maps the id of each listed package to its revenue and destination.
listed: dict[int, tuple[int, int]] = {}

# A heap gives its smallest entry first, so the packages are kept as (-profit, id).
sellable: list[tuple[int, int]] = []


def build_map(cities: int, roads: list[int]) -> None:
    for _ in range(cities):
        roads_from.append([])
    for index in range(0, len(roads), 3):
        one, other, length = roads[index : index + 3]
        roads_from[one].append((other, length))
        roads_from[other].append((one, length))


def dijkstra(start: int) -> list[int]:
    distance = [INFINITY] * len(roads_from)
    distance[start] = 0
    heap = [(0, start)]
    while heap:
        so_far, city = heappop(heap)
        # Skip an old heap entry: a shorter route to this city has been found since it was added.
        if so_far > distance[city]:
            continue
        for other, length in roads_from[city]:
            if so_far + length < distance[other]:
                distance[other] = so_far + length
                heappush(heap, (so_far + length, other))
    return distance


def offer(package: int) -> None:
    # A package that cannot be sold stays listed, and is offered again when the start moves.
    revenue, destination = listed[package]
    profit = revenue - cost_to[destination]
    if profit >= 0:
        heappush(sellable, (-profit, package))


def list_package(package: int, revenue: int, destination: int) -> None:
    listed[package] = (revenue, destination)
    offer(package)


def cancel(package: int) -> None:
    listed.pop(package, None)


def sell() -> int:
    # A cancelled package is still in the heap, and is thrown away here.
    while sellable:
        _, package = heappop(sellable)
        if package in listed:
            del listed[package]
            return package
    return -1


def start_from(city: int) -> None:
    global cost_to
    cost_to = dijkstra(city)
    sellable.clear()
    for package in listed:
        offer(package)


def main() -> None:
    answers = []
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            build_map(values[0], values[2:])
            start_from(0)
        elif code == 200:
            list_package(values[0], values[1], values[2])
        elif code == 300:
            cancel(values[0])
        elif code == 400:
            answers.append(sell())
        else:
            start_from(values[0])
    print("\n".join(map(str, answers)))


main()
