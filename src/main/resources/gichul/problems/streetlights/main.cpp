#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

using namespace std;

// Lamps are numbered from 1, so 0 can stand for both ends of the street.
// The right neighbour of END is the leftmost lamp, and its left neighbour is the rightmost lamp.
const int END = 0;

struct Lamp {
    int place = 0;
    int left = END;
    int right = END;
    bool removed = false;
};

vector<Lamp> lamps;
int streetLength;

struct Gap {
    int width;
    int leftLamp;
    int rightLamp;

    // A priority_queue gives its greatest element first. Here that is the widest gap, and on a tie the leftmost.
    bool operator<(const Gap& other) const {
        if (width != other.width) {
            return width < other.width;
        }
        return lamps[leftLamp].place > lamps[other.leftLamp].place;
    }
};

priority_queue<Gap> gaps;

void linkLamps(int left, int right) {
    lamps[left].right = right;
    lamps[right].left = left;
    if (left != END && right != END) {
        gaps.push({lamps[right].place - lamps[left].place, left, right});
    }
}

// The gaps of a removed lamp are still in the heap, and are thrown away here.
Gap widestGap() {
    while (lamps[gaps.top().leftLamp].removed || lamps[gaps.top().rightLamp].removed) {
        gaps.pop();
    }
    return gaps.top();
}

void readStreet() {
    int count;
    cin >> streetLength >> count;
    lamps.resize(count + 1);
    for (int lamp = 1; lamp <= count; lamp++) {
        cin >> lamps[lamp].place;
        linkLamps(lamp - 1, lamp);
    }
    linkLamps(count, END);
}

void addLamp() {
    Gap gap = widestGap();
    gaps.pop();
    int lamp = lamps.size();
    lamps.push_back(Lamp());
    lamps[lamp].place = lamps[gap.leftLamp].place + (gap.width + 1) / 2;
    linkLamps(gap.leftLamp, lamp);
    linkLamps(lamp, gap.rightLamp);
}

void removeLamp(int lamp) {
    lamps[lamp].removed = true;
    linkLamps(lamps[lamp].left, lamps[lamp].right);
}

// A gap is lit from both sides, so 2r must be at least its width.
// An end of the street is lit by one lamp only, so r must be at least the distance to it.
int twiceThePower() {
    int leftmost = lamps[END].right;
    int rightmost = lamps[END].left;
    int toAnEnd = max(lamps[leftmost].place - 1, streetLength - lamps[rightmost].place);
    return max(2 * toAnEnd, widestGap().width);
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
            readStreet();
        } else if (code == 200) {
            addLamp();
        } else if (code == 300) {
            int lamp;
            cin >> lamp;
            removeLamp(lamp);
        } else {
            cout << twiceThePower() << '\n';
        }
    }
    return 0;
}
