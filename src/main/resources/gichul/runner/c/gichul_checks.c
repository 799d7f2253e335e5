/*
 * Reports what GCC's -fsanitize checks find, where GCC comes without the library that does so, as MinGW does. GCC fixes
 * the names and the structures. The wording is the library's, since SanitizerReport reads both.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

struct gichul_type {
    uint16_t kind, width_and_sign;
    char name[];
};

/* Every check starts with its place in the source. Only the check of an index has index_type. */
struct gichul_check {
    const char *file;
    uint32_t line, column;
    const struct gichul_type *type, *index_type;
};

/* A value that is wider than a pointer arrives by its address. */
static long long number(const struct gichul_type *type, uintptr_t value) {
    unsigned bits = 1u << (type->width_and_sign >> 1);
    if (bits > 8 * sizeof value) return *(const long long *)value;
    return type->width_and_sign & 1 ? (long long)((uint64_t)value << (64 - bits)) >> (64 - bits) : (long long)value;
}

static void begin(const struct gichul_check *check) {
    fprintf(stderr, "\n%s:%u:%u: runtime error: ", check->file, (unsigned)check->line, (unsigned)check->column);
}

static void stop(const char *last_words) {
    fprintf(stderr, "%s\n", last_words);
    exit(EXIT_FAILURE);
}

/* The program goes on, as it does unchecked, so only the first overflow is told. */
static void overflow(const struct gichul_check *check, uintptr_t left, char sign, uintptr_t right) {
    static int told;
    if (told) return;
    told = 1;
    begin(check);
    fprintf(stderr, "signed integer overflow: %lld %c %lld cannot be represented in type %s\n", number(check->type, left),
            sign, number(check->type, right), check->type->name);
}

void __ubsan_handle_add_overflow(void *check, void *left, void *right) {
    overflow((struct gichul_check *)check, (uintptr_t)left, '+', (uintptr_t)right);
}

void __ubsan_handle_sub_overflow(void *check, void *left, void *right) {
    overflow((struct gichul_check *)check, (uintptr_t)left, '-', (uintptr_t)right);
}

void __ubsan_handle_mul_overflow(void *check, void *left, void *right) {
    overflow((struct gichul_check *)check, (uintptr_t)left, '*', (uintptr_t)right);
}

void __ubsan_handle_negate_overflow(void *check, void *value) {
    begin((struct gichul_check *)check);
    (void)value;
    stop("the negation of the smallest integer");
}

void __ubsan_handle_divrem_overflow(void *check, void *left, void *right) {
    begin((struct gichul_check *)check);
    (void)left;
    stop(number(((struct gichul_check *)check)->type, (uintptr_t)right) ? "the smallest integer over -1" : "division by zero");
}

void __ubsan_handle_out_of_bounds(void *data, void *index) {
    const struct gichul_check *check = (struct gichul_check *)data;
    begin(check);
    fprintf(stderr, "index %lld out of bounds for type ", number(check->index_type, (uintptr_t)index));
    stop(check->type->name);
}

void __ubsan_handle_missing_return(void *check) {
    begin((struct gichul_check *)check);
    stop("execution reached the end of a value-returning function without returning a value");
}

#ifdef __cplusplus
}
#endif
