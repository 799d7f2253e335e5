#include <bits/stdc++.h>

int main() {
    int n;
    scanf("%d", &n);
    assert(n > 15);
}
