#include <iostream>
#include <vector>

using namespace std;

const int NONE = -1;

// Each gift knows the one just in front of it, and the one just behind it.
vector<int> inFront;
vector<int> behind;

// Each belt knows its front gift, its back gift, and how many it holds.
vector<int> head;
vector<int> tail;
vector<int> giftsOn;

void pushBack(int belt, int gift) {
    inFront[gift] = tail[belt];
    if (giftsOn[belt] == 0) {
        head[belt] = gift;
    } else {
        behind[tail[belt]] = gift;
    }
    tail[belt] = gift;
    giftsOn[belt]++;
}

// Takes the first "count" gifts off a belt. "last" is the last of those gifts.
void cutFront(int belt, int last, int count) {
    head[belt] = behind[last];
    giftsOn[belt] -= count;
    if (giftsOn[belt] == 0) {
        tail[belt] = NONE;
    } else {
        inFront[head[belt]] = NONE;
    }
}

// Puts a chain of "count" gifts, from "first" to "last", at the front of a belt.
void pushFront(int belt, int first, int last, int count) {
    behind[last] = head[belt];
    if (giftsOn[belt] == 0) {
        tail[belt] = last;
    } else {
        inFront[head[belt]] = last;
    }
    head[belt] = first;
    giftsOn[belt] += count;
}

void moveGifts(int source, int target, int last, int count) {
    if (count > 0) {
        int first = head[source];
        cutFront(source, last, count);
        pushFront(target, first, last, count);
    }
}

int popFront(int belt) {
    int gift = head[belt];
    if (gift != NONE) {
        cutFront(belt, gift, 1);
    }
    return gift;
}

void readFactory() {
    int belts, gifts;
    cin >> belts >> gifts;
    inFront.assign(gifts + 1, NONE);
    behind.assign(gifts + 1, NONE);
    head.assign(belts + 1, NONE);
    tail.assign(belts + 1, NONE);
    giftsOn.assign(belts + 1, 0);
    for (int gift = 1; gift <= gifts; gift++) {
        int belt;
        cin >> belt;
        pushBack(belt, gift);
    }
}

void moveAll(int source, int target) {
    moveGifts(source, target, tail[source], giftsOn[source]);
}

void exchangeFronts(int source, int target) {
    int sourceGift = popFront(source);
    int targetGift = popFront(target);
    if (sourceGift != NONE) {
        pushFront(target, sourceGift, sourceGift, 1);
    }
    if (targetGift != NONE) {
        pushFront(source, targetGift, targetGift, 1);
    }
}

// This command is rare, so there is time to walk to the middle.
void moveHalf(int source, int target) {
    int count = giftsOn[source] / 2;
    int last = head[source];
    for (int step = 1; step < count; step++) {
        last = behind[last];
    }
    moveGifts(source, target, last, count);
}

int askAboutGift(int gift) {
    return inFront[gift] + 2 * behind[gift];
}

int askAboutBelt(int belt) {
    return head[belt] + 2 * tail[belt] + 3 * giftsOn[belt];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int commands;
    cin >> commands;
    for (int done = 0; done < commands; done++) {
        int code;
        cin >> code;
        if (code == 100) {
            readFactory();
        } else if (code == 500) {
            int gift;
            cin >> gift;
            cout << askAboutGift(gift) << '\n';
        } else if (code == 600) {
            int belt;
            cin >> belt;
            cout << askAboutBelt(belt) << '\n';
        } else {
            int source, target;
            cin >> source >> target;
            if (code == 200) {
                moveAll(source, target);
            } else if (code == 300) {
                exchangeFronts(source, target);
            } else {
                moveHalf(source, target);
            }
            cout << giftsOn[target] << '\n';
        }
    }
    return 0;
}
