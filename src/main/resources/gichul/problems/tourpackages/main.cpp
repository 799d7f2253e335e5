#include <iostream>
#include <queue>
#include <unordered_map>
#include <vector>

using namespace std;

const int NO_ROUTE = 1000000000;

// A Way is either one road to a city, or a whole route from the start to that city.
struct Way {
    int city;
    int length;

    // A priority_queue gives its greatest element first. The comparison is reversed to get the shortest way first.
    bool operator<(const Way& other) const {
        return length > other.length;
    }
};

struct Package {
    int revenue;
    int destination;
};

struct Offer {
    int profit;
    int id;

    bool operator<(const Offer& other) const {
        if (profit != other.profit) {
            return profit < other.profit;
        }
        return id > other.id;
    }
};

vector<vector<Way>> roadsFrom;
vector<int> costTo;
unordered_map<int, Package> listed;
priority_queue<Offer> sellable;

void readMap() {
    int cities, roads;
    cin >> cities >> roads;
    roadsFrom.resize(cities);
    for (int road = 0; road < roads; road++) {
        int one, other, length;
        cin >> one >> other >> length;
        roadsFrom[one].push_back({other, length});
        roadsFrom[other].push_back({one, length});
    }
}

void dijkstra(int start) {
    costTo.assign(roadsFrom.size(), NO_ROUTE);
    costTo[start] = 0;
    priority_queue<Way> routes;
    routes.push({start, 0});
    while (!routes.empty()) {
        Way route = routes.top();
        routes.pop();
        // Skip an old heap entry: a shorter route to this city has been found since it was added.
        if (route.length > costTo[route.city]) {
            continue;
        }
        for (const Way& road : roadsFrom[route.city]) {
            int length = route.length + road.length;
            if (length < costTo[road.city]) {
                costTo[road.city] = length;
                routes.push({road.city, length});
            }
        }
    }
}

// A package that cannot be sold stays listed, and is offered again when the start moves.
void offer(int id, const Package& package) {
    int profit = package.revenue - costTo[package.destination];
    if (profit >= 0) {
        sellable.push({profit, id});
    }
}

void listPackage(int id, const Package& package) {
    listed[id] = package;
    offer(id, package);
}

void cancel(int id) {
    listed.erase(id);
}

// A cancelled package is still in the heap, and is thrown away here.
int sell() {
    while (!sellable.empty()) {
        int id = sellable.top().id;
        sellable.pop();
        if (listed.count(id) > 0) {
            listed.erase(id);
            return id;
        }
    }
    return -1;
}

void startFrom(int city) {
    dijkstra(city);
    sellable = priority_queue<Offer>();
    for (const auto& entry : listed) {
        offer(entry.first, entry.second);
    }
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
            readMap();
            startFrom(0);
        } else if (code == 200) {
            int id, revenue, destination;
            cin >> id >> revenue >> destination;
            listPackage(id, {revenue, destination});
        } else if (code == 300) {
            int id;
            cin >> id;
            cancel(id);
        } else if (code == 400) {
            cout << sell() << '\n';
        } else {
            int city;
            cin >> city;
            startFrom(city);
        }
    }
    return 0;
}
