#include <algorithm>
#include <deque>
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, column;
};

struct Team {
    deque<Cell> track;  // The head comes first, then the other people, and then the free cells.
    int people = 0;
};

const int HEAD = 1, MIDDLE = 2, TAIL = 3;
// The order is right, up, left, down. The ball flies in each of these directions for n rounds.
const int DR[4] = {0, -1, 0, 1};
const int DC[4] = {1, 0, -1, 0};

int n;
Grid board;
vector<Team> teams;

bool inside(int row, int column) {
    return 0 <= row && row < n && 0 <= column && column < n;
}

// Each cell is wiped from the board as it joins the track, so that none is taken twice.
void followTrack(int row, int column, Team& team) {
    int code = board[row][column];
    board[row][column] = 0;
    team.track.push_back({row, column});
    if (code == TAIL) team.people = (int)team.track.size();
    for (int way = 0; way < 4; way++) {
        int r = row + DR[way], c = column + DC[way];
        if (!inside(r, c) || board[r][c] == 0) continue;
        // The head's other neighbour is the tail or a free cell, so the first step must go to a middle person.
        if (code != HEAD || board[r][c] == MIDDLE) followTrack(r, c, team);
    }
}

void moveTeam(Team& team) {
    // The last cell in the list is the one in front of the head. Moving it to the front moves the whole team one step.
    team.track.push_front(team.track.back());
    team.track.pop_back();
}

void reverseTeam(Team& team) {
    // The free cells are reversed too, so that the list still follows the track from the new head.
    reverse(team.track.begin(), team.track.begin() + team.people);
    reverse(team.track.begin() + team.people, team.track.end());
}

// Returns the points of this throw. edge (0 to 3) is the side that the ball comes from: left, below, right or above.
// offset says which of that side's n lines it flies along.
int throwBall(int edge, int offset) {
    const Cell starts[4] = {{offset, 0}, {n - 1, offset}, {n - 1 - offset, n - 1}, {0, n - 1 - offset}};
    for (int step = 0; step < n; step++) {
        int row = starts[edge].row + DR[edge] * step, column = starts[edge].column + DC[edge] * step;
        for (Team& team : teams) {
            for (int i = 0; i < team.people; i++) {
                if (team.track[i].row == row && team.track[i].column == column) {
                    reverseTeam(team);
                    return (i + 1) * (i + 1);
                }
            }
        }
    }
    return 0;
}

int main() {
    int teamCount, rounds;
    cin >> n >> teamCount >> rounds;
    board = Grid(n, vector<int>(n));
    for (vector<int>& line : board) {
        for (int& value : line) cin >> value;
    }
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (board[row][column] != HEAD) continue;
            teams.push_back(Team());
            followTrack(row, column, teams.back());
        }
    }
    int score = 0;
    for (int played = 0; played < rounds; played++) {
        for (Team& team : teams) moveTeam(team);
        score += throwBall(played / n % 4, played % n);
    }
    cout << score << '\n';
}
