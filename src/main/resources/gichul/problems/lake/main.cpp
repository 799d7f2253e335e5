#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

struct Stone {
    int landingTurn, row, column, weight;
};

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const int LAST_TURN = 50;

int rows, columns;
Grid wave, mud;

bool inside(int row, int column) {
    return 0 <= row && row < rows && 0 <= column && column < columns;
}

vector<Stone> readCatapults(int catapultCount) {
    vector<Stone> stones;
    for (int i = 0; i < catapultCount; i++) {
        int column, start, gap, weight, reach, shots;
        cin >> column >> start >> gap >> weight >> reach >> shots;
        for (int shot = 0; shot < shots; shot++) {
            stones.push_back({start + shot * gap + reach - 1, rows - reach, column, weight});
        }
    }
    return stones;
}

void makeWaves(const vector<Stone>& stones, int turn) {
    wave = Grid(rows, vector<int>(columns));
    for (const Stone& stone : stones) {
        if (stone.landingTurn != turn) continue;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                wave[r][c] += max(0, 3 * stone.weight - 5 * (abs(r - stone.row) + abs(c - stone.column)));
            }
        }
    }
}

int score() {
    int total = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) total += max(0, wave[r][c] - mud[r][c]);
    }
    return total;
}

// Does the settling and the current together: each new level is written one column to the left.
// So the mud of column 0 is lost, and the last column stays clear.
void settleAndDrift() {
    Grid after(rows, vector<int>(columns));
    for (int row = 0; row < rows; row++) {
        for (int column = 1; column < columns; column++) {
            int loss = 1;
            for (int way = 0; way < 4; way++) {
                int r = row + DR[way], c = column + DC[way];
                if (!inside(r, c) || mud[r][c] == 0) loss = 2;
            }
            after[row][column - 1] = max(0, mud[row][column] - loss);
        }
    }
    mud = after;
}

// Collects the cells of a patch, and returns their total wave.
// The waves are not needed after this step, so a visited cell is marked by setting its wave to 0.
int takePatch(int row, int column, vector<Cell>& patch) {
    int total = wave[row][column];
    wave[row][column] = 0;
    patch.push_back({row, column});
    for (int way = 0; way < 4; way++) {
        int r = row + DR[way], c = column + DC[way];
        if (inside(r, c) && wave[r][c] > 0) total += takePatch(r, c, patch);
    }
    return total;
}

void stir() {
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (wave[row][column] == 0) continue;
            vector<Cell> patch;
            int total = takePatch(row, column, patch);
            for (Cell cell : patch) mud[cell.row][cell.column] += total / (int)patch.size();
        }
    }
}

void solveCase() {
    int catapultCount;
    cin >> rows >> columns >> catapultCount;
    vector<Stone> stones = readCatapults(catapultCount);
    int lastLanding = 0;
    for (const Stone& stone : stones) lastLanding = max(lastLanding, stone.landingTurn);
    // Every case starts with no mud.
    mud = Grid(rows, vector<int>(columns));
    for (int turn = 1; turn <= min(LAST_TURN, lastLanding); turn++) {
        makeWaves(stones, turn);
        cout << ' ' << score();
        settleAndDrift();
        stir();
    }
}

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        cout << '#' << number;
        solveCase();
        cout << '\n';
    }
}
