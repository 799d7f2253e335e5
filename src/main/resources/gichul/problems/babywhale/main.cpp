#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Whale {
    int row, column, facing;
};

// The order is left, down, right, up. The whale prefers this order when she swims, and adding 1 turns her left.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {-1, 0, 1, 0};
// This turns the input's codes (up, down, left, right) into indices of DR and DC.
const int FACING_OF_CODE[4] = {3, 1, 0, 2};
const int TURNS[4] = {0, 1, 3, 2};  // Add these to her facing to look ahead, left, right and behind.

int n;
Grid sea;
vector<vector<bool>> visited;
Whale whale;

bool isSea(int row, int column) {
    return 0 <= row && row < n && 0 <= column && column < n && sea[row][column] == 0;
}

// Steps to an unvisited neighbour. Returns false if there is none.
bool exploreNextDoor() {
    for (int turn : TURNS) {
        int way = (whale.facing + turn) % 4;
        int r = whale.row + DR[way], c = whale.column + DC[way];
        if (isSea(r, c) && !visited[r][c]) {
            whale = {r, c, way};
            return true;
        }
    }
    return false;
}

bool comesFirst(Whale one, Whale other) {
    return one.row != other.row ? one.row < other.row : one.column < other.column;
}

// This BFS keeps all the cells at one distance in a list, the ring, so that it can compare them on a tie.
// Returns false if all the sea is visited.
bool swim() {
    vector<vector<bool>> seen(n, vector<bool>(n));
    seen[whale.row][whale.column] = true;
    vector<Whale> ring = {whale};
    while (!ring.empty()) {
        vector<Whale> nextRing, targets;
        // The directions are tried in the order that the whale prefers, so the BFS reaches each cell by her route.
        for (Whale from : ring) {
            for (int way = 0; way < 4; way++) {
                int r = from.row + DR[way], c = from.column + DC[way];
                if (!isSea(r, c) || seen[r][c]) continue;
                seen[r][c] = true;
                nextRing.push_back({r, c, way});
                if (!visited[r][c]) targets.push_back({r, c, way});
            }
        }
        if (!targets.empty()) {
            whale = *min_element(targets.begin(), targets.end(), comesFirst);
            return true;
        }
        ring = nextRing;
    }
    return false;
}

int main() {
    int row, column, code;
    cin >> n >> row >> column >> code;
    whale = {row - 1, column - 1, FACING_OF_CODE[code - 1]};
    sea = Grid(n, vector<int>(n));
    for (vector<int>& line : sea) {
        for (int& value : line) cin >> value;
    }
    visited.assign(n, vector<bool>(n));
    do {
        visited[whale.row][whale.column] = true;
        cout << whale.row + 1 << ' ' << whale.column + 1 << '\n';
    } while (exploreNextDoor() || swim());
}
