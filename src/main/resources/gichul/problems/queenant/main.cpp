#include <iostream>
#include <vector>

using namespace std;

const int FARTHEST = 1000000000;

struct Nest {
    int place;
    bool stands;
};

// Nest k is nests[k - 1]. A demolished nest stays in the vector, so the other nests keep their indices.
vector<Nest> nests;

void build(int place) {
    nests.push_back({place, true});
}

void readNests(int count) {
    for (int nest = 0; nest < count; nest++) {
        int place;
        cin >> place;
        build(place);
    }
}

void demolish(int number) {
    nests[number - 1].stands = false;
}

// Goes from left to right, and starts a new ant on each nest that the previous ant cannot reach in this time.
int antsNeeded(int time) {
    int ants = 0;
    int reach = 0;
    for (const Nest& nest : nests) {
        if (nest.stands && nest.place > reach) {
            ants++;
            reach = nest.place + time;
        }
    }
    return ants;
}

// More time never needs more ants, so a binary search finds the least time that is enough.
int patrol(int ants) {
    int low = 0;
    int high = FARTHEST;
    while (low < high) {
        int middle = (low + high) / 2;
        if (antsNeeded(middle) <= ants) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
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
            readNests(value);
        } else if (code == 200) {
            build(value);
        } else if (code == 300) {
            demolish(value);
        } else {
            cout << patrol(value) << '\n';
        }
    }
    return 0;
}
