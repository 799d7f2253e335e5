#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

const long long POINTS_PER_MOVE = 1000000;

// stepsTo[i] is the most steps of a climb that ends on the mountain with index i.
vector<int> stepsTo;

// stacks[k] holds the heights of the mountains whose longest climb has k steps, from left to right.
// The heights in one stack never rise, so its first height is its highest.
vector<vector<int>> stacks;

// tops[k] is the last height of stacks[k]. The tops rise with k, so a binary search works on them.
vector<int> tops;

void readMountain() {
    int height;
    cin >> height;
    // The new mountain extends a climb from the last stack with a lower top, so it goes on the stack after that.
    auto firstNotLower = lower_bound(tops.begin(), tops.end(), height);
    int steps = firstNotLower - tops.begin();
    if (firstNotLower == tops.end()) {
        stacks.push_back({height});
        tops.push_back(height);
    } else {
        stacks[steps].push_back(height);
        tops[steps] = height;
    }
    stepsTo.push_back(steps);
}

// The rightmost mountain was added last, so it is still on top of its stack.
void removeRightmost() {
    int steps = stepsTo.back();
    stepsTo.pop_back();
    stacks[steps].pop_back();
    if (stacks[steps].empty()) {
        stacks.pop_back();
        tops.pop_back();
    } else {
        tops[steps] = stacks[steps].back();
    }
}

// The best game climbs to the cable car, rides, and then makes the longest climb of all.
// That climb ends on the highest mountain of the last stack.
long long bestScore(int cableCar) {
    int mostSteps = stacks.size() - 1;
    int moves = stepsTo[cableCar - 1] + 1 + mostSteps;
    return moves * POINTS_PER_MOVE + stacks[mostSteps].front();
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
            int mountains;
            cin >> mountains;
            for (int mountain = 0; mountain < mountains; mountain++) {
                readMountain();
            }
        } else if (code == 200) {
            readMountain();
        } else if (code == 300) {
            removeRightmost();
        } else {
            int cableCar;
            cin >> cableCar;
            cout << bestScore(cableCar) << '\n';
        }
    }
    return 0;
}
