#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int FURNITURE = -1, MOST_REMOVED = 20;
// The order is right, down, left, up, in which a robot prefers to face.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {1, 0, -1, 0};

int n;
// The grid has an extra border of blocked cells, so a step never needs a check of the bounds.
Grid room;
vector<Cell> robots;

bool comesFirst(Cell one, Cell other) {
    return one.row != other.row ? one.row < other.row : one.column < other.column;
}

// This BFS keeps all the cells at one distance in a list, the ring, so that it can compare them on a tie.
Cell nearestDust(Cell start) {
    vector<vector<bool>> seen(n + 2, vector<bool>(n + 2));
    // The robots' cells count as seen, so the search never goes through them.
    for (Cell robot : robots) seen[robot.row][robot.column] = true;
    vector<Cell> ring = {start};
    while (!ring.empty()) {
        sort(ring.begin(), ring.end(), comesFirst);
        vector<Cell> nextRing;
        for (Cell cell : ring) {
            if (room[cell.row][cell.column] > 0) return cell;
            for (int way = 0; way < 4; way++) {
                int r = cell.row + DR[way], c = cell.column + DC[way];
                if (room[r][c] == FURNITURE || seen[r][c]) continue;
                seen[r][c] = true;
                nextRing.push_back({r, c});
            }
        }
        ring = nextRing;
    }
    return start;
}

int removable(int row, int column) {
    return max(0, min(MOST_REMOVED, room[row][column]));
}

void clean(int row, int column) {
    // A robot cleans all its neighbours except the one behind it.
    // So it removes the most when the neighbour with the least to remove is behind it.
    int facing = 0;
    for (int way = 1; way < 4; way++) {
        if (removable(row - DR[way], column - DC[way]) < removable(row - DR[facing], column - DC[facing])) facing = way;
    }
    room[row][column] -= removable(row, column);
    for (int way = 0; way < 4; way++) {
        int r = row + DR[way], c = column + DC[way];
        if (way != (facing + 2) % 4) room[r][c] -= removable(r, c);
    }
}

void buildUp() {
    for (vector<int>& line : room) {
        for (int& dust : line) {
            if (dust > 0) dust += 5;
        }
    }
}

void spread() {
    // All cells receive at once, so the amounts are read from a copy.
    Grid before = room;
    for (int row = 1; row <= n; row++) {
        for (int column = 1; column <= n; column++) {
            if (before[row][column] != 0) continue;
            int around = 0;
            for (int way = 0; way < 4; way++) around += max(0, before[row + DR[way]][column + DC[way]]);
            room[row][column] = around / 10;
        }
    }
}

int totalDust() {
    int total = 0;
    for (const vector<int>& line : room) {
        for (int dust : line) total += max(0, dust);
    }
    return total;
}

int main() {
    int robotCount, rounds;
    cin >> n >> robotCount >> rounds;
    room = Grid(n + 2, vector<int>(n + 2, FURNITURE));
    for (int row = 1; row <= n; row++) {
        for (int column = 1; column <= n; column++) cin >> room[row][column];
    }
    robots.resize(robotCount);
    for (Cell& robot : robots) cin >> robot.row >> robot.column;
    for (int played = 0; played < rounds; played++) {
        for (Cell& robot : robots) robot = nearestDust(robot);
        for (Cell robot : robots) clean(robot.row, robot.column);
        buildUp();
        spread();
        cout << totalDust() << '\n';
    }
}
