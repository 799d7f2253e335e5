#include <iostream>
#include <queue>
#include <string>
#include <vector>

using namespace std;

const int TOP_POWER = 5;
const int NOT_REACHED = 1000000000;
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

struct State {
    int row;
    int column;
    int power;
    int time;

    // A priority_queue gives its greatest element first. The comparison is reversed to get the least time first.
    bool operator<(const State& other) const {
        return time > other.time;
    }
};

int side;
vector<string> lake;
priority_queue<State> heap;

// best[power][row][column] is the least time found so far.
vector<vector<vector<int>>> best;

void reach(int row, int column, int power, int time) {
    if (time < best[power][row][column]) {
        best[power][row][column] = time;
        heap.push({row, column, power, time});
    }
}

void jump(const State& from, int way) {
    int row = from.row;
    int column = from.column;
    for (int step = 0; step < from.power; step++) {
        row += ROW_STEP[way];
        column += COLUMN_STEP[way];
        if (row < 0 || row >= side || column < 0 || column >= side || lake[row][column] == '#') {
            return;
        }
    }
    if (lake[row][column] == '.') {
        reach(row, column, from.power, from.time + 1);
    }
}

// Moves take different times, so this is Dijkstra's algorithm and not a breadth-first search.
int leastTime(int startRow, int startColumn, int goalRow, int goalColumn) {
    best.assign(TOP_POWER + 1, vector<vector<int>>(side, vector<int>(side, NOT_REACHED)));
    heap = priority_queue<State>();
    reach(startRow, startColumn, 1, 0);
    while (!heap.empty()) {
        State now = heap.top();
        heap.pop();
        if (now.row == goalRow && now.column == goalColumn) {
            return now.time;
        }
        // Skip an old heap entry: a faster way to this state has been found since it was added.
        if (now.time > best[now.power][now.row][now.column]) {
            continue;
        }
        for (int way = 0; way < 4; way++) {
            jump(now, way);
        }
        int higher = now.power + 1;
        if (higher <= TOP_POWER) {
            reach(now.row, now.column, higher, now.time + higher * higher);
        }
        for (int lower = 1; lower < now.power; lower++) {
            reach(now.row, now.column, lower, now.time + 1);
        }
    }
    return -1;
}

int main() {
    cin >> side;
    lake.resize(side);
    for (string& row : lake) {
        cin >> row;
    }
    int trips;
    cin >> trips;
    for (int trip = 0; trip < trips; trip++) {
        int startRow, startColumn, goalRow, goalColumn;
        cin >> startRow >> startColumn >> goalRow >> goalColumn;
        cout << leastTime(startRow - 1, startColumn - 1, goalRow - 1, goalColumn - 1) << '\n';
    }
    return 0;
}
