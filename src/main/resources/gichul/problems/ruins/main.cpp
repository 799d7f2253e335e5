#include <iostream>
#include <queue>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int SIDE = 5, HOLE = 0;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

queue<int> spares;

// Returns a new board, with the block round this centre turned clockwise.
Grid rotated(Grid board, int row, int column, int quarters) {
    for (int i = 0; i < quarters; i++) {
        Grid before = board;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                board[row + across][column - down] = before[row + down][column + across];
            }
        }
    }
    return board;
}

// Takes the pieces of one group off the board, so that none is visited twice.
void liftGroup(Grid& board, int row, int column, vector<Cell>& group) {
    int piece = board[row][column];
    board[row][column] = HOLE;
    group.push_back({row, column});
    for (int way = 0; way < 4; way++) {
        int r = row + DR[way], c = column + DC[way];
        if (0 <= r && r < SIDE && 0 <= c && c < SIDE && board[r][c] == piece) liftGroup(board, r, c, group);
    }
}

// The board is passed by value, so only a copy is emptied.
vector<Cell> relicCells(Grid board) {
    vector<Cell> cells;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if (board[row][column] == HOLE) continue;
            vector<Cell> group;
            liftGroup(board, row, column, group);
            if (group.size() >= 3) cells.insert(cells.end(), group.begin(), group.end());
        }
    }
    return cells;
}

// The loops try a smaller angle first, then a smaller column, then a smaller row.
// Only a strictly better choice replaces the best, so the earlier choice wins a tie.
Grid afterBestRotation(const Grid& board) {
    Grid best;
    int most = -1;
    for (int quarters = 1; quarters <= 3; quarters++) {
        for (int column = 1; column <= 3; column++) {
            for (int row = 1; row <= 3; row++) {
                Grid turned = rotated(board, row, column, quarters);
                int worth = (int)relicCells(turned).size();
                if (worth > most) {
                    most = worth;
                    best = turned;
                }
            }
        }
    }
    return best;
}

void refill(Grid& board) {
    for (int column = 0; column < SIDE; column++) {
        for (int row = SIDE - 1; row >= 0; row--) {
            if (board[row][column] != HOLE) continue;
            board[row][column] = spares.front();
            spares.pop();
        }
    }
}

// Returns the turn's score.
int collectRelics(Grid& board) {
    int score = 0;
    while (true) {
        vector<Cell> cells = relicCells(board);
        if (cells.empty()) return score;
        score += (int)cells.size();
        for (Cell cell : cells) board[cell.row][cell.column] = HOLE;
        refill(board);
    }
}

int main() {
    int turns, spareCount;
    cin >> turns >> spareCount;
    Grid board(SIDE, vector<int>(SIDE));
    for (vector<int>& line : board) {
        for (int& value : line) cin >> value;
    }
    for (int i = 0; i < spareCount; i++) {
        int piece;
        cin >> piece;
        spares.push(piece);
    }
    for (int turn = 0; turn < turns; turn++) {
        board = afterBestRotation(board);
        int score = collectRelics(board);
        if (score == 0) break;
        cout << score << ' ';
    }
    cout << '\n';
}
