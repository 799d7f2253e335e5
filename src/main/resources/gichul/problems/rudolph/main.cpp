#include <iostream>
#include <vector>

using namespace std;

struct Cell {
    int row, column;
};

struct Santa {
    Cell place = {0, 0};  // The place of a Santa who is out lies off the grid.
    int score = 0, wakesOn = 0;
};

// Up, right, down, left is a Santa's order of preference. The diagonals after them are for Rudolph.
const int DR[8] = {-1, 0, 1, 0, -1, -1, 1, 1};
const int DC[8] = {0, 1, 0, -1, -1, 1, -1, 1};
const int NOBODY = -1;

int n, santaCount, rudolphPower, santaPower;
Cell rudolph;
vector<Santa> santas;

bool inside(Cell cell) {
    return 1 <= cell.row && cell.row <= n && 1 <= cell.column && cell.column <= n;
}

Cell shifted(Cell cell, int way, int times = 1) {
    return {cell.row + DR[way] * times, cell.column + DC[way] * times};
}

int distanceBetween(Cell one, Cell other) {
    int rows = one.row - other.row, columns = one.column - other.column;
    return rows * rows + columns * columns;
}

int santaAt(Cell cell) {
    for (int i = 0; i < santaCount; i++) {
        if (santas[i].place.row == cell.row && santas[i].place.column == cell.column) return i;
    }
    return NOBODY;
}

// Puts a Santa on a cell. If another Santa is there, that one is pushed one cell further in the same direction.
void land(int santa, Cell cell, int way) {
    int other = inside(cell) ? santaAt(cell) : NOBODY;
    if (other != NOBODY) land(other, shifted(cell, way), way);
    santas[santa].place = cell;
}

void collide(int santa, int way, int power, int turn) {
    santas[santa].score += power;
    santas[santa].wakesOn = turn + 2;
    // The Santa is first put on Rudolph's cell, so he cannot push himself if he lands where he started from.
    santas[santa].place = rudolph;
    land(santa, shifted(rudolph, way, power), way);
}

bool isBetterTarget(Cell one, Cell other) {
    int farther = distanceBetween(one, rudolph) - distanceBetween(other, rudolph);
    if (farther != 0) return farther < 0;
    if (one.row != other.row) return one.row > other.row;
    return one.column > other.column;
}

int chooseTarget() {
    int best = NOBODY;
    for (int i = 0; i < santaCount; i++) {
        if (!inside(santas[i].place)) continue;
        if (best == NOBODY || isBetterTarget(santas[i].place, santas[best].place)) best = i;
    }
    return best;
}

void moveRudolph(int target, int turn) {
    Cell goal = santas[target].place;
    int best = 0;
    for (int way = 1; way < 8; way++) {
        if (distanceBetween(shifted(rudolph, way), goal) < distanceBetween(shifted(rudolph, best), goal)) best = way;
    }
    rudolph = shifted(rudolph, best);
    if (distanceBetween(rudolph, goal) == 0) collide(target, best, rudolphPower, turn);
}

void moveSanta(int santa, int turn) {
    Cell start = santas[santa].place, best = start;
    int bestWay = 0;
    for (int way = 0; way < 4; way++) {
        Cell cell = shifted(start, way);
        if (!inside(cell) || santaAt(cell) != NOBODY) continue;
        if (distanceBetween(cell, rudolph) < distanceBetween(best, rudolph)) {
            best = cell;
            bestWay = way;
        }
    }
    santas[santa].place = best;
    if (distanceBetween(best, rudolph) == 0) collide(santa, (bestWay + 2) % 4, santaPower, turn);
}

int main() {
    int turns;
    cin >> n >> turns >> santaCount >> rudolphPower >> santaPower >> rudolph.row >> rudolph.column;
    santas.resize(santaCount);
    for (int i = 0; i < santaCount; i++) {
        int number, row, column;
        cin >> number >> row >> column;
        santas[number - 1].place = {row, column};
    }
    for (int turn = 1; turn <= turns; turn++) {
        int target = chooseTarget();
        if (target == NOBODY) break;
        moveRudolph(target, turn);
        for (int i = 0; i < santaCount; i++) {
            if (inside(santas[i].place) && turn >= santas[i].wakesOn) moveSanta(i, turn);
        }
        for (Santa& santa : santas) {
            if (inside(santa.place)) santa.score++;
        }
    }
    for (const Santa& santa : santas) cout << santa.score << ' ';
    cout << '\n';
}
