/* Included before a profiled build, whose statements each note their line. Profiler.java describes the method. */
#ifdef __cplusplus
extern "C"
#endif
volatile unsigned short *gichul_shared_line(volatile unsigned short *otherwise);

/* The line is a short because few programs use that type. The compiler then knows that a mark changes no variable. */
typedef unsigned short gichul_number;
static volatile gichul_number gichul_unshared_line, *gichul_line = &gichul_unshared_line;

#define GICHUL_START gichul_line = gichul_shared_line(gichul_line);
#define GICHUL_AT(line) *gichul_line = line

/* When a function returns, its caller's line is restored. Visual Studio's C has no way to do that. */
#if defined __cplusplus
struct gichul_call {
    gichul_number caller;
    gichul_call() : caller(*gichul_line) {}
    ~gichul_call() { *gichul_line = caller; }
};
#define GICHUL_ENTER gichul_call gichul_this_call;
#elif defined __GNUC__ || defined __clang__
static inline void gichul_return(const gichul_number *caller) { *gichul_line = *caller; }
#define GICHUL_ENTER gichul_number gichul_caller __attribute__((cleanup(gichul_return))) = *gichul_line;
#else
#define GICHUL_ENTER
#endif
