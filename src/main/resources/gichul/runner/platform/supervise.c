/*
 * Runs one program within limits, measures it, and leaves none of its processes behind.
 *
 *     supervise [OPTION VALUE]... CPU_MS IDLE_MS MEMORY_KB STACK_KB FILE_BYTES COMMAND...
 *
 * The options confine the program, and confine.h describes them.
 * The program gets this process's standard input and output. Standard error carries one line,
 * "ENDING CODE CPU_MS IDLE_MS PEAK_KB", and then the start and the end of the program's own standard error.
 *
 * Java cannot do this itself: it learns nothing about a process that has ended, and never sees an orphan.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include "confine.h"
#elif defined __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#endif

enum { TICK_MS = 20, KEPT_BYTES = 16384 };

static char head[KEPT_BYTES], tail[KEPT_BYTES];
static long long error_bytes;
static int wake[2];
static volatile sig_atomic_t told_to_stop;

static long long millis(clockid_t clock) {
    struct timespec now;
    return clock_gettime(clock, &now) ? 0 : now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

/* The same rule as ResourceLimits.isExceededBy. */
static long long paging_credit(long long kilobytes) {
    long long credit = (kilobytes / 1024 - 64) * 4;
    return credit < 0 ? 0 : credit > 2000 ? 2000 : credit;
}

static void on_signal(int number) {
    int saved = errno;
    told_to_stop |= number != SIGCHLD;
    (void)!write(wake[1], "", 1);
    errno = saved;
}

static void private_pipe(int ends[2]) {
    if (pipe(ends)) exit(EXIT_FAILURE);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void limit(int resource, rlim_t value) {
    struct rlimit limits;
    getrlimit(resource, &limits);
    limits.rlim_cur = value < limits.rlim_max ? value : limits.rlim_max;
    setrlimit(resource, &limits);
}

/* Standard error is read as it comes, so that printing a lot to it neither blocks nor fails a program. */
static ssize_t keep_errors(int from) {
    static char chunk[65536];
    ssize_t count = read(from, chunk, sizeof chunk);
    for (ssize_t i = 0; i < count; i++, error_bytes++) {
        (error_bytes < KEPT_BYTES ? head : tail)[error_bytes % KEPT_BYTES] = chunk[i];
    }
    return count;
}

static void print_errors(void) {
    fwrite(head, 1, error_bytes < KEPT_BYTES ? error_bytes : KEPT_BYTES, stderr);
    if (error_bytes >= 2 * KEPT_BYTES) {
        fputs(error_bytes > 2 * KEPT_BYTES ? "\n...\n" : "", stderr);
        fwrite(tail + error_bytes % KEPT_BYTES, 1, KEPT_BYTES - error_bytes % KEPT_BYTES, stderr);
    }
    if (error_bytes > KEPT_BYTES) fwrite(tail, 1, error_bytes % KEPT_BYTES, stderr);
}

/* What a process and all that it started are doing. A compiler does its work in children, and only waits itself. */
struct load {
    long long cpu_ms, kilobytes;
    int busy_threads; /* A thread that waits for a core counts, so load never makes a program look asleep. */
};

#ifdef __linux__
/* Calls `visit` with the id, state and parent of each process or thread in a folder of /proc, and adds up. */
static int each_process(const char *folder, int (*visit)(pid_t, char, pid_t)) {
    int sum = 0;
    DIR *entries = opendir(folder);
    for (struct dirent *entry; entries && (entry = readdir(entries));) {
        char text[512], state, *name_end;
        int parent;
        if (atoi(entry->d_name) <= 0) continue;
        snprintf(text, sizeof text, "%s/%s/stat", folder, entry->d_name);
        FILE *file = fopen(text, "r");
        if (!file) continue;
        text[fread(text, 1, sizeof text - 1, file)] = 0;
        fclose(file);
        if ((name_end = strrchr(text, ')')) && sscanf(name_end, ") %c %d", &state, &parent) == 2) {
            sum += visit(atoi(entry->d_name), state, parent);
        }
    }
    if (entries) closedir(entries);
    return sum;
}

static int is_busy(pid_t id, char state, pid_t parent) {
    (void)id, (void)parent;
    return state == 'R' || state == 'D';
}

static int kill_if_ours(pid_t id, char state, pid_t parent) {
    (void)state;
    return parent == getpid() && kill(id, SIGKILL) == 0;
}

static void add_load(pid_t process, struct load *load) {
    char path[64], text[512], *name_end;
    long long children_user, children_system, pages;
    clockid_t clock;
    snprintf(path, sizeof path, "/proc/%d/stat", process);
    FILE *file = fopen(path, "r");
    if (!file) return;
    text[fread(text, 1, sizeof text - 1, file)] = 0;
    fclose(file);
    if ((name_end = strrchr(text, ')'))
            && sscanf(name_end, ") %*c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %*s %*s %*s %*s %*s %*s %lld",
                    &children_user, &children_system, &pages) == 3) {
        load->cpu_ms += (children_user + children_system) * 1000 / sysconf(_SC_CLK_TCK);
        load->kilobytes += pages * sysconf(_SC_PAGESIZE) / 1024;
    }
    load->cpu_ms += clock_getcpuclockid(process, &clock) ? 0 : millis(clock);
    snprintf(path, sizeof path, "/proc/%d/task", process);
    load->busy_threads += each_process(path, is_busy);
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", process, process);
    if ((file = fopen(path, "r"))) {
        for (int child; fscanf(file, "%d", &child) == 1;) add_load(child, load);
        fclose(file);
    }
}

/* Orphans are handed to this process, even those that left the group with setsid. */
static void adopt_orphans(void) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

static void kill_orphans(void) {
    while (waitpid(-1, NULL, WNOHANG) >= 0 && each_process("/proc", kill_if_ours)) waitpid(-1, NULL, 0);
}

enum { RSS_UNITS_PER_KB = 1 };
#elif defined __APPLE__
/* The times are in ticks of the Mach clock, which are nanoseconds on Intel but not on Apple's own processors. */
static void add_load(pid_t process, struct load *load) {
    struct proc_taskinfo task;
    mach_timebase_info_data_t tick = {1, 1};
    pid_t children[16] = {0};
    if (proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) != (int)sizeof task) return;
    mach_timebase_info(&tick);
    load->cpu_ms += (task.pti_total_user + task.pti_total_system) * tick.numer / tick.denom / 1000000;
    load->kilobytes += task.pti_resident_size / 1024;
    load->busy_threads += task.pti_numrunning;
    proc_listchildpids(process, children, sizeof children);
    for (size_t i = 0; i < sizeof children / sizeof *children && children[i]; i++) add_load(children[i], load);
}

