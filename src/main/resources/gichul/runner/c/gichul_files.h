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

static inline const char *gichul_nowhere(int line) {
    gichul_output(line);
#ifdef _WIN32
    return "NUL";
#else
    return "/dev/null";
#endif
}

/* string.h is not included, since its names, such as index, could clash with the program's. */
static inline int gichul_starts_with(const char *text, const char *start) {
    while (*start && *text == *start) text++, start++;
    return !*start;
}

/* Returns the name in the run's folder for a file that the program writes. It is never input.txt, the case's input. */
static inline const char *gichul_own_name(const char *path) {
    const char *name = path;
    if (!path) return "output.txt";
    if (gichul_starts_with(path, "/dev/")) return path;
    for (; *path; path++) {
        if (*path == '/' || *path == '\\') name = path + 1;
    }
    return gichul_starts_with(name, "input.txt") ? "written-input.txt" : name;
}

static inline const char *gichul_written(int line, const char *path) {
    if (!path || !gichul_starts_with(path, "/dev/")) gichul_output(line);
    return gichul_own_name(path);
}

/* A file that the program has written is read back. Any other file is replaced by the case's input. */
static inline const char *gichul_read(int line, const char *path) {
    FILE *own = path ? fopen(gichul_own_name(path), "r") : NULL;
    if (!own) return gichul_input(line);
    fclose(own);
    return gichul_own_name(path);
}

#ifdef __cplusplus
/* On Windows the name of a filesystem::path is wide. */
static inline const char *gichul_written(int line, const wchar_t *) { return gichul_written(line, "output.txt"); }
static inline const char *gichul_read(int line, const wchar_t *) { return gichul_input(line); }

template <class Path> auto gichul_written(int line, const Path &path) -> decltype(gichul_written(line, path.c_str())) {
    return gichul_written(line, path.c_str());
}

template <class Path> auto gichul_read(int line, const Path &path) -> decltype(gichul_read(line, path.c_str())) {
    return gichul_read(line, path.c_str());
}
#endif
