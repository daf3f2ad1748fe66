// A project with no C library, which brings only the four functions that freestanding C must have.

#include "queens.h"

void *memmove(void *to, const void *from, size_t length) {
    for (size_t done = 0; done < length; done++) {
        size_t i = (uintptr_t)to < (uintptr_t)from ? done : length - 1 - done;
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

void *memcpy(void *to, const void *from, size_t length) {
    return memmove(to, from, length);
}

void *memset(void *to, int byte, size_t length) {
    while (length-- > 0) {
        ((char *)to)[length] = (char)byte;
    }
    return to;
}

int memcmp(const void *first, const void *second, size_t length) {
    int difference = 0;
    for (size_t i = 0; i < length && difference == 0; i++) {
        difference = ((const uint8_t *)first)[i] - ((const uint8_t *)second)[i];
    }
    return difference;
}

void _start(void) {
    static queens_board board;
    queens_board_init(&board, 8);
}
