#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using namespace std;

struct Command {
    string code;
    string name;
    int number = 0;
};

// values holds every value that any command inserts, in sorted order. The index of a value is called its place.
vector<int> values;
vector<string> nameAt;
map<string, int> placeByName;

// counts and sums are segment trees: each node holds the number of rows below it, and the sum of their values.
// The root is node 1, and a node's children are 2 * node and 2 * node + 1. The leaf of place p is node leaves + p.
int leaves = 1;
vector<int> counts;
vector<long long> sums;

Command readCommand() {
    Command command;
    cin >> command.code;
    if (command.code == "insert") {
        cin >> command.name >> command.number;
    } else if (command.code == "delete") {
        cin >> command.name;
    } else if (command.code != "init") {
        cin >> command.number;
    }
    return command;
}

void buildTrees(const vector<Command>& commands) {
    for (const Command& command : commands) {
        if (command.code == "insert") {
            values.push_back(command.number);
        }
    }
    sort(values.begin(), values.end());
    values.erase(unique(values.begin(), values.end()), values.end());
    int places = values.size();
    nameAt.resize(places);
    // A sum may start from the leaf after the last value, so there must be more leaves than values.
    while (leaves <= places) {
        leaves *= 2;
    }
    counts.resize(2 * leaves);
    sums.resize(2 * leaves);
}

// Adds the row at this place if rows is 1, and removes it if rows is -1.
void addToTrees(int place, int rows) {
    for (int node = leaves + place; node >= 1; node /= 2) {
        counts[node] += rows;
        sums[node] += rows * values[place];
    }
}

int insertRow(const string& name, int value) {
    int place = lower_bound(values.begin(), values.end(), value) - values.begin();
    if (placeByName.count(name) > 0 || counts[leaves + place] > 0) {
        return 0;
    }
    placeByName[name] = place;
    nameAt[place] = name;
    addToTrees(place, 1);
    return 1;
}

int deleteRow(const string& name) {
    if (placeByName.count(name) == 0) {
        return 0;
    }
    int place = placeByName[name];
    placeByName.erase(name);
    addToTrees(place, -1);
    return values[place];
}

// A row is deleted only once, so this costs less than building the trees again at every init.
void deleteAll() {
    for (const auto& entry : placeByName) {
        addToTrees(entry.second, -1);
    }
    placeByName.clear();
}

// Goes down from the root. If the left child has too few rows, skips those rows and goes to the right child.
string nameOfRank(int rank) {
    if (rank > counts[1]) {
        return "None";
    }
    int node = 1;
    while (node < leaves) {
        int leftChild = 2 * node;
        if (rank <= counts[leftChild]) {
            node = leftChild;
        } else {
            rank -= counts[leftChild];
            node = leftChild + 1;
        }
    }
    return nameAt[node - leaves];
}

// Goes up from the leaf of the first value above the limit.
// An odd node is a right child, so all the values below its left sibling are within the limit, and are added.
long long sumUpTo(int limit) {
    int firstAbove = upper_bound(values.begin(), values.end(), limit) - values.begin();
    long long total = 0;
    for (int node = leaves + firstAbove; node > 1; node /= 2) {
        if (node % 2 == 1) {
            total += sums[node - 1];
        }
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    // All the commands are read first, because the trees must know every value beforehand.
    int count;
    cin >> count;
    vector<Command> commands(count);
    for (Command& command : commands) {
        command = readCommand();
    }
    buildTrees(commands);
    for (const Command& command : commands) {
        if (command.code == "init") {
            deleteAll();
        } else if (command.code == "insert") {
            cout << insertRow(command.name, command.number) << '\n';
        } else if (command.code == "delete") {
            cout << deleteRow(command.name) << '\n';
        } else if (command.code == "rank") {
            cout << nameOfRank(command.number) << '\n';
        } else {
            cout << sumUpTo(command.number) << '\n';
        }
    }
    return 0;
}
