#include <cstdlib>
#include <iostream>
#include <vector>

using namespace std;

struct Person {
    int row, column, facing;
};

// The order is up, right, down, left, so a runner's kind, 1 or 2, is also its first facing.
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int n;
vector<Person> runners;
vector<vector<bool>> hasTree;

// Lists the cells of the seeker's tour, out and back, each with the direction in which the seeker leaves it.
vector<Person> makeTour() {
    vector<Person> tour, wayBack;
    int row = (n + 1) / 2, column = (n + 1) / 2;
    // A leg is a straight part of the spiral. The legs have the lengths 1, 1, 2, 2, 3, 3 and so on.
    for (int leg = 0;; leg++) {
        int way = leg % 4;
        for (int step = 0; step <= leg / 2; step++) {
            tour.push_back({row, column, way});
            row += DR[way];
            column += DC[way];
            wayBack.push_back({row, column, (way + 2) % 4});
            if (row == 1 && column == 1) {
                tour.insert(tour.end(), wayBack.rbegin(), wayBack.rend());
                return tour;
            }
        }
    }
}

bool inside(int row, int column) {
    return 1 <= row && row <= n && 1 <= column && column <= n;
}

void moveRunner(Person& runner, const Person& seeker) {
    if (abs(runner.row - seeker.row) + abs(runner.column - seeker.column) > 3) return;
    if (!inside(runner.row + DR[runner.facing], runner.column + DC[runner.facing])) {
        runner.facing = (runner.facing + 2) % 4;
    }
    int row = runner.row + DR[runner.facing], column = runner.column + DC[runner.facing];
    // If the seeker is in the way, the runner stays, but keeps its new facing.
    if (row == seeker.row && column == seeker.column) return;
    runner.row = row;
    runner.column = column;
}

bool isSeen(const Person& runner, const Person& seeker) {
    if (hasTree[runner.row][runner.column]) return false;
    for (int ahead = 0; ahead < 3; ahead++) {
        int row = seeker.row + DR[seeker.facing] * ahead, column = seeker.column + DC[seeker.facing] * ahead;
        if (runner.row == row && runner.column == column) return true;
    }
    return false;
}

// Returns how many are caught.
int catchRunners(const Person& seeker) {
    vector<Person> remaining;
    for (const Person& runner : runners) {
        if (!isSeen(runner, seeker)) remaining.push_back(runner);
    }
    int caught = (int)(runners.size() - remaining.size());
    runners = remaining;
    return caught;
}

int main() {
    int runnerCount, treeCount, turns;
    cin >> n >> runnerCount >> treeCount >> turns;
    runners.resize(runnerCount);
    for (Person& runner : runners) cin >> runner.row >> runner.column >> runner.facing;
    hasTree.assign(n + 1, vector<bool>(n + 1));
    for (int i = 0; i < treeCount; i++) {
        int row, column;
        cin >> row >> column;
        hasTree[row][column] = true;
    }

    vector<Person> tour = makeTour();
    Person seeker = tour[0];
    int score = 0;
    for (int turn = 1; turn <= turns; turn++) {
        for (Person& runner : runners) moveRunner(runner, seeker);
        seeker = tour[turn % tour.size()];
        score += turn * catchRunners(seeker);
    }
    cout << score << '\n';
}
