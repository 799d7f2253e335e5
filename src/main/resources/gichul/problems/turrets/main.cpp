#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

// The order is right, down, left, up, which is the laser's order of preference.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {1, 0, -1, 0};
const int UNREACHED = -1;

int rows, columns;
Grid power, lastFired;
Grid lastInvolved;  // The last turn on which each turret fired or was hit.

Cell shifted(Cell cell, int down, int across) {
    return {(cell.row + down + rows) % rows, (cell.column + across + columns) % columns};
}

vector<Cell> unbrokenTurrets() {
    vector<Cell> turrets;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (power[row][column] > 0) turrets.push_back({row, column});
        }
    }
    return turrets;
}

bool isWeaker(Cell one, Cell other) {
    int morePower = power[one.row][one.column] - power[other.row][other.column];
    if (morePower != 0) return morePower < 0;
    int firedLater = lastFired[one.row][one.column] - lastFired[other.row][other.column];
    if (firedLater != 0) return firedLater > 0;
    if (one.row + one.column != other.row + other.column) return one.row + one.column > other.row + other.column;
    return one.column > other.column;
}

// Returns for each cell the direction of the step that first reached it.
Grid searchFrom(Cell attacker) {
    Grid lastStep(rows, vector<int>(columns, UNREACHED));
    lastStep[attacker.row][attacker.column] = 0;
    queue<Cell> waiting;
    waiting.push(attacker);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        for (int way = 0; way < 4; way++) {
            Cell to = shifted(cell, DR[way], DC[way]);
            if (power[to.row][to.column] <= 0 || lastStep[to.row][to.column] != UNREACHED) continue;
            lastStep[to.row][to.column] = way;
            waiting.push(to);
        }
    }
    return lastStep;
}

// A turret is hit at most once a turn.
// The attacker and the target are marked first, so they never take the half damage.
void hit(Cell cell, int damage, int turn) {
    if (lastInvolved[cell.row][cell.column] == turn) return;
    lastInvolved[cell.row][cell.column] = turn;
    power[cell.row][cell.column] -= damage;
}

void fire(Cell attacker, Cell target, int turn) {
    power[attacker.row][attacker.column] += rows + columns;
    lastFired[attacker.row][attacker.column] = turn;
    lastInvolved[attacker.row][attacker.column] = turn;
    int damage = power[attacker.row][attacker.column];
    // The route is found before the hit, which may break the target.
    Grid lastStep = searchFrom(attacker);
    hit(target, damage, turn);
    if (lastStep[target.row][target.column] == UNREACHED) {
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) hit(shifted(target, down, across), damage / 2, turn);
        }
        return;
    }
    Cell cell = target;
    while (cell.row != attacker.row || cell.column != attacker.column) {
        hit(cell, damage / 2, turn);
        int way = lastStep[cell.row][cell.column];
        cell = shifted(cell, -DR[way], -DC[way]);
    }
}

void repair(int turn) {
    for (Cell turret : unbrokenTurrets()) {
        if (lastInvolved[turret.row][turret.column] != turn) power[turret.row][turret.column]++;
    }
}

int main() {
    int turns;
    cin >> rows >> columns >> turns;
    power = lastFired = lastInvolved = Grid(rows, vector<int>(columns));
    for (vector<int>& line : power) {
        for (int& value : line) cin >> value;
    }
    for (int turn = 1; turn <= turns; turn++) {
        vector<Cell> turrets = unbrokenTurrets();
        if (turrets.size() <= 1) break;
        sort(turrets.begin(), turrets.end(), isWeaker);
        fire(turrets.front(), turrets.back(), turn);
        repair(turn);
    }
    int greatest = 0;
    for (Cell turret : unbrokenTurrets()) greatest = max(greatest, power[turret.row][turret.column]);
    cout << greatest << '\n';
}
