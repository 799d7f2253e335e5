/* Stands in for the header of macOS on Linux, with the 24 MHz clock of Apple's processors. */
#include <stdint.h>

typedef struct {
    uint32_t numer, denom;
} mach_timebase_info_data_t;

static int mach_timebase_info(mach_timebase_info_data_t *tick) {
    *tick = (mach_timebase_info_data_t){125, 3};
    return 0;
}
