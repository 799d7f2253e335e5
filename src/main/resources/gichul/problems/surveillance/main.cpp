#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int WALL = 6;
// The order is up, right, down, left, so adding 1 turns clockwise.
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
// WAYS[type] lists the directions in which a camera of that type looks before it is turned.
const vector<int> WAYS[6] = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};

int rows, columns;
Grid office;
vector<Cell> cameras;
// rays[r][c] counts the rays that see a cell.
// With a count, one camera's rays can be removed while the rays of the other cameras stay.
Grid rays;

// Adds a camera's rays if change is 1, and removes them again if change is -1.
void addRays(Cell camera, int turn, int change) {
    for (int way : WAYS[office[camera.row][camera.column]]) {
        int direction = (way + turn) % 4;
        int r = camera.row, c = camera.column;
        // Only a wall or the edge stops a ray. It passes through cameras.
        while (0 <= r && r < rows && 0 <= c && c < columns && office[r][c] != WALL) {
            rays[r][c] += change;
            r += DR[direction];
            c += DC[direction];
        }
    }
}

int countBlind() {
    int blind = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (office[r][c] == 0 && rays[r][c] == 0) blind++;
        }
    }
    return blind;
}

int fewestBlind(int aimed) {
    if (aimed == (int)cameras.size()) return countBlind();
    int fewest = rows * columns;
    for (int turn = 0; turn < 4; turn++) {
        addRays(cameras[aimed], turn, 1);
        fewest = min(fewest, fewestBlind(aimed + 1));
        addRays(cameras[aimed], turn, -1);
    }
    return fewest;
}

int main() {
    cin >> rows >> columns;
    office = rays = Grid(rows, vector<int>(columns));
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            cin >> office[r][c];
            if (office[r][c] != 0 && office[r][c] != WALL) cameras.push_back({r, c});
        }
    }
    cout << fewestBlind(0) << '\n';
}
