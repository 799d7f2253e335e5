from __future__ import annotations


class Node:
    def __init__(self, parent: Node | None, levels: int, color: int, time: int) -> None:
        self.parent = parent
        # This is how many levels its subtree may have, with the limits of its ancestors taken into account.
        self.levels = levels
        # A repaint stores the color and the time in one node only, and not in its whole subtree.
        # So a node's real color is the one with the latest time on the path from the node to its root.
        self.color = color
        self.time = time
        self.subtree_colors = 0


nodes: dict[int, Node] = {}

# A set of colors is kept as the bits of one number, and this table has the size of each set.
COLOR_COUNT = [bin(colors).count("1") for colors in range(64)]


def add(node_id: int, parent_id: int, color: int, limit: int, time: int) -> None:
    if parent_id == -1:
        nodes[node_id] = Node(None, limit, color, time)
        return
    parent = nodes[parent_id]
    if parent.levels > 1:
        nodes[node_id] = Node(parent, min(limit, parent.levels - 1), color, time)


def repaint(node: Node, color: int, time: int) -> None:
    node.color = color
    node.time = time


def color_of(node: Node) -> int:
    newest = node
    above = node.parent
    while above is not None:
        if above.time > newest.time:
            newest = above
        above = above.parent
    return newest.color


def score_of_forest() -> int:
    # A dict keeps the order of adding, so a parent comes before its children and can pass a newer color down.
    for node in nodes.values():
        if node.parent is not None and node.parent.time > node.time:
            repaint(node, node.parent.color, node.parent.time)
        node.subtree_colors = 1 << node.color
    # In reverse order, children come before their parent, so they can pass their sets of colors up.
    score = 0
    for node in reversed(nodes.values()):
        value = COLOR_COUNT[node.subtree_colors]
        score += value * value
        if node.parent is not None:
            node.parent.subtree_colors |= node.subtree_colors
    return score


def main() -> None:
    answers = []
    for time in range(int(input())):
        code, *values = map(int, input().split())
        if code == 100:
            node_id, parent_id, color, limit = values
            add(node_id, parent_id, color, limit, time)
        elif code == 200:
            repaint(nodes[values[0]], values[1], time)
        elif code == 300:
            answers.append(color_of(nodes[values[0]]))
        else:
            answers.append(score_of_forest())
    print("\n".join(map(str, answers)))


main()
