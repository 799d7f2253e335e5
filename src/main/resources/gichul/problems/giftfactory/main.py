from __future__ import annotations


class Box:
    def __init__(self, box_id: int, weight: int, belt: int) -> None:
        self.id = box_id
        self.weight = weight
        self.belt = belt
        self.prev: Box = self
        self.next: Box = self


# This holds only the boxes that are still on a belt.
box_by_id: dict[int, Box] = {}

# Each belt has a dummy box before its front and another behind its back, so every real box has two neighbours.
head: dict[int, Box] = {}
tail: dict[int, Box] = {}
broken: dict[int, bool] = {}


def link(front: Box, back: Box) -> None:
    front.next = back
    back.prev = front


def is_empty(belt: int) -> bool:
    return head[belt].next is tail[belt]


def cut(first: Box, last: Box) -> None:
    """Takes the boxes from first to last out of their belt."""
    link(first.prev, last.next)


def insert_after(before: Box, first: Box, last: Box) -> None:
    """Puts the boxes from first to last just behind another box."""
    link(last, before.next)
    link(before, first)


def set_up(belts: int, ids: list[int], weights: list[int]) -> None:
    for belt in range(1, belts + 1):
        head[belt] = Box(0, 0, belt)
        tail[belt] = Box(0, 0, belt)
        broken[belt] = False
        link(head[belt], tail[belt])
    boxes_per_belt = len(ids) // belts
    for index in range(len(ids)):
        box = Box(ids[index], weights[index], index // boxes_per_belt + 1)
        insert_after(tail[box.belt].prev, box, box)
        box_by_id[box.id] = box


def unload(limit: int) -> int:
    total = 0
    for belt in range(1, len(head) + 1):
        if is_empty(belt):
            continue
        box = head[belt].next
        cut(box, box)
        if box.weight <= limit:
            total += box.weight
            del box_by_id[box.id]
        else:
            insert_after(tail[belt].prev, box, box)
    return total


def remove(box_id: int) -> int:
    if box_id not in box_by_id:
        return -1
    box = box_by_id.pop(box_id)
    cut(box, box)
    return box_id


def look_up(box_id: int) -> int:
    if box_id not in box_by_id:
        return -1
    box = box_by_id[box_id]
    last = tail[box.belt].prev
    cut(box, last)
    insert_after(head[box.belt], box, last)
    return box.belt


def break_down(belt: int) -> int:
    if broken[belt]:
        return -1
    broken[belt] = True
    target = belt
    while broken[target]:
        # This goes on to the next belt, and from the last belt back to belt 1.
        target = target % len(head) + 1
    # At most nine belts break, so there is time to move the boxes one by one.
    while not is_empty(belt):
        box = head[belt].next
        box.belt = target
        cut(box, box)
        insert_after(tail[target].prev, box, box)
    return belt


def main() -> None:
    answers = []
    for _ in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            count, belts, *ids_and_weights = values
            set_up(belts, ids_and_weights[:count], ids_and_weights[count:])
        elif code == 200:
            answers.append(unload(values[0]))
        elif code == 300:
            answers.append(remove(values[0]))
        elif code == 400:
            answers.append(look_up(values[0]))
        else:
            answers.append(break_down(values[0]))
    print("\n".join(map(str, answers)))


main()
