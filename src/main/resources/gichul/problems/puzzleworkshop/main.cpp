#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <utility>

using namespace std;

// Each of the four edges has 3 forms, so there are 3 * 3 * 3 * 3 shapes.
const int KINDS = 81;
const int STRAIGHT = 1;

// The sides are up, right, down and left, as in the input.
const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COLUMN_STEP[4] = {0, 1, 0, -1};

using Edges = array<int, 4>;

int boardSize;

// Most cells of a large board stay empty, so only the pieces are kept.
map<pair<int, int>, Edges> pieceAt;

// Holes and spares are counted by their kind, so a score need not look at the board.
long long holes[KINDS];
long long spares[KINDS];

Edges readEdges() {
    Edges edges = {};
    for (int& edge : edges) {
        cin >> edge;
    }
    return edges;
}

// Returns the shape's kind, a number that is the same for all four rotations of the shape.
// Each rotation is read as four digits in base 3, and the kind is the smallest of these numbers.
int kindOf(const Edges& edges) {
    int least = KINDS - 1;
    for (int first = 0; first < 4; first++) {
        int number = 0;
        for (int side = 0; side < 4; side++) {
            number = number * 3 + edges[(first + side) % 4];
        }
        least = min(least, number);
    }
    return least;
}

bool isInside(int row, int column) {
    return row >= 1 && row <= boardSize && column >= 1 && column <= boardSize;
}

// If the cell is a hole, adds change (1 or -1) to the count of the kind that fills it.
void countIfHole(int row, int column, int change) {
    if (!isInside(row, column) || pieceAt.count({row, column}) > 0) {
        return;
    }
    Edges needed = {};
    for (int side = 0; side < 4; side++) {
        int nextRow = row + ROW_STEP[side];
        int nextColumn = column + COLUMN_STEP[side];
        if (!isInside(nextRow, nextColumn)) {
            needed[side] = STRAIGHT;
        } else if (pieceAt.count({nextRow, nextColumn}) > 0) {
            int facingEdge = pieceAt[{nextRow, nextColumn}][(side + 2) % 4];
            needed[side] = 2 - facingEdge;
        } else {
            return;
        }
    }
    holes[kindOf(needed)] += change;
}

void countAround(int row, int column, int change) {
    countIfHole(row, column, change);
    for (int side = 0; side < 4; side++) {
        countIfHole(row + ROW_STEP[side], column + COLUMN_STEP[side], change);
    }
}

// Only this cell and its neighbours can become or stop being holes.
// So their holes are subtracted from the counts before the change, and added again after it.
void placePiece(int row, int column, const Edges& edges) {
    countAround(row, column, -1);
    pieceAt[{row, column}] = edges;
    countAround(row, column, 1);
}

void removePiece(int row, int column) {
    countAround(row, column, -1);
    pieceAt.erase({row, column});
    countAround(row, column, 1);
}

void addSpare(const Edges& edges) {
    spares[kindOf(edges)]++;
}

long long score() {
    long long pairs = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        pairs += holes[kind] * spares[kind];
    }
    return pairs;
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
            cin >> boardSize;
        } else if (code == 200) {
            int row, column;
            cin >> row >> column;
            placePiece(row, column, readEdges());
        } else if (code == 300) {
            int row, column;
            cin >> row >> column;
            removePiece(row, column);
        } else if (code == 400) {
            addSpare(readEdges());
        } else {
            cout << score() << '\n';
        }
    }
    return 0;
}
