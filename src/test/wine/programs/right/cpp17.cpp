#include <algorithm>
#include <iostream>
#include <utility>
std::pair<int, int> jobs[15];
int best[16];

int main() {
    int n;
    std::cin >> n;
    for (int i = 0; i < n; i++) std::cin >> jobs[i].first >> jobs[i].second;
    for (int i = n - 1; i >= 0; i--) {
        auto [days, pay] = jobs[i];
        best[i] = std::max(best[i + 1], i + days <= n ? pay + best[i + days] : 0);
    }
    std::cout << best[0];
}
