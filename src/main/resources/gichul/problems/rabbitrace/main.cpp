#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <unordered_map>

using namespace std;

struct Rabbit {
    int id;
    int row;
    int column;
    int jumps;

    // Tuples compare from the left, so the row and then the id only break ties.
    tuple<int, int, int> standing() const {
        return make_tuple(row + column, row, id);
    }

    // A priority_queue gives its greatest element first.
    // The comparisons are reversed to get the fewest jumps first, and on a tie the smallest standing.
    bool operator<(const Rabbit& other) const {
        if (jumps != other.jumps) {
            return jumps > other.jumps;
        }
        return standing() > other.standing();
    }
};

int rows;
int columns;
priority_queue<Rabbit> waiting;
unordered_map<int, int> jumpLength;

// A rabbit's score is the shared points plus its own points.
// To give points to all rabbits but the jumper, add them to the shared points and subtract them from the jumper's own.
long long sharedPoints;
unordered_map<int, long long> ownPoints;

void readRabbits() {
    int count;
    cin >> rows >> columns >> count;
    for (int rabbit = 0; rabbit < count; rabbit++) {
        int id, length;
        cin >> id >> length;
        jumpLength[id] = length;
        ownPoints[id] = 0;
        waiting.push({id, 1, 1, 0});
    }
}

// Returns the row or column after these steps, turning round at the edges.
// The positions repeat every 2 * (size - 1) steps. In the second half of that period the rabbit is on its way back.
int walk(int start, int steps, int size) {
    int period = 2 * (size - 1);
    // In C++, % of a negative number can be negative, so one period is added to the remainder.
    int place = ((start - 1 + steps) % period + period) % period;
    return min(place, period - place) + 1;
}

Rabbit afterJump(Rabbit rabbit) {
    int steps = jumpLength[rabbit.id];
    rabbit.jumps++;
    // Find the better vertical jump (larger row) and the better sideways jump (larger column), then compare them.
    Rabbit upOrDown = rabbit;
    upOrDown.row = max(walk(rabbit.row, -steps, rows), walk(rabbit.row, steps, rows));
    Rabbit sideways = rabbit;
    sideways.column = max(walk(rabbit.column, -steps, columns), walk(rabbit.column, steps, columns));
    return upOrDown.standing() > sideways.standing() ? upOrDown : sideways;
}

void race(int turns, int bonus) {
    // A rabbit that jumps again overwrites its entry, since only its last cell counts for the bonus.
    unordered_map<int, Rabbit> jumpers;
    for (int turn = 0; turn < turns; turn++) {
        Rabbit rabbit = afterJump(waiting.top());
        waiting.pop();
        waiting.push(rabbit);
        jumpers[rabbit.id] = rabbit;
        sharedPoints += rabbit.row + rabbit.column;
        ownPoints[rabbit.id] -= rabbit.row + rabbit.column;
    }
    // The search starts from a dummy rabbit on (0, 0), which loses to every real rabbit.
    Rabbit winner = {0, 0, 0, 0};
    for (const auto& entry : jumpers) {
        if (entry.second.standing() > winner.standing()) {
            winner = entry.second;
        }
    }
    ownPoints[winner.id] += bonus;
}

void lengthenJump(int id, int factor) {
    jumpLength[id] *= factor;
}

long long highestScore() {
    long long best = 0;
    for (const auto& entry : ownPoints) {
        best = max(best, sharedPoints + entry.second);
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int commands;
    cin >> commands;
    for (int done = 0; done < commands; done++) {
        int code;
        cin >> code;
        if (code == 100) {
            readRabbits();
        } else if (code == 200) {
            int turns, bonus;
            cin >> turns >> bonus;
            race(turns, bonus);
        } else if (code == 300) {
            int id, factor;
            cin >> id >> factor;
            lengthenJump(id, factor);
        } else {
            cout << highestScore() << '\n';
        }
    }
    return 0;
}
