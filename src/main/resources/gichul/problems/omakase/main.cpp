#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

struct Plate {
    long long madeAt;
    long long place;
};

struct Guest {
    bool hasCome = false;
    long long seat = 0;
    int leftToEat = 0;
    // These plates were made before the guest came.
    vector<Plate> earlyPlates;
};

struct Meal {
    long long time;
    string name;

    // A priority_queue gives its greatest element first. The comparison is reversed to get the earliest meal first.
    bool operator<(const Meal& other) const {
        return time > other.time;
    }
};

long long beltLength;
int guests;
int plates;
unordered_map<string, Guest> guestByName;

// The belt is never turned. Instead this heap says when each plate will be eaten, and by whom.
priority_queue<Meal> meals;

void scheduleMeal(long long now, long long placeNow, const string& name) {
    // In C++, % of a negative number can be negative, so the belt's length is added first.
    long long wait = (guestByName[name].seat + beltLength - placeNow) % beltLength;
    meals.push({now + wait, name});
}

void makePlate(long long now, long long place, const string& name) {
    plates++;
    Guest& guest = guestByName[name];
    if (guest.hasCome) {
        scheduleMeal(now, place, name);
    } else {
        guest.earlyPlates.push_back({now, place});
    }
}

void sitDown(long long now, long long seat, const string& name, int toEat) {
    guests++;
    Guest& guest = guestByName[name];
    guest.hasCome = true;
    guest.seat = seat;
    guest.leftToEat = toEat;
    for (const Plate& plate : guest.earlyPlates) {
        scheduleMeal(now, (plate.place + now - plate.madeAt) % beltLength, name);
    }
}

void photograph(long long now) {
    while (!meals.empty() && meals.top().time <= now) {
        Guest& guest = guestByName[meals.top().name];
        meals.pop();
        plates--;
        guest.leftToEat--;
        if (guest.leftToEat == 0) {
            guests--;
        }
    }
    cout << guests << ' ' << plates << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int commands;
    cin >> beltLength >> commands;
    for (int done = 0; done < commands; done++) {
        int code;
        long long now;
        cin >> code >> now;
        if (code == 100) {
            long long place;
            string name;
            cin >> place >> name;
            makePlate(now, place, name);
        } else if (code == 200) {
            long long seat;
            string name;
            int toEat;
            cin >> seat >> name >> toEat;
            sitDown(now, seat, name, toEat);
        } else {
            photograph(now);
        }
    }
    return 0;
}
