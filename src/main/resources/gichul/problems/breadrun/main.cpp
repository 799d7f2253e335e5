#include <iostream>
#include <queue>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

struct Person {
    Cell place, store;
};

// The order is up, left, right, down, which is the order of preference.
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};
const int UNREACHED = 1000000000;

int n;
vector<Cell> camps;
vector<vector<bool>> isClosed;
vector<Person> entered;

vector<Cell> neighbours(Cell cell) {
    vector<Cell> found;
    for (int way = 0; way < 4; way++) {
        int r = cell.row + DR[way], c = cell.column + DC[way];
        if (0 <= r && r < n && 0 <= c && c < n) found.push_back({r, c});
    }
    return found;
}

// Returns the candidate that is nearest to the store, or the first such one on a tie.
// One BFS from the store gives the distances of all the candidates.
Cell nearestTo(Cell store, const vector<Cell>& candidates) {
    Grid steps(n, vector<int>(n, UNREACHED));
    steps[store.row][store.column] = 0;
    queue<Cell> waiting;
    waiting.push(store);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        for (Cell to : neighbours(cell)) {
            if (isClosed[to.row][to.column] || steps[to.row][to.column] != UNREACHED) continue;
            steps[to.row][to.column] = steps[cell.row][cell.column] + 1;
            waiting.push(to);
        }
    }
    Cell best = candidates[0];
    for (Cell cell : candidates) {
        if (steps[cell.row][cell.column] < steps[best.row][best.column]) best = cell;
    }
    return best;
}

bool hasArrived(const Person& person) {
    return person.place.row == person.store.row && person.place.column == person.store.column;
}

void takeSteps() {
    for (Person& person : entered) {
        if (!hasArrived(person)) person.place = nearestTo(person.store, neighbours(person.place));
    }
}

// Returns how many people have arrived so far.
int closeReachedStores() {
    int arrived = 0;
    for (const Person& person : entered) {
        if (!hasArrived(person)) continue;
        isClosed[person.store.row][person.store.column] = true;
        arrived++;
    }
    return arrived;
}

void enter(Cell store) {
    Cell camp = nearestTo(store, camps);
    isClosed[camp.row][camp.column] = true;
    entered.push_back({camp, store});
}

int main() {
    int people;
    cin >> n >> people;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            int code;
            cin >> code;
            if (code == 1) camps.push_back({row, column});
        }
    }
    vector<Cell> stores;
    for (int i = 0; i < people; i++) {
        int row, column;
        cin >> row >> column;
        stores.push_back({row - 1, column - 1});
    }
    isClosed.assign(n, vector<bool>(n));
    int minute = 0, arrived = 0;
    while (arrived < people) {
        minute++;
        takeSteps();
        arrived = closeReachedStores();
        if (minute <= people) enter(stores[minute - 1]);
    }
    cout << minute << '\n';
}
