int main() {
    volatile int day = 1;
    while (day > 0) day = day % 7 + 1;
}
