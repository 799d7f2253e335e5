#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

// kept holds each house's stock minus the total of all raises, so a raise changes only that total.
// The numbers are sorted, with the smallest first.
vector<long long> kept;
long long totalRaise;

// sumOfFirst[k] is the sum of the first k kept numbers.
vector<long long> sumOfFirst;

void buildSums() {
    int houses = kept.size();
    sumOfFirst.resize(houses + 1);
    for (int house = 0; house < houses; house++) {
        sumOfFirst[house + 1] = sumOfFirst[house] + kept[house];
    }
}

void readHouses(int houses) {
    kept.resize(houses);
    for (long long& stock : kept) {
        cin >> stock;
    }
    sort(kept.begin(), kept.end());
    buildSums();
}

// Few houses move in, so there is time to build all the sums again.
void moveIn(long long stock) {
    long long number = stock - totalRaise;
    kept.insert(lower_bound(kept.begin(), kept.end(), number), number);
    buildSums();
}

void raiseStocks(long long amount) {
    totalRaise += amount;
}

// Returns the food that is needed to bring this number of the smallest stocks up to the largest of them.
long long cost(int houses) {
    return houses * kept[houses - 1] - sumOfFirst[houses];
}

// A binary search finds how many of the poorest houses the food can bring to the same stock.
// Those houses then share the rest of the food equally.
long long winter(long long food) {
    int low = 1;
    int high = kept.size();
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (cost(middle) <= food) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    long long leftOver = food - cost(low);
    return kept[low - 1] + totalRaise + leftOver / low;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int commands;
    cin >> commands;
    for (int done = 0; done < commands; done++) {
        int code;
        cin >> code;
        long long value;
        cin >> value;
        if (code == 100) {
            readHouses(value);
        } else if (code == 200) {
            moveIn(value);
        } else if (code == 300) {
            raiseStocks(value);
        } else {
            cout << winter(value) << '\n';
        }
    }
    return 0;
}
