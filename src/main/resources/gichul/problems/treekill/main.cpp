#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int WALL = -1;
const Cell SIDES[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const Cell DIAGONALS[4] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

int n, reach, poisonYears;
Grid trees;
// This holds the last year in which each cell has herbicide, so nothing has to be counted down every year.
Grid poisonedThrough;

bool inside(int row, int column) {
    return 0 <= row && row < n && 0 <= column && column < n;
}

vector<Cell> woodedCells() {
    vector<Cell> wooded;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (trees[row][column] > 0) wooded.push_back({row, column});
        }
    }
    return wooded;
}

void grow() {
    for (Cell cell : woodedCells()) {
        for (Cell side : SIDES) {
            int r = cell.row + side.row, c = cell.column + side.column;
            if (inside(r, c) && trees[r][c] > 0) trees[cell.row][cell.column]++;
        }
    }
}

void spread(int year) {
    // All cells spread at once, so the seedlings go into a copy.
    Grid after = trees;
    for (Cell cell : woodedCells()) {
        vector<Cell> freeCells;
        for (Cell side : SIDES) {
            int r = cell.row + side.row, c = cell.column + side.column;
            if (inside(r, c) && trees[r][c] == 0 && poisonedThrough[r][c] < year) freeCells.push_back({r, c});
        }
        for (Cell to : freeCells) after[to.row][to.column] += trees[cell.row][cell.column] / (int)freeCells.size();
    }
    trees = after;
}

vector<Cell> coveredFrom(Cell centre) {
    vector<Cell> covered = {centre};
    for (Cell diagonal : DIAGONALS) {
        for (int step = 1; step <= reach; step++) {
            int r = centre.row + diagonal.row * step, c = centre.column + diagonal.column * step;
            if (!inside(r, c) || trees[r][c] == WALL) break;
            covered.push_back({r, c});
            // An empty cell ends the diagonal, but only after it has been covered.
            if (trees[r][c] == 0) break;
        }
    }
    return covered;
}

// Returns how many trees are killed.
int spray(int year) {
    int most = 0;
    vector<Cell> best;
    // Only a strictly better cell replaces the best, so a tie goes to the smallest row and column.
    for (Cell centre : woodedCells()) {
        vector<Cell> covered = coveredFrom(centre);
        int victims = 0;
        for (Cell cell : covered) victims += trees[cell.row][cell.column];
        if (victims > most) {
            most = victims;
            best = covered;
        }
    }
    for (Cell cell : best) {
        trees[cell.row][cell.column] = 0;
        poisonedThrough[cell.row][cell.column] = year + poisonYears;
    }
    return most;
}

int main() {
    int years;
    cin >> n >> years >> reach >> poisonYears;
    trees = poisonedThrough = Grid(n, vector<int>(n));
    for (vector<int>& line : trees) {
        for (int& value : line) cin >> value;
    }
    long long killed = 0;
    for (int year = 1; year <= years; year++) {
        grow();
        spread(year);
        killed += spray(year);
    }
    cout << killed << '\n';
}
