#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

using namespace std;

const int IMPOSSIBLE = 1000000000;

// This maps the number of each scent in stock to its strength.
map<int, int> stock;
int lastNumber;

vector<int> strengthsInStock() {
    vector<int> strengths;
    for (const auto& entry : stock) {
        strengths.push_back(entry.second);
    }
    return strengths;
}

void add(int strength) {
    lastNumber++;
    stock[lastNumber] = strength;
}

void readScents(int count) {
    for (int scent = 0; scent < count; scent++) {
        int strength;
        cin >> strength;
        add(strength);
    }
}

int discard(int number) {
    if (stock.count(number) == 0) {
        return -1;
    }
    int strength = stock[number];
    stock.erase(number);
    return strength;
}

int blend(int target) {
    // fewest[total] is the least number of portions that add up to exactly that total.
    vector<int> fewest(target + 1, IMPOSSIBLE);
    fewest[0] = 0;
    for (int strength : strengthsInStock()) {
        // The loop goes upward, so a smaller sum may already use this scent. That allows any number of portions.
        for (int total = strength; total <= target; total++) {
            fewest[total] = min(fewest[total], fewest[total - strength] + 1);
        }
    }
    return fewest[target] == IMPOSSIBLE ? -1 : fewest[target];
}

long long compose(int target) {
    vector<int> strengths = strengthsInStock();
    // atLeast[s] is the number of scents whose strength is s or more.
    // For a given top and middle it counts the possible bases, so no third loop is needed.
    vector<int> atLeast(target + 1, 0);
    for (int strength : strengths) {
        atLeast[min(strength, target)]++;
    }
    for (int strength = target - 1; strength >= 0; strength--) {
        atLeast[strength] += atLeast[strength + 1];
    }
    long long ways = 0;
    for (int top : strengths) {
        for (int middle : strengths) {
            ways += atLeast[max(0, target - top - middle)];
        }
    }
    return ways;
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
        if (code == 1) {
            readScents(value);
        } else if (code == 2) {
            add(value);
        } else if (code == 3) {
            cout << discard(value) << '\n';
        } else if (code == 4) {
            cout << blend(value) << '\n';
        } else {
            cout << compose(value) << '\n';
        }
    }
    return 0;
}
