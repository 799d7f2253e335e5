#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const int NO_GROUP = -1;

int n;
Grid colour, groupOf;

bool inside(int row, int column) {
    return 0 <= row && row < n && 0 <= column && column < n;
}

// Gives the number to the whole group of this cell, and returns the group's size.
int fillGroup(int row, int column, int number) {
    groupOf[row][column] = number;
    int cells = 1;
    for (int way = 0; way < 4; way++) {
        int r = row + DR[way], c = column + DC[way];
        if (inside(r, c) && groupOf[r][c] == NO_GROUP && colour[r][c] == colour[row][column]) {
            cells += fillGroup(r, c, number);
        }
    }
    return cells;
}

long long score() {
    groupOf = Grid(n, vector<int>(n, NO_GROUP));
    vector<int> sizes;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (groupOf[row][column] == NO_GROUP) sizes.push_back(fillGroup(row, column, (int)sizes.size()));
        }
    }
    long long total = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            for (int way = 0; way < 4; way++) {
                int r = row + DR[way], c = column + DC[way];
                if (!inside(r, c) || groupOf[r][c] == groupOf[row][column]) continue;
                long long cells = sizes[groupOf[row][column]] + sizes[groupOf[r][c]];
                total += cells * colour[row][column] * colour[r][c];
            }
        }
    }
    // Each shared side was counted from both of its cells, so the total is halved.
    return total / 2;
}

void rotatePicture() {
    int half = n / 2;
    Grid turned = colour;
    // The cross turns counter-clockwise, and the four squares turn clockwise.
    for (int i = 0; i < n; i++) {
        turned[n - 1 - i][half] = colour[half][i];
        turned[half][i] = colour[i][half];
    }
    for (int top = 0; top < n; top += half + 1) {
        for (int left = 0; left < n; left += half + 1) {
            for (int r = 0; r < half; r++) {
                for (int c = 0; c < half; c++) turned[top + c][left + half - 1 - r] = colour[top + r][left + c];
            }
        }
    }
    colour = turned;
}

int main() {
    cin >> n;
    colour = Grid(n, vector<int>(n));
    for (vector<int>& line : colour) {
        for (int& value : line) cin >> value;
    }
    long long total = score();
    for (int rotation = 0; rotation < 3; rotation++) {
        rotatePicture();
        total += score();
    }
    cout << total << '\n';
}