/* Here sandbox-exec confines this process too, and no options are given. */
static int confine(char **option, char **end) { return option != end; }

/* macOS cannot hand orphans over, so only the program's own process group is ended. */
static void adopt_orphans(void) {}
static void kill_orphans(void) {}

enum { RSS_UNITS_PER_KB = 1024 };
#else
#error "Other systems get the supervisor that is written in Java."
#endif

static long long cpu_of(const struct rusage *usage) {
    return (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000LL
            + (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1000;
}

#include "repeat.h"

int main(int count, char **arguments) {
    if (count == 4 && !strcmp(arguments[1], "repeat")) return repeat(atoll(arguments[2]), arguments + 3);
    char **options = arguments + 1;
    for (; count > 2 && arguments[1][0] == '-'; count -= 2) arguments += 2;
    if (count < 7) return EXIT_FAILURE;
    long long cpu_limit = atoll(arguments[1]), idle_limit = atoll(arguments[2]), memory_limit = atoll(arguments[3]);
    pid_t judge = getppid();
    int errors[2], exec_failure[2];

    setsid(); /* Ctrl-C goes to gichul alone, which then stops this in good order. */
    adopt_orphans();
    private_pipe(wake);
    private_pipe(errors);
    private_pipe(exec_failure);
    fcntl(wake[1], F_SETFL, O_NONBLOCK);
    fcntl(errors[0], F_SETFL, O_NONBLOCK);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGCHLD, &action, NULL);
    sigaction(SIGTERM, &action, NULL);

    pid_t child = fork();
    if (child == 0) {
        setsid();
        dup2(errors[1], STDERR_FILENO);
        limit(RLIMIT_CORE, 0);
        /* Needed only if the supervisor is killed. It is generous, since the kernel overcounts under load. */
        limit(RLIMIT_CPU, cpu_limit / 250 + 10);
        limit(RLIMIT_STACK, atoll(arguments[4]) * 1024);
        limit(RLIMIT_FSIZE, atoll(arguments[5]));
        if (options == arguments + 1 || !confine(options, arguments + 1)) execv(arguments[6], arguments + 6);
        (void)!write(exec_failure[1], &errno, sizeof errno);
        _exit(EXIT_FAILURE);
    }
    int failure = errno;
    close(errors[1]);
    close(exec_failure[1]);
    if (child < 0 || read(exec_failure[0], &failure, sizeof failure) > 0) {
        fprintf(stderr, "%s: %s\n", arguments[6], strerror(failure));
        return EXIT_FAILURE;
    }

    const char *ending = NULL;
    int status = 0;
    struct rusage usage;
    long long checked_at = millis(CLOCK_MONOTONIC), idle = 0, peak = 0, used = 0;
    struct pollfd events[] = {{.fd = wake[0], .events = POLLIN}, {.fd = errors[0], .events = POLLIN}};
    while (wait4(child, &status, ending ? 0 : WNOHANG, &usage) != child) {
        char drained[64];
        if (poll(events, 2, TICK_MS) > 0) {
            if (events[0].revents) (void)!read(wake[0], drained, sizeof drained);
            if (events[1].revents && keep_errors(errors[0]) == 0) events[1].fd = -1;
        }
        long long elapsed = millis(CLOCK_MONOTONIC) - checked_at;
        if (elapsed >= TICK_MS) {
            checked_at += elapsed;
            struct load load = {0};
            add_load(child, &load);
            /* A long gap means that the whole machine stood still, as when a laptop's lid is shut. */
            idle += load.busy_threads ? 0 : elapsed < 10 * TICK_MS ? elapsed : 10 * TICK_MS;
            if (load.kilobytes > peak) peak = load.kilobytes; /* A program that is exiting shows no memory any more. */
            if (load.cpu_ms > used) used = load.cpu_ms;
            long long cpu = used - paging_credit(peak);
            if (cpu > cpu_limit) ending = "OUT_OF_TIME";
            else if (cpu + idle > cpu_limit + idle_limit) ending = "ASLEEP";
            else if (load.kilobytes > memory_limit) ending = "OUT_OF_MEMORY";
        }
        if (told_to_stop || getppid() != judge) ending = "STOPPED";
        if (ending) kill(child, SIGKILL);
    }
    kill(-child, SIGKILL);
    kill_orphans();
    for (int reads = 0; reads < 16 && keep_errors(errors[0]) > 0; reads++) {}

    long long cpu = cpu_of(&usage);
    if (ending && used > cpu) cpu = used; /* Children that were killed with it are not in its own figure. */
    fprintf(stderr, "%s %d %lld %lld %ld\n", ending ? ending : WIFSIGNALED(status) ? "SIGNALLED" : "EXITED",
            WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), cpu, idle, usage.ru_maxrss / RSS_UNITS_PER_KB);
    print_errors();
    return EXIT_SUCCESS;
}
