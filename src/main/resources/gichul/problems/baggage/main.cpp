#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

struct Bag {
    int due = 0, row = 0, column = 0, weight = 0;
    int turnsStalled = 0, loadedOn = 0;
    bool hasEntered = false, isBroken = false;
};

// A rail's code is the index: 1 is down, 2 left, 3 up and 4 right.
const int DR[5] = {0, 1, 0, -1, 0};
const int DC[5] = {0, 0, -1, 0, 1};
const int BAY = 9, NO_BAG = -1;

int n, loadedCount;
Grid belt;
vector<Bag> bags;

bool isOnBelt(const Bag& bag) {
    return bag.hasEntered && bag.loadedOn == 0;
}

vector<vector<bool>> takenCells() {
    vector<vector<bool>> taken(n + 1, vector<bool>(n + 1));
    for (const Bag& bag : bags) {
        if (isOnBelt(bag)) taken[bag.row][bag.column] = true;
    }
    return taken;
}

// Returns for each cell the bag that may move onto it.
Grid chooseWinners() {
    Grid winner(n + 1, vector<int>(n + 1, NO_BAG));
    // Only a strictly heavier bag replaces a cell's winner, so the smaller number wins a tie.
    for (int i = 0; i < (int)bags.size(); i++) {
        if (!isOnBelt(bags[i])) continue;
        int rail = belt[bags[i].row][bags[i].column];
        int r = bags[i].row + DR[rail], c = bags[i].column + DC[rail];
        if (winner[r][c] == NO_BAG || bags[i].weight > bags[winner[r][c]].weight) winner[r][c] = i;
    }
    return winner;
}

// A bag that moves empties its own cell, which lets the queue behind it follow.
void pullInto(Cell cell, const Grid& winner) {
    if (winner[cell.row][cell.column] == NO_BAG) return;
    Bag& bag = bags[winner[cell.row][cell.column]];
    Cell emptied = {bag.row, bag.column};
    bag.row = cell.row;
    bag.column = cell.column;
    bag.turnsStalled = 0;
    pullInto(emptied, winner);
}

void moveBags() {
    for (Bag& bag : bags) {
        if (isOnBelt(bag)) bag.turnsStalled++;
    }
    Grid winner = chooseWinners();
    vector<vector<bool>> taken = takenCells();
    for (int row = 1; row <= n; row++) {
        for (int column = 1; column <= n; column++) {
            if (!taken[row][column]) pullInto({row, column}, winner);
        }
    }
}

void loadAndBreak(int turn) {
    for (Bag& bag : bags) {
        if (!isOnBelt(bag)) continue;
        if (belt[bag.row][bag.column] == BAY) {
            bag.loadedOn = turn;
            loadedCount++;
        }
        if (bag.turnsStalled == 3) bag.isBroken = true;
    }
}

void enter(int turn) {
    vector<vector<bool>> taken = takenCells();
    // The bags that were due earlier try first.
    for (int due = 1; due <= turn; due++) {
        for (Bag& bag : bags) {
            if (bag.hasEntered || bag.due != due || taken[bag.row][bag.column]) continue;
            bag.hasEntered = true;
            taken[bag.row][bag.column] = true;
        }
    }
}

int main() {
    cin >> n;
    belt = Grid(n + 1, vector<int>(n + 1));
    for (int row = 1; row <= n; row++) {
        for (int column = 1; column <= n; column++) cin >> belt[row][column];
    }
    int bagCount;
    cin >> bagCount;
    bags.resize(bagCount);
    for (Bag& bag : bags) cin >> bag.due >> bag.row >> bag.column >> bag.weight;
    for (int turn = 1; loadedCount < bagCount; turn++) {
        moveBags();
        loadAndBreak(turn);
        enter(turn);
    }
    for (const Bag& bag : bags) cout << (bag.isBroken ? -bag.loadedOn : bag.loadedOn) << ' ';
    cout << '\n';
}
