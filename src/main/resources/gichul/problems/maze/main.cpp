#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

struct Square {
    int top, left, side;
};

// Up and down come first, since a runner prefers them.
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int n;
Grid maze;
vector<Cell> runners;
Cell wayOut;

Cell readCell() {
    int row, column;
    cin >> row >> column;
    return {row - 1, column - 1};
}

int distanceToExit(Cell cell) {
    return abs(cell.row - wayOut.row) + abs(cell.column - wayOut.column);
}

// Returns how many runners took a step.
int moveRunners() {
    int steps = 0;
    vector<Cell> remaining;
    for (Cell runner : runners) {
        for (int way = 0; way < 4; way++) {
            Cell to = {runner.row + DR[way], runner.column + DC[way]};
            // A cell that is nearer to the exit is always inside the maze.
            if (distanceToExit(to) < distanceToExit(runner) && maze[to.row][to.column] == 0) {
                runner = to;
                steps++;
                break;
            }
        }
        if (distanceToExit(runner) > 0) remaining.push_back(runner);
    }
    runners = remaining;
    return steps;
}

bool holds(Square square, Cell cell) {
    int down = cell.row - square.top, across = cell.column - square.left;
    return 0 <= down && down < square.side && 0 <= across && across < square.side;
}

// The loops try a smaller side first, then a smaller top row, then a smaller left column.
// So the first square that holds the exit and a runner is the right one.
Square chooseSquare() {
    for (int side = 2; side < n; side++) {
        for (int top = 0; top + side <= n; top++) {
            for (int left = 0; left + side <= n; left++) {
                Square square = {top, left, side};
                for (Cell runner : runners) {
                    if (holds(square, wayOut) && holds(square, runner)) return square;
                }
            }
        }
    }
    // No smaller square fits, so the whole maze turns.
    return {0, 0, n};
}

Cell afterTurn(Cell cell, Square square) {
    if (!holds(square, cell)) return cell;
    int down = cell.row - square.top, across = cell.column - square.left;
    return {square.top + across, square.left + square.side - 1 - down};
}

void turnSquare(Square square) {
    Grid before = maze;
    for (int row = square.top; row < square.top + square.side; row++) {
        for (int column = square.left; column < square.left + square.side; column++) {
            Cell to = afterTurn({row, column}, square);
            maze[to.row][to.column] = max(0, before[row][column] - 1);
        }
    }
    for (Cell& runner : runners) runner = afterTurn(runner, square);
    wayOut = afterTurn(wayOut, square);
}

int main() {
    int runnerCount, seconds;
    cin >> n >> runnerCount >> seconds;
    maze = Grid(n, vector<int>(n));
    for (vector<int>& line : maze) {
        for (int& value : line) cin >> value;
    }
    for (int i = 0; i < runnerCount; i++) runners.push_back(readCell());
    wayOut = readCell();
    int steps = 0;
    for (int second = 0; second < seconds; second++) {
        steps += moveRunners();
        if (runners.empty()) break;
        turnSquare(chooseSquare());
    }
    cout << steps << '\n' << wayOut.row + 1 << ' ' << wayOut.column + 1 << '\n';
}
