/* Included before a program that opens files. Each function also tells gichul that it was reached, and from where. */
#include <stdio.h>

static inline const char *gichul_input(int line) {
    fprintf(stderr, "[gichul:reads-file:%d]\n", line);
    return "input.txt";
}

static inline FILE *gichul_output(int line) {
    fprintf(stderr, "[gichul:writes-file:%d]\n", line);
    return stdout;
}
