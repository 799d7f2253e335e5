#include <cstdio>
#include <vector>
int main() {
    std::vector<char> visited(900 << 20, 1);
    int n;
    scanf("%d", &n);
    printf("%d", visited[n]);
}
