#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

struct Visit {
    int row, column, turn;
};

const int EMPTY = 0, START = 2, CUBE = 3, WAY_OUT = 4;
// The input's order is east, west, south, north.
const int DR[4] = {0, 0, 1, -1};
const int DC[4] = {1, -1, 0, 0};
const int NEVER = 1000000000;

int n, side;
Grid ground;
// The cube is unfolded into a cross of 3 x 3 blocks, with the top face in the middle and a side face on each arm.
// Most steps on the cube are then ordinary steps on a grid.
Grid cross;
Grid takenOn;  // The first turn on which an anomaly holds each cell of the floor.

Grid readGrid(int width) {
    Grid grid(width, vector<int>(width));
    for (vector<int>& line : grid) {
        for (int& value : line) cin >> value;
    }
    return grid;
}

bool inside(int row, int column, int width) {
    return 0 <= row && row < width && 0 <= column && column < width;
}

Cell firstCellWith(int code, const Grid& grid) {
    for (int row = 0; row < (int)grid.size(); row++) {
        for (int column = 0; column < (int)grid.size(); column++) {
            if (grid[row][column] == code) return {row, column};
        }
    }
    return {-1, -1};
}

void readUnfoldedCube() {
    Grid east = readGrid(side);
    Grid west = readGrid(side);
    Grid south = readGrid(side);
    Grid north = readGrid(side);
    Grid top = readGrid(side);
    cross = Grid(3 * side, vector<int>(3 * side));
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            // Each side face is turned so that its row 0 touches the top face.
            cross[2 * side - 1 - c][2 * side + r] = east[r][c];
            cross[side + c][side - 1 - r] = west[r][c];
            cross[2 * side + r][side + c] = south[r][c];
            cross[side - 1 - r][2 * side - 1 - c] = north[r][c];
            cross[side + r][side + c] = top[r][c];
        }
    }
}

void readAnomaly() {
    int row, column, direction, period;
    cin >> row >> column >> direction >> period;
    for (int turn = 0; inside(row, column, n) && ground[row][column] == EMPTY; turn += period) {
        takenOn[row][column] = min(takenOn[row][column], turn);
        row += DR[direction];
        column += DC[direction];
    }
}

Cell stepOnCube(int row, int column, int way) {
    int blockRow = (row + DR[way]) / side, blockColumn = (column + DC[way]) / side;
    if (blockRow == 1 || blockColumn == 1) return {row + DR[way], column + DC[way]};
    // The corner blocks of the cross are not on the cube. A step into one really goes to the next side face.
    // The new cell is the old cell mirrored in the diagonal through that corner.
    if (blockRow == blockColumn) return {column, row};
    return {3 * side - 1 - column, 3 * side - 1 - row};
}

// Returns the arrival at the door. Its turn is NEVER if the door cannot be reached.
Visit climbDown() {
    Cell corner = firstCellWith(CUBE, ground), start = firstCellWith(START, cross);
    vector<vector<bool>> seen(3 * side, vector<bool>(3 * side));
    queue<Visit> waiting;
    waiting.push({start.row, start.column, 0});
    while (!waiting.empty()) {
        Visit now = waiting.front();
        waiting.pop();
        for (int way = 0; way < 4; way++) {
            if (inside(now.row + DR[way], now.column + DC[way], 3 * side)) {
                Cell to = stepOnCube(now.row, now.column, way);
                if (cross[to.row][to.column] != EMPTY || seen[to.row][to.column]) continue;
                seen[to.row][to.column] = true;
                waiting.push({to.row, to.column, now.turn + 1});
            } else {
                // This step leaves the bottom row of a side face, so it lands on the floor.
                // min and max give the floor cell just outside the cube.
                int row = corner.row + max(-1, min(side, now.row - side + DR[way]));
                int column = corner.column + max(-1, min(side, now.column - side + DC[way]));
                if (ground[row][column] == EMPTY) return {row, column, now.turn + 1};
            }
        }
    }
    return {0, 0, NEVER};
}

int crossFloor(Visit door) {
    vector<vector<bool>> seen(n, vector<bool>(n));
    queue<Visit> waiting;
    waiting.push(door);
    while (!waiting.empty()) {
        Visit now = waiting.front();
        waiting.pop();
        // Anomalies grow before the traveller moves, so a cell that is taken on this same turn is blocked too.
        if (takenOn[now.row][now.column] <= now.turn) continue;
        if (ground[now.row][now.column] == WAY_OUT) return now.turn;
        for (int way = 0; way < 4; way++) {
            int r = now.row + DR[way], c = now.column + DC[way];
            if (inside(r, c, n) && (ground[r][c] == EMPTY || ground[r][c] == WAY_OUT) && !seen[r][c]) {
                seen[r][c] = true;
                waiting.push({r, c, now.turn + 1});
            }
        }
    }
    return -1;
}

int main() {
    int anomalyCount;
    cin >> n >> side >> anomalyCount;
    ground = readGrid(n);
    readUnfoldedCube();
    takenOn = Grid(n, vector<int>(n, NEVER));
    for (int i = 0; i < anomalyCount; i++) readAnomaly();
    Visit door = climbDown();
    cout << (door.turn == NEVER ? -1 : crossFloor(door)) << '\n';
}
