// Calls this library and `other_library.rs` from one program.

#include "queens.h"

uint64_t other_divide(uint64_t dividend, uint64_t divisor);

int main(void) {
    uint64_t total = 0;
    return !(queens_count(8, &total) == QUEENS_OK && other_divide(total, 4) == 23);
}
