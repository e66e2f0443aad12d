/* On a real graphics card, drawing costs the processor next to nothing. Preloaded by card.py, this
 * stops the clocks of processor time, so that an unmodified game finds the same of an emulated one.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>
#include <sys/times.h>
#include <time.h>

static int (*real_clock_gettime)(clockid_t, struct timespec *);
static clock_t (*real_times)(struct tms *);

/* Python on Linux asks this. */
int clock_gettime(clockid_t clock, struct timespec *now) {
    if (!real_clock_gettime) real_clock_gettime = dlsym(RTLD_NEXT, "clock_gettime");
    int result = real_clock_gettime(clock, now);
    if (clock == CLOCK_PROCESS_CPUTIME_ID) memset(now, 0, sizeof *now);
    return result;
}

/* Wine asks this. */
clock_t times(struct tms *used) {
    if (!real_times) real_times = dlsym(RTLD_NEXT, "times");
    clock_t result = real_times(used);
    memset(used, 0, sizeof *used);
    return result;
}
