#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Knight {
    int top = 0, left = 0, height = 0, width = 0, health = 0, damage = 0;
};

const int TRAP = 1, WALL = 2;
// The input's order is up, right, down, left.
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

// The grid has an extra border of blocked cells, so a step never needs a check of the bounds.
Grid board;
vector<Knight> knights;

bool isAlive(const Knight& knight) {
    return knight.damage < knight.health;
}

Knight afterStep(Knight knight, int direction) {
    knight.top += DR[direction];
    knight.left += DC[direction];
    return knight;
}

int countUnder(const Knight& knight, int code) {
    int found = 0;
    for (int row = knight.top; row < knight.top + knight.height; row++) {
        for (int column = knight.left; column < knight.left + knight.width; column++) {
            if (board[row][column] == code) found++;
        }
    }
    return found;
}

bool overlap(const Knight& one, const Knight& other) {
    bool rowsMeet = one.top < other.top + other.height && other.top < one.top + one.height;
    bool columnsMeet = one.left < other.left + other.width && other.left < one.left + one.width;
    return rowsMeet && columnsMeet;
}

// Marks this knight and all the knights that he pushes, and returns false if any of them would hit a wall.
// Nobody moves yet, because one wall stops them all.
bool canMove(int pusher, int direction, vector<bool>& moving) {
    moving[pusher] = true;
    Knight moved = afterStep(knights[pusher], direction);
    if (countUnder(moved, WALL) > 0) return false;
    for (int other = 0; other < (int)knights.size(); other++) {
        bool isPushed = !moving[other] && isAlive(knights[other]) && overlap(moved, knights[other]);
        if (isPushed && !canMove(other, direction, moving)) return false;
    }
    return true;
}

void carryOut(int ordered, int direction) {
    vector<bool> moving(knights.size());
    if (!isAlive(knights[ordered]) || !canMove(ordered, direction, moving)) return;
    for (int i = 0; i < (int)knights.size(); i++) {
        if (!moving[i]) continue;
        knights[i] = afterStep(knights[i], direction);
        if (i != ordered) knights[i].damage += countUnder(knights[i], TRAP);
    }
}

int main() {
    int side, knightCount, orderCount;
    cin >> side >> knightCount >> orderCount;
    board = Grid(side + 2, vector<int>(side + 2, WALL));
    for (int row = 1; row <= side; row++) {
        for (int column = 1; column <= side; column++) cin >> board[row][column];
    }
    knights.resize(knightCount);
    for (Knight& knight : knights) cin >> knight.top >> knight.left >> knight.height >> knight.width >> knight.health;
    for (int i = 0; i < orderCount; i++) {
        int number, direction;
        cin >> number >> direction;
        carryOut(number - 1, direction);
    }
    int total = 0;
    for (const Knight& knight : knights) {
        if (isAlive(knight)) total += knight.damage;
    }
    cout << total << '\n';
}
