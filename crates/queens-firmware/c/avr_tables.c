// Reads exported tables on an ATmega328P, whose 2 KiB of RAM could not hold them.

#include <string.h>

// Only to show that the exports' names do not clash with its own.
#include "../../queens-ffi/include/queens.h"

// The exports, and the DIGEST of each size's solutions.
#include "tables.h"

// A sum of one hash for each solution, so that their order does not matter.
static uint32_t digest(int (*get)(uint32_t, uint8_t *), int size) {
    uint8_t columns[16];
    uint32_t sum = 0;
    for (uint32_t index = 0; get(index, columns); index++) {
        uint32_t hash = 0;
        for (int row = 0; row < size; row++) {
            hash = (hash * 33) ^ columns[row];
        }
        sum += hash;
    }
    return sum;
}

static int tables_are_right(void) {
    uint64_t total = 0, unique = 0;
#ifdef QUEENS_PROGMEM
    int plain = digest(queens_solutions_9_get, 9) == DIGEST_9;
#else
    // A program that was written for an array in RAM still gets one.
    const uint8_t last[6] = {4, 2, 0, 5, 3, 1}, *volatile entry = queens_solutions_6[3];
    int plain = memcmp(entry, last, 6) == 0 && digest(queens_solutions_6_get, 6) == DIGEST_6;
#endif
    return plain && digest(queens_packed_7_get, 7) == DIGEST_7 &&
           digest(queens_packed_12_get, 12) == DIGEST_12 && queens_total_get(27, &total) &&
           total == 234907967154122528ull && queens_unique_get(8, &unique) && unique == 12;
}

int main(void) {
    return !tables_are_right();
}
