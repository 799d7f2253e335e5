#include <algorithm>
#include <bitset>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;
using Marks = vector<vector<bool>>;

struct Cell {
    int row, column;
};

// The directions 0 to 3 are up, down, left, right.
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
// A taste has a bit for each food, so | joins two tastes.
const int MINT = 1, CHOCO = 2, MILK = 4;
const int PRINT_ORDER[7] = {MINT | CHOCO | MILK, MINT | CHOCO, MINT | MILK, CHOCO | MILK, MILK, CHOCO, MINT};

int n;
Grid taste, faith;

bool inside(int row, int column) {
    return 0 <= row && row < n && 0 <= column && column < n;
}

int foodCount(Cell student) {
    return (int)bitset<3>(taste[student.row][student.column]).count();
}

// This is the order of the leaders in the evening.
// All members of a group have the same foods, so the first member in this order is also the group's leader.
bool comesFirst(Cell one, Cell other) {
    if (foodCount(one) != foodCount(other)) return foodCount(one) < foodCount(other);
    int moreFaith = faith[one.row][one.column] - faith[other.row][other.column];
    if (moreFaith != 0) return moreFaith > 0;
    if (one.row != other.row) return one.row < other.row;
    return one.column < other.column;
}

vector<Cell> groupFrom(int row, int column, Marks& seen) {
    seen[row][column] = true;
    vector<Cell> group;  // This list is also the BFS queue.
    group.push_back({row, column});
    for (int i = 0; i < (int)group.size(); i++) {
        for (int way = 0; way < 4; way++) {
            int r = group[i].row + DR[way], c = group[i].column + DC[way];
            if (inside(r, c) && !seen[r][c] && taste[r][c] == taste[row][column]) {
                seen[r][c] = true;
                group.push_back({r, c});
            }
        }
    }
    return group;
}

// Returns the leaders. Every member of a group gains 1 and gives it to the leader, so only the leader's faith changes:
// it grows by the size of the group.
vector<Cell> morningAndNoon() {
    vector<Cell> leaders;
    Marks seen(n, vector<bool>(n));
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (seen[row][column]) continue;
            vector<Cell> group = groupFrom(row, column, seen);
            Cell leader = *min_element(group.begin(), group.end(), comesFirst);
            faith[leader.row][leader.column] += (int)group.size();
            leaders.push_back(leader);
        }
    }
    return leaders;
}

void spread(int row, int column, Marks& influenced) {
    int way = faith[row][column] % 4;
    int zeal = faith[row][column] - 1;
    faith[row][column] = 1;
    for (int r = row + DR[way], c = column + DC[way]; inside(r, c) && zeal > 0; r += DR[way], c += DC[way]) {
        if (taste[r][c] == taste[row][column]) continue;
        influenced[r][c] = true;
        if (zeal > faith[r][c]) {
            taste[r][c] = taste[row][column];
            zeal -= faith[r][c] + 1;
            faith[r][c]++;
        } else {
            taste[r][c] |= taste[row][column];
            faith[r][c] += zeal;
            zeal = 0;
        }
    }
}

void evening(vector<Cell> leaders) {
    sort(leaders.begin(), leaders.end(), comesFirst);
    Marks influenced(n, vector<bool>(n));
    for (Cell leader : leaders) {
        if (!influenced[leader.row][leader.column]) spread(leader.row, leader.column, influenced);
    }
}

void printTotals() {
    int total[8] = {};
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) total[taste[row][column]] += faith[row][column];
    }
    for (int foods : PRINT_ORDER) cout << total[foods] << ' ';
    cout << '\n';
}

int main() {
    int days;
    cin >> n >> days;
    taste = faith = Grid(n, vector<int>(n));
    for (vector<int>& line : taste) {
        for (int& food : line) {
            char letter;
            cin >> letter;
            food = letter == 'T' ? MINT : letter == 'C' ? CHOCO : MILK;
        }
    }
    for (vector<int>& line : faith) {
        for (int& value : line) cin >> value;
    }
    for (int day = 0; day < days; day++) {
        evening(morningAndNoon());
        printTotals();
    }
}
