#include <algorithm>
#include <bitset>
#include <iostream>
#include <vector>

using namespace std;

const int MAX_ID = 100000;
const int NO_PARENT = -1;

struct Node {
    int parent = NO_PARENT;
    vector<int> children;
    // This is how many levels its subtree may have, with the limits of its ancestors taken into account.
    int levels = 0;
    // A repaint stores the color and the time in one node only, and not in its whole subtree.
    // So a node's real color is the one with the latest time on the path from the node to its root.
    int color = 0;
    int time = 0;
};

vector<Node> nodes(MAX_ID + 1);
vector<int> roots;
int score;

void repaint(int id, int color, int time) {
    nodes[id].color = color;
    nodes[id].time = time;
}

void add(int id, int parent, int color, int limit, int time) {
    if (parent == NO_PARENT) {
        nodes[id].levels = limit;
        roots.push_back(id);
    } else if (nodes[parent].levels > 1) {
        nodes[id].levels = min(limit, nodes[parent].levels - 1);
        nodes[parent].children.push_back(id);
    } else {
        return;
    }
    nodes[id].parent = parent;
    repaint(id, color, time);
}

int colorOf(int id) {
    int newest = id;
    for (int above = nodes[id].parent; above != NO_PARENT; above = nodes[above].parent) {
        if (nodes[above].time > nodes[newest].time) {
            newest = above;
        }
    }
    return nodes[newest].color;
}

// Adds the subtree to the score, and returns its colors, with one bit for each color.
// "newest" is the node with the latest time on the path from the root to here.
bitset<6> visitSubtree(int id, int newest) {
    if (nodes[id].time > nodes[newest].time) {
        newest = id;
    }
    bitset<6> colors;
    colors.set(nodes[newest].color);
    for (int child : nodes[id].children) {
        colors |= visitSubtree(child, newest);
    }
    int value = colors.count();
    score += value * value;
    return colors;
}

int scoreOfForest() {
    score = 0;
    for (int root : roots) {
        visitSubtree(root, root);
    }
    return score;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int commands;
    cin >> commands;
    for (int time = 1; time <= commands; time++) {
        int code;
        cin >> code;
        if (code == 100) {
            int id, parent, color, limit;
            cin >> id >> parent >> color >> limit;
            add(id, parent, color, limit, time);
        } else if (code == 200) {
            int id, color;
            cin >> id >> color;
            repaint(id, color, time);
        } else if (code == 300) {
            int id;
            cin >> id;
            cout << colorOf(id) << '\n';
        } else {
            cout << scoreOfForest() << '\n';
        }
    }
    return 0;
}
