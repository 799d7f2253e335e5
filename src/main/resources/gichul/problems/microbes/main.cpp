#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int x, y;
};

struct Colony {
    vector<Cell> cells;
    int pieces = 0;
};

const int DX[4] = {1, -1, 0, 0};
const int DY[4] = {0, 0, 1, -1};
const int EMPTY = -1, OUTSIDE = -2;

int n;
Grid dish;                // dish[x][y] is the number of the colony on a cell, or EMPTY.
vector<Colony> colonies;  // The colonies are numbered in the order in which they were added.

int colonyAt(int x, int y) {
    return 0 <= x && x < n && 0 <= y && y < n ? dish[x][y] : OUTSIDE;
}

void addColony(int number) {
    int left, bottom, right, top;
    cin >> left >> bottom >> right >> top;
    for (int x = left; x < right; x++) {
        for (int y = bottom; y < top; y++) dish[x][y] = number;
    }
}

void liftPiece(int x, int y, int number) {
    dish[x][y] = EMPTY;
    colonies[number].cells.push_back({x, y});
    for (int way = 0; way < 4; way++) {
        if (colonyAt(x + DX[way], y + DY[way]) == number) liftPiece(x + DX[way], y + DY[way], number);
    }
}

// Takes every connected piece out of the dish, and counts the pieces of each colony.
// The dish is then empty, and is used as the new dish.
void liftAll(int colonyCount) {
    colonies.assign(colonyCount, Colony());
    for (int x = 0; x < n; x++) {
        for (int y = 0; y < n; y++) {
            if (dish[x][y] == EMPTY) continue;
            colonies[dish[x][y]].pieces++;
            liftPiece(x, y, dish[x][y]);
        }
    }
}

bool fits(const vector<Cell>& cells, int dx, int dy) {
    for (Cell cell : cells) {
        if (colonyAt(cell.x + dx, cell.y + dy) != EMPTY) return false;
    }
    return true;
}

// One cell of the colony is tried on each cell of the dish, by x and then by y, and the other cells shift with it.
// So the first place that fits has the least x, and then the least y.
void putInFirstPlace(int number) {
    const vector<Cell>& cells = colonies[number].cells;
    for (int x = 0; x < n; x++) {
        for (int y = 0; y < n; y++) {
            int dx = x - cells[0].x, dy = y - cells[0].y;
            if (!fits(cells, dx, dy)) continue;
            for (Cell cell : cells) dish[cell.x + dx][cell.y + dy] = number;
            return;
        }
    }
}

int area(int number) {
    return (int)colonies[number].cells.size();
}

bool goesFirst(int one, int other) {
    return area(one) != area(other) ? area(one) > area(other) : one < other;
}

void transfer() {
    vector<int> living;
    for (int number = 0; number < (int)colonies.size(); number++) {
        if (colonies[number].pieces == 1) living.push_back(number);
    }
    sort(living.begin(), living.end(), goesFirst);
    for (int number : living) putInFirstPlace(number);
}

int score() {
    vector<vector<bool>> counted(colonies.size(), vector<bool>(colonies.size()));
    int total = 0;
    for (int x = 0; x < n; x++) {
        for (int y = 0; y < n; y++) {
            for (int way = 0; way < 4; way++) {
                int one = dish[x][y], other = colonyAt(x + DX[way], y + DY[way]);
                if (one == EMPTY || other <= one || counted[one][other]) continue;
                counted[one][other] = true;
                total += area(one) * area(other);
            }
        }
    }
    return total;
}

int main() {
    int experiments;
    cin >> n >> experiments;
    dish = Grid(n, vector<int>(n, EMPTY));
    for (int number = 0; number < experiments; number++) {
        addColony(number);
        liftAll(number + 1);
        transfer();
        cout << score() << '\n';
    }
}
