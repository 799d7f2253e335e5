#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

using namespace std;

struct Jewel {
    int weight = 0;
    int value = 0;
};

// This maps the number of each jewel in stock to its weight and value.
map<int, Jewel> stock;
int lastNumber;

// The weights are also kept in sorted order, so counting the pairs needs no sort.
vector<int> weights;

void readJewel() {
    Jewel jewel;
    cin >> jewel.weight >> jewel.value;
    lastNumber++;
    stock[lastNumber] = jewel;
    weights.insert(lower_bound(weights.begin(), weights.end(), jewel.weight), jewel.weight);
}

int sell(int number) {
    if (stock.count(number) == 0) {
        return -1;
    }
    Jewel jewel = stock[number];
    stock.erase(number);
    weights.erase(lower_bound(weights.begin(), weights.end(), jewel.weight));
    return jewel.value;
}

int display(int limit) {
    // This is a 0/1 knapsack. best[room] is the greatest value of a set of the jewels so far that weighs at most room.
    vector<int> best(limit + 1, 0);
    for (const auto& entry : stock) {
        Jewel jewel = entry.second;
        // room goes downward, so best[room - weight] does not hold this jewel yet, and no jewel is used twice.
        for (int room = limit; room >= jewel.weight; room--) {
            best[room] = max(best[room], best[room - jewel.weight] + jewel.value);
        }
    }
    return best[limit];
}

int countPairs(int gap) {
    int jewels = weights.size();
    int pairs = 0;
    int left = 0;
    for (int right = 0; right < jewels; right++) {
        while (weights[right] - weights[left] > gap) {
            left++;
        }
        // The jewels at the indices left to right - 1 are close enough in weight to pair with the one at right.
        pairs += right - left;
    }
    return pairs;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int commands;
    cin >> commands;
    for (int done = 0; done < commands; done++) {
        int code;
        cin >> code;
        if (code == 2) {
            readJewel();
            continue;
        }
        int value;
        cin >> value;
        if (code == 1) {
            for (int jewel = 0; jewel < value; jewel++) {
                readJewel();
            }
        } else if (code == 3) {
            cout << sell(value) << '\n';
        } else if (code == 4) {
            cout << display(value) << '\n';
        } else {
            cout << countPairs(value) << '\n';
        }
    }
    return 0;
}
