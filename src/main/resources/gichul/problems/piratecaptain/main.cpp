#include <functional>
#include <iostream>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

const int MOST_FIRING = 5;

struct Ship {
    int power = 0;
    int reloadTime = 0;
    bool isReloading = false;
};

// An entry has its own copy of the power, because changing a value inside a heap would break the heap's order.
struct Entry {
    int power;
    int id;

    // A priority_queue gives its greatest element first. Here that is the greatest power, and on a tie the smallest id.
    bool operator<(const Entry& other) const {
        if (power != other.power) {
            return power < other.power;
        }
        return id > other.id;
    }
};

unordered_map<int, Ship> fleet;
priority_queue<Entry> ready;

// This heap holds (the hour at which it is ready again, id) for each reloading ship, with the earliest on top.
priority_queue<pair<int, int>, vector<pair<int, int>>, greater<pair<int, int>>> returns;

void makeReady(int id) {
    fleet[id].isReloading = false;
    ready.push({fleet[id].power, id});
}

void finishReloading(int hour) {
    while (!returns.empty() && returns.top().first <= hour) {
        makeReady(returns.top().second);
        returns.pop();
    }
}

void readShip() {
    int id;
    Ship ship;
    cin >> id >> ship.power >> ship.reloadTime;
    fleet[id] = ship;
    makeReady(id);
}

// Finding the old entry in the heap would be slow, so it stays until an attack throws it away.
void change(int id, int power) {
    fleet[id].power = power;
    if (!fleet[id].isReloading) {
        makeReady(id);
    }
}

void attack(int hour) {
    long long damage = 0;
    vector<int> fired;
    while (!ready.empty() && fired.size() < MOST_FIRING) {
        Entry best = ready.top();
        ready.pop();
        Ship& ship = fleet[best.id];
        // Skip an old entry: the ship has fired or its power has changed since the entry was added.
        if (ship.isReloading || ship.power != best.power) {
            continue;
        }
        damage += ship.power;
        fired.push_back(best.id);
        ship.isReloading = true;
        returns.push({hour + ship.reloadTime, best.id});
    }
    cout << damage << ' ' << fired.size();
    for (int id : fired) {
        cout << ' ' << id;
    }
    cout << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int commands;
    cin >> commands;
    for (int hour = 1; hour <= commands; hour++) {
        finishReloading(hour);
        int code;
        cin >> code;
        if (code == 100) {
            int ships;
            cin >> ships;
            for (int ship = 0; ship < ships; ship++) {
                readShip();
            }
        } else if (code == 200) {
            readShip();
        } else if (code == 300) {
            int id, power;
            cin >> id >> power;
            change(id, power);
        } else {
            attack(hour);
        }
    }
    return 0;
}
