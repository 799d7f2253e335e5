#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <vector>

using namespace std;

const int ROOT = 0;
const int MAX_DEPTH = 20;

struct Room {
    int parent = ROOT;
    vector<int> children;
    int power = 0;
    bool isOn = true;
    // alerts[k] is the number of alerts that reach this room and can go exactly k more steps up.
    // The room's own alert is included.
    array<int, MAX_DEPTH + 1> alerts = {};
};

vector<Room> rooms;

// Computes a room's alerts from those of its children, which must be up to date.
void rebuild(int number) {
    Room& room = rooms[number];
    room.alerts.fill(0);
    // No alert can go farther than the tree is deep.
    room.alerts[min(room.power, MAX_DEPTH)] = 1;
    for (int child : room.children) {
        if (rooms[child].isOn) {
            for (int steps = 1; steps <= MAX_DEPTH; steps++) {
                room.alerts[steps - 1] += rooms[child].alerts[steps];
            }
        }
    }
}

void rebuildSubtree(int room) {
    for (int child : rooms[room].children) {
        rebuildSubtree(child);
    }
    rebuild(room);
}

// A change in a room can affect only the rooms above it. No command asks about the root.
void rebuildUpward(int start) {
    for (int room = start; room != ROOT; room = rooms[room].parent) {
        rebuild(room);
    }
}

void readRooms(int count) {
    rooms.resize(count + 1);
    for (int room = 1; room <= count; room++) {
        cin >> rooms[room].parent;
        rooms[rooms[room].parent].children.push_back(room);
    }
    for (int room = 1; room <= count; room++) {
        cin >> rooms[room].power;
    }
    rebuildSubtree(ROOT);
}

void flip(int room) {
    rooms[room].isOn = !rooms[room].isOn;
    rebuildUpward(room);
}

void setPower(int room, int power) {
    rooms[room].power = power;
    rebuildUpward(room);
}

void moveUnder(int room, int newParent) {
    vector<int>& siblings = rooms[rooms[room].parent].children;
    siblings.erase(find(siblings.begin(), siblings.end(), room));
    rooms[room].parent = newParent;
    rooms[newParent].children.push_back(room);
}

void exchangeParents(int one, int other) {
    int oldParent = rooms[one].parent;
    moveUnder(one, rooms[other].parent);
    moveUnder(other, oldParent);
    rebuildUpward(one);
    rebuildUpward(other);
}

// The room's own alert does not count.
int countAlerts(int room) {
    return accumulate(rooms[room].alerts.begin(), rooms[room].alerts.end(), 0) - 1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count, commands;
    cin >> count >> commands;
    for (int done = 0; done < commands; done++) {
        int code;
        cin >> code;
        if (code == 100) {
            readRooms(count);
            continue;
        }
        int room;
        cin >> room;
        if (code == 200) {
            flip(room);
        } else if (code == 300) {
            int power;
            cin >> power;
            setPower(room, power);
        } else if (code == 400) {
            int other;
            cin >> other;
            exchangeParents(room, other);
        } else {
            cout << countAlerts(room) << '\n';
        }
    }
    return 0;
}
