#include <iostream>
#include <vector>

using namespace std;

// The input's order is right, up, left, down, so adding 1 turns counter-clockwise.
const int DX[4] = {1, 0, -1, 0};
const int DY[4] = {0, -1, 0, 1};

// The coordinates go from 0 to 100, so each side has 101 points.
bool marked[101][101];

vector<int> stepsOfCurve(int direction, int generation) {
    vector<int> steps = {direction};
    for (int grown = 0; grown < generation; grown++) {
        // Each generation adds the steps so far in reverse order, each turned a quarter counter-clockwise.
        for (int i = (int)steps.size() - 1; i >= 0; i--) steps.push_back((steps[i] + 1) % 4);
    }
    return steps;
}

void draw(int x, int y, const vector<int>& steps) {
    marked[y][x] = true;
    for (int step : steps) {
        x += DX[step];
        y += DY[step];
        marked[y][x] = true;
    }
}

int countSquares() {
    int squares = 0;
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 100; x++) {
            if (marked[y][x] && marked[y][x + 1] && marked[y + 1][x] && marked[y + 1][x + 1]) squares++;
        }
    }
    return squares;
}

int main() {
    int curves;
    cin >> curves;
    for (int i = 0; i < curves; i++) {
        int x, y, direction, generation;
        cin >> x >> y >> direction >> generation;
        draw(x, y, stepsOfCurve(direction, generation));
    }
    cout << countSquares() << '\n';
}
