#include <iostream>
#include <queue>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

struct Turtle {
    int row = 0, column = 0, arrival = -1;
    bool isSwimming = true;
};

struct Volcano {
    int row = 0, column = 0, threshold = 0, pressure = 0;
    int lastEruption = 0;
};

// The order is right, down, left, up, which is a turtle's order of preference.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {1, 0, -1, 0};
const int TURNS = 100, DEADLY_HEAT = 20, NO_ROUTE = -1;

int n;
Grid sea;
vector<Turtle> turtles;
vector<Volcano> volcanoes;

bool isWater(int row, int column) {
    return 0 <= row && row < n && 0 <= column && column < n && sea[row][column] == 0;
}

// Returns the direction of the first step to the shelter, or NO_ROUTE.
// In the BFS, each cell stores the first step of the route that reached it.
int firstStepToShelter(Cell start) {
    vector<vector<bool>> taken(n, vector<bool>(n));
    // Every turtle that has not arrived blocks its cell. That includes the fossils.
    for (const Turtle& turtle : turtles) {
        if (turtle.arrival == -1) taken[turtle.row][turtle.column] = true;
    }
    Grid firstStep(n, vector<int>(n, NO_ROUTE));
    queue<Cell> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        bool isStart = cell.row == start.row && cell.column == start.column;
        for (int way = 0; way < 4; way++) {
            int r = cell.row + DR[way], c = cell.column + DC[way];
            if (!isWater(r, c) || taken[r][c] || firstStep[r][c] != NO_ROUTE) continue;
            firstStep[r][c] = isStart ? way : firstStep[cell.row][cell.column];
            waiting.push({r, c});
        }
    }
    return firstStep[n - 1][n - 1];
}

void moveTurtle(Turtle& turtle, int turn) {
    int way = firstStepToShelter({turtle.row, turtle.column});
    if (way == NO_ROUTE) return;
    turtle.row += DR[way];
    turtle.column += DC[way];
    if (turtle.row == n - 1 && turtle.column == n - 1) {
        turtle.arrival = turn;
        turtle.isSwimming = false;
    }
}

void spreadHeat(const Volcano& volcano, Grid& heat) {
    heat[volcano.row][volcano.column] += volcano.threshold;
    for (int way = 0; way < 4; way++) {
        int r = volcano.row + DR[way], c = volcano.column + DC[way];
        for (int amount = volcano.threshold / 2; isWater(r, c); amount /= 2) {
            heat[r][c] += amount;
            r += DR[way];
            c += DC[way];
        }
    }
}

// Returns each cell's heat in this turn.
Grid runVolcanoes(int turn) {
    for (Volcano& volcano : volcanoes) volcano.pressure += 10;
    Grid heat(n, vector<int>(n));
    // One eruption can set off another, so the volcanoes are checked again until no new one erupts.
    bool anyErupted = true;
    while (anyErupted) {
        anyErupted = false;
        for (Volcano& volcano : volcanoes) {
            bool isReady = volcano.pressure + heat[volcano.row][volcano.column] >= volcano.threshold;
            if (!isReady || volcano.lastEruption == turn) continue;
            volcano.lastEruption = turn;
            volcano.pressure = 0;
            spreadHeat(volcano, heat);
            anyErupted = true;
        }
    }
    return heat;
}

void makeFossils(const Grid& heat) {
    for (Turtle& turtle : turtles) {
        if (heat[turtle.row][turtle.column] >= DEADLY_HEAT) turtle.isSwimming = false;
    }
}

int main() {
    int turtleCount, volcanoCount;
    cin >> n >> turtleCount >> volcanoCount;
    sea = Grid(n, vector<int>(n));
    for (vector<int>& line : sea) {
        for (int& value : line) cin >> value;
    }
    turtles.resize(turtleCount);
    for (Turtle& turtle : turtles) cin >> turtle.row >> turtle.column;
    volcanoes.resize(volcanoCount);
    for (Volcano& volcano : volcanoes) cin >> volcano.row >> volcano.column >> volcano.threshold;
    for (int turn = 1; turn <= TURNS; turn++) {
        for (Turtle& turtle : turtles) {
            if (turtle.isSwimming) moveTurtle(turtle, turn);
        }
        makeFossils(runVolcanoes(turn));
    }
    for (const Turtle& turtle : turtles) cout << turtle.arrival << '\n';
}
