#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

const Cell UP = {-1, 0}, DOWN = {1, 0}, LEFT = {0, -1}, RIGHT = {0, 1};
const vector<Cell> VERTICAL_FIRST = {UP, DOWN, LEFT, RIGHT};
const vector<Cell> HORIZONTAL_FIRST = {LEFT, RIGHT, UP, DOWN};
const int ROAD = 0, UNREACHED = -1;

int n;
Cell medusa;
Grid town, toPark;
Grid warriors;  // Warriors on the same cell always move together, so each cell stores only how many there are.

bool inside(int row, int column) {
    return 0 <= row && row < n && 0 <= column && column < n;
}

void measureFrom(Cell park) {
    toPark = Grid(n, vector<int>(n, UNREACHED));
    toPark[park.row][park.column] = 0;
    queue<Cell> waiting;
    waiting.push(park);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        for (Cell step : VERTICAL_FIRST) {
            int r = cell.row + step.row, c = cell.column + step.column;
            if (inside(r, c) && town[r][c] == ROAD && toPark[r][c] == UNREACHED) {
                toPark[r][c] = toPark[cell.row][cell.column] + 1;
                waiting.push({r, c});
            }
        }
    }
}

void stepToPark() {
    for (Cell step : VERTICAL_FIRST) {
        int r = medusa.row + step.row, c = medusa.column + step.column;
        if (inside(r, c) && toPark[r][c] == toPark[medusa.row][medusa.column] - 1) {
            medusa = {r, c};
            return;
        }
    }
}

struct View {
    Grid watched;
    int stones = 0;
};

// Goes through the cone, nearest cells first.
// A cell is "ahead" cells in front of Medusa and "side" cells off her centre line.
View viewTowards(Cell facing) {
    View view;
    view.watched = Grid(n, vector<int>(n));
    // side may be negative, so n is added to it in an index. A side that is hidden stays hidden further ahead.
    vector<bool> hidden(2 * n + 1);
    for (int ahead = 1; ahead < n; ahead++) {
        vector<bool> hiddenNext = hidden;
        for (int side = -ahead; side <= ahead; side++) {
            // Swapping the row and the column of the facing gives a step at a right angle to it.
            int r = medusa.row + facing.row * ahead + facing.column * side;
            int c = medusa.column + facing.column * ahead + facing.row * side;
            if (!inside(r, c)) continue;
            if (!hidden[n + side]) {
                view.watched[r][c] = true;
                view.stones += warriors[r][c];
            }
            // A warrior or a hidden cell hides the cell behind it.
            // Off the centre line, it also hides the cell diagonally behind it, on the outer side.
            if (hidden[n + side] || warriors[r][c] > 0) {
                hiddenNext[n + side] = true;
                if (side != 0) hiddenNext[n + side + (side > 0 ? 1 : -1)] = true;
            }
        }
        hidden = hiddenNext;
    }
    return view;
}

View look() {
    View best;
    best.stones = -1;
    for (Cell facing : VERTICAL_FIRST) {
        View view = viewTowards(facing);
        if (view.stones > best.stones) best = view;
    }
    return best;
}

int distanceToMedusa(int row, int column) {
    return abs(row - medusa.row) + abs(column - medusa.column);
}

// Every warrior who is not stone takes one step. Returns how many did.
int moveWarriors(const Grid& watched, const vector<Cell>& order) {
    Grid before = warriors;
    int steps = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            int group = before[row][column];
            if (group == 0 || watched[row][column]) continue;
            for (Cell step : order) {
                int r = row + step.row, c = column + step.column;
                if (distanceToMedusa(r, c) < distanceToMedusa(row, column) && !watched[r][c]) {
                    warriors[row][column] -= group;
                    warriors[r][c] += group;
                    steps += group;
                    break;
                }
            }
        }
    }
    return steps;
}

int main() {
    int warriorCount;
    Cell park = {0, 0};
    cin >> n >> warriorCount >> medusa.row >> medusa.column >> park.row >> park.column;
    town = warriors = Grid(n, vector<int>(n));
    for (int i = 0; i < warriorCount; i++) {
        int row, column;
        cin >> row >> column;
        warriors[row][column]++;
    }
    for (vector<int>& line : town) {
        for (int& value : line) cin >> value;
    }
    measureFrom(park);
    if (toPark[medusa.row][medusa.column] == UNREACHED) {
        cout << "-1\n";
        return 0;
    }
    stepToPark();
    while (toPark[medusa.row][medusa.column] > 0) {
        warriors[medusa.row][medusa.column] = 0;
        View view = look();
        int steps = moveWarriors(view.watched, VERTICAL_FIRST);
        steps += moveWarriors(view.watched, HORIZONTAL_FIRST);
        int attackers = warriors[medusa.row][medusa.column];
        warriors[medusa.row][medusa.column] = 0;
        cout << steps << ' ' << view.stones << ' ' << attackers << '\n';
        stepToPark();
    }
    cout << "0\n";
}
