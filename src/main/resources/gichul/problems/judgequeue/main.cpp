#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;

const int NONE = -1;

struct Task {
    int priority;
    int requestTime;
    string url;

    // A priority_queue gives its greatest element first.
    // The comparisons are reversed to get the smallest priority first, and on a tie the earliest request.
    bool operator<(const Task& other) const {
        if (priority != other.priority) {
            return priority > other.priority;
        }
        return requestTime > other.requestTime;
    }
};

struct Domain {
    priority_queue<Task> tasks;
    bool beingJudged = false;
    int startTime = 0;
    int freeFrom = 0;
};

vector<Domain> domains;
unordered_map<string, int> domainByName;
unordered_set<string> waitingUrls;
priority_queue<int, vector<int>, greater<int>> idleJudges;
vector<int> domainOfJudge;

void request(int time, int priority, const string& url) {
    if (waitingUrls.count(url) > 0) {
        return;
    }
    waitingUrls.insert(url);
    string name = url.substr(0, url.find('/'));
    if (domainByName.count(name) == 0) {
        domainByName[name] = domains.size();
        domains.push_back(Domain());
    }
    domains[domainByName[name]].tasks.push({priority, time, url});
}

void setUp(int judges, const string& url) {
    domainOfJudge.assign(judges + 1, NONE);
    for (int judge = 1; judge <= judges; judge++) {
        idleJudges.push(judge);
    }
    request(0, 1, url);
}

// All tasks of a domain are barred together, so it is enough to compare the best task of each free domain.
int bestDomain(int time) {
    int count = domains.size();
    int best = NONE;
    for (int index = 0; index < count; index++) {
        const Domain& domain = domains[index];
        if (domain.tasks.empty() || domain.beingJudged || time < domain.freeFrom) {
            continue;
        }
        if (best == NONE || domains[best].tasks.top() < domain.tasks.top()) {
            best = index;
        }
    }
    return best;
}

void tryToStart(int time) {
    int best = bestDomain(time);
    if (best == NONE || idleJudges.empty()) {
        return;
    }
    Domain& domain = domains[best];
    waitingUrls.erase(domain.tasks.top().url);
    domain.tasks.pop();
    domain.beingJudged = true;
    domain.startTime = time;
    domainOfJudge[idleJudges.top()] = best;
    idleJudges.pop();
}

void finish(int time, int judge) {
    if (domainOfJudge[judge] == NONE) {
        return;
    }
    Domain& domain = domains[domainOfJudge[judge]];
    domain.beingJudged = false;
    domain.freeFrom = domain.startTime + 3 * (time - domain.startTime);
    domainOfJudge[judge] = NONE;
    idleJudges.push(judge);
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
            int judges;
            string url;
            cin >> judges >> url;
            setUp(judges, url);
            continue;
        }
        int time;
        cin >> time;
        if (code == 200) {
            int priority;
            string url;
            cin >> priority >> url;
            request(time, priority, url);
        } else if (code == 300) {
            tryToStart(time);
        } else if (code == 400) {
            int judge;
            cin >> judge;
            finish(time, judge);
        } else {
            cout << waitingUrls.size() << '\n';
        }
    }
    return 0;
}
