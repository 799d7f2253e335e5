#include <iostream>
#include <list>
#include <unordered_map>
#include <vector>

using namespace std;

struct Box {
    int id;
    int weight;
    int belt;
};

// std::list is a doubly linked list. Its splice moves boxes without copying them, so an iterator to a box stays valid.
vector<list<Box>> boxesOn;
vector<bool> broken;
int belts;

// This holds only the boxes that are still on a belt.
unordered_map<int, list<Box>::iterator> boxById;

void readFactory(int count) {
    cin >> belts;
    boxesOn.resize(belts + 1);
    broken.resize(belts + 1);
    vector<int> ids(count);
    for (int& id : ids) {
        cin >> id;
    }
    for (int index = 0; index < count; index++) {
        int weight;
        cin >> weight;
        int belt = index / (count / belts) + 1;
        boxById[ids[index]] = boxesOn[belt].insert(boxesOn[belt].end(), {ids[index], weight, belt});
    }
}

long long unload(int limit) {
    long long total = 0;
    for (list<Box>& boxes : boxesOn) {
        if (boxes.empty()) {
            continue;
        }
        if (boxes.front().weight <= limit) {
            total += boxes.front().weight;
            boxById.erase(boxes.front().id);
            boxes.pop_front();
        } else {
            boxes.splice(boxes.end(), boxes, boxes.begin());
        }
    }
    return total;
}

int removeBox(int id) {
    if (boxById.count(id) == 0) {
        return -1;
    }
    auto box = boxById[id];
    boxesOn[box->belt].erase(box);
    boxById.erase(id);
    return id;
}

int lookUp(int id) {
    if (boxById.count(id) == 0) {
        return -1;
    }
    auto box = boxById[id];
    list<Box>& boxes = boxesOn[box->belt];
    // Within one list, a splice takes the same short time however many boxes it moves.
    if (box != boxes.begin()) {
        boxes.splice(boxes.begin(), boxes, box, boxes.end());
    }
    return box->belt;
}

int breakDown(int belt) {
    if (broken[belt]) {
        return -1;
    }
    broken[belt] = true;
    int target = belt;
    while (broken[target]) {
        // This goes on to the next belt, and from the last belt back to belt 1.
        target = target % belts + 1;
    }
    // At most nine belts break, so there is time to visit every box.
    for (Box& box : boxesOn[belt]) {
        box.belt = target;
    }
    boxesOn[target].splice(boxesOn[target].end(), boxesOn[belt]);
    return belt;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int commands;
    cin >> commands;
    for (int done = 0; done < commands; done++) {
        int code;
        cin >> code;
        int value;
        cin >> value;
        if (code == 100) {
            readFactory(value);
        } else if (code == 200) {
            cout << unload(value) << '\n';
        } else if (code == 300) {
            cout << removeBox(value) << '\n';
        } else if (code == 400) {
            cout << lookUp(value) << '\n';
        } else {
            cout << breakDown(value) << '\n';
        }
    }
    return 0;
}
