// An application that relies on its C library, to show what a call of `queens_count` does to it.

#include <math.h>
#include <stdio.h>
#include <string.h>

#ifndef ALONE
#include "queens.h"
#endif

// These are volatile so that the compiler leaves the calls in.
static volatile double square = 16;
static volatile float angle = 0;
static volatile size_t length = 6;

int main(void) {
    char text[8];
    memcpy(text, "roots", length);
    int sum = (int)sqrt(square) + (int)sinf(angle);
    printf("%s %d\n", text, sum);
#ifndef ALONE
    uint64_t total;
    if (queens_count(length, &total) != QUEENS_OK || total != 4) {
        return 1;
    }
#endif
    return sum != 4;
}
