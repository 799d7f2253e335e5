/* Included before a trial build, which calls gichul_at before each statement. TrialBuild.java describes its file and its marks. */
#include <stdio.h>

/* stdlib.h is not included, since names such as div could clash with the program's. Clang has no built-in _Exit. */
#ifdef __clang__
#define GICHUL_TEXT(word) #word
#define GICHUL_EXIT_SYMBOL(prefix) GICHUL_TEXT(prefix) "_Exit"
void gichul_exit(int status) __asm__(GICHUL_EXIT_SYMBOL(__USER_LABEL_PREFIX__));
#else
#define gichul_exit __builtin__Exit
#endif

enum { GICHUL_LINES = 1 << 16 };

static int gichul_edit = -1, gichul_surveying;
static long long gichul_fuel, gichul_burnt;
static char gichul_seen[GICHUL_LINES];

/* A checked trial build ends at its first report. Nobody reads that, and looking up its lines would take most of the run. */
#ifdef GICHUL_SANITIZED
#ifdef __cplusplus
extern "C" {
#endif
const char *__asan_default_options(void) { return "symbolize=0"; }
const char *__ubsan_default_options(void) { return "symbolize=0:halt_on_error=1"; }
#ifdef __cplusplus
}
#endif
#endif

static void gichul_mark(char kind, long long number) {
    printf("\1%c%lld\2", kind, number);
    fflush(stdout);
}

static void gichul_survey(int line) {
    if ((gichul_burnt & (gichul_burnt - 1)) == 0) gichul_mark('B', gichul_burnt);
    if (gichul_burnt == gichul_fuel / 2) {
        gichul_mark('H', 0);
        __builtin_memset(gichul_seen, 0, sizeof gichul_seen);
    }
    if (!gichul_seen[line % GICHUL_LINES]) {
        gichul_seen[line % GICHUL_LINES] = 1;
        gichul_mark('L', line);
    }
}

/* The first call may come from a global's initial value, before main. */
static int gichul_at(int line) {
    if (gichul_edit < 0) {
        FILE *trial = fopen(".trial", "r");
        if (!trial || fscanf(trial, "%d %d %lld", &gichul_edit, &gichul_surveying, &gichul_fuel) != 3) gichul_exit(1);
        fclose(trial);
    }
    if (++gichul_burnt > gichul_fuel) {
        gichul_mark('X', 0);
        gichul_exit(1);
    }
    if (gichul_surveying) gichul_survey(line);
    return gichul_edit;
}
