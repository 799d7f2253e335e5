#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Golem {
    int row, column, exitWay;
};

// The input's order is north, east, south, west, so adding 1 turns clockwise.
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
const int FREE = -1, WALL = -2;

int rows, columns;
vector<Golem> golems;
Grid owner;  // The index of the golem on each cell, or FREE. Rows and columns count from 1.

void emptyForest() {
    golems.clear();
    owner = Grid(rows + 1, vector<int>(columns + 1, FREE));
}

int ownerOf(int row, int column) {
    if (row > rows || column < 1 || column > columns) return WALL;
    return row < 1 ? FREE : owner[row][column];
}

// Checks a golem with its centre here. If all four arms are free, the centre is free too.
bool fits(int row, int column) {
    for (int arm = 0; arm < 4; arm++) {
        if (ownerOf(row + DR[arm], column + DC[arm]) != FREE) return false;
    }
    return true;
}

Golem fall(int column, int exitWay) {
    int row = -1;
    while (true) {
        if (fits(row + 1, column)) {
            row++;
        } else if (fits(row, column - 1) && fits(row + 1, column - 1)) {
            row++;
            column--;
            exitWay = (exitWay + 3) % 4;
        } else if (fits(row, column + 1) && fits(row + 1, column + 1)) {
            row++;
            column++;
            exitWay = (exitWay + 1) % 4;
        } else {
            return {row, column, exitWay};
        }
    }
}

// Returns the golem's index.
int settle(Golem golem) {
    int index = (int)golems.size();
    golems.push_back(golem);
    owner[golem.row][golem.column] = index;
    for (int arm = 0; arm < 4; arm++) owner[golem.row + DR[arm]][golem.column + DC[arm]] = index;
    return index;
}

// The spirit moves freely within a golem, so the search goes from golem to golem.
int lowestRow(int index, vector<bool>& visited) {
    visited[index] = true;
    Golem golem = golems[index];
    int exitRow = golem.row + DR[golem.exitWay], exitColumn = golem.column + DC[golem.exitWay];
    int lowest = golem.row + 1;
    for (int way = 0; way < 4; way++) {
        int other = ownerOf(exitRow + DR[way], exitColumn + DC[way]);
        if (other >= 0 && !visited[other]) lowest = max(lowest, lowestRow(other, visited));
    }
    return lowest;
}

int main() {
    int golemCount;
    cin >> rows >> columns >> golemCount;
    emptyForest();
    int total = 0;
    for (int i = 0; i < golemCount; i++) {
        int column, exitWay;
        cin >> column >> exitWay;
        Golem golem = fall(column, exitWay);
        // The golem's north arm is outside the forest, so all golems vanish.
        if (golem.row < 2) {
            emptyForest();
            continue;
        }
        int index = settle(golem);
        vector<bool> visited(golems.size());
        total += lowestRow(index, visited);
    }
    cout << total << '\n';
}
