#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

using namespace std;

struct Parcel {
    int label = 0, height = 0, width = 0, left = 0;
    int bottom = 0;  // This is the number of rows beneath the parcel.
};

int n;
vector<Parcel> parcels;  // The parcels stay in loading order.

// Loads the remaining parcels again, in their order.
// Parcels never pass each other when they fall, so this gives the same positions as letting them fall.
void letFall() {
    vector<int> level(n + 1);
    for (Parcel& parcel : parcels) {
        int right = parcel.left + parcel.width - 1;
        parcel.bottom = 0;
        for (int column = parcel.left; column <= right; column++) parcel.bottom = max(parcel.bottom, level[column]);
        for (int column = parcel.left; column <= right; column++) level[column] = parcel.bottom + parcel.height;
    }
}

bool isFree(const Parcel& parcel, bool toTheLeft) {
    for (const Parcel& other : parcels) {
        bool onThatSide = toTheLeft ? other.left < parcel.left : other.left > parcel.left;
        bool rowsMeet = other.bottom < parcel.bottom + parcel.height && parcel.bottom < other.bottom + other.height;
        if (onThatSide && rowsMeet) return false;
    }
    return true;
}

void unload(bool toTheLeft) {
    int best = 0, smallestLabel = INT_MAX;
    for (int i = 0; i < (int)parcels.size(); i++) {
        if (parcels[i].label < smallestLabel && isFree(parcels[i], toTheLeft)) {
            best = i;
            smallestLabel = parcels[i].label;
        }
    }
    cout << smallestLabel << '\n';
    parcels.erase(parcels.begin() + best);
}

int main() {
    int parcelCount;
    cin >> n >> parcelCount;
    parcels.resize(parcelCount);
    for (Parcel& parcel : parcels) cin >> parcel.label >> parcel.height >> parcel.width >> parcel.left;
    for (int turn = 0; turn < parcelCount; turn++) {
        letFall();
        unload(turn % 2 == 0);
    }
}
