/* Preloaded into the bot, this shifts its wall clock by the seconds that a test writes to a file. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static const volatile int64_t *shift;

__attribute__((constructor)) static void map_shift(void) {
    shift = mmap(NULL, sizeof *shift, PROT_READ, MAP_SHARED, open("clock-shift", O_RDONLY), 0);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int failed = (int)syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_REALTIME && shift) {
        time->tv_sec += *shift;
    }
    return failed;
}
