from __future__ import annotations

from bisect import bisect_left, bisect_right

# values holds every value that any command inserts, in sorted order. The index of a value is called its place.
values: list[int] = []
place_by_name: dict[str, int] = {}
name_at: dict[int, str] = {}

# counts and sums are segment trees: each node holds the number of rows below it, and the sum of their values.
# The root is node 1, and a node's children are 2 * node and 2 * node + 1. The leaf of place p is node leaves + p.
leaves = 1
counts: list[int] = []
sums: list[int] = []


def build_trees(commands: list[list[str]]) -> None:
    global values, leaves, counts, sums
    values = sorted({int(words[2]) for words in commands if words[0] == "insert"})
    # A sum may start from the leaf after the last value, so there must be more leaves than values.
    while leaves <= len(values):
        leaves *= 2
    counts = [0] * (2 * leaves)
    sums = [0] * (2 * leaves)


def add_to_trees(place: int, rows: int) -> None:
    """Adds the row at this place if rows is 1, and removes it if rows is -1."""
    amount = rows * values[place]
    node = leaves + place
    while node >= 1:
        counts[node] += rows
        sums[node] += amount
        node //= 2


def insert(name: str, value: int) -> int:
    place = bisect_left(values, value)
    if name in place_by_name or place in name_at:
        return 0
    place_by_name[name] = place
    name_at[place] = name
    add_to_trees(place, 1)
    return 1


def delete(name: str) -> int:
    if name not in place_by_name:
        return 0
    place = place_by_name.pop(name)
    del name_at[place]
    add_to_trees(place, -1)
    return values[place]


def delete_all() -> None:
    # A row is deleted only once, so this costs less than building the trees again at every init.
    for name in list(place_by_name):
        delete(name)


def name_of_rank(rank: int) -> str:
    """Goes down from the root. If the left child has too few rows, skips those rows and goes to the right child."""
    if rank > counts[1]:
        return "None"
    node = 1
    while node < leaves:
        left_child = 2 * node
        if rank <= counts[left_child]:
            node = left_child
        else:
            rank -= counts[left_child]
            node = left_child + 1
    return name_at[node - leaves]


def sum_up_to(limit: int) -> int:
    # Goes up from the leaf of the first value above the limit.
    # An odd node is a right child, so all the values below its left sibling are within the limit, and are added.
    total = 0
    node = leaves + bisect_right(values, limit)
    while node > 1:
        if node % 2 == 1:
            total += sums[node - 1]
        node //= 2
    return total


def main() -> None:
    # All the commands are read first, because the trees must know every value beforehand.
    commands = [input().split() for _ in range(int(input()))]
    build_trees(commands)
    answers = []
    for code, *words in commands:
        if code == "init":
            delete_all()
        elif code == "insert":
            answers.append(str(insert(words[0], int(words[1]))))
        elif code == "delete":
            answers.append(str(delete(words[0])))
        elif code == "rank":
            answers.append(name_of_rank(int(words[0])))
        else:
            answers.append(str(sum_up_to(int(words[0]))))
    print("\n".join(answers))


main()
