// Measures the stack that the C library's calls take, and prints `name value` lines.

#include <stdio.h>

#include "queens.h"

#define WORDS 1024
#define PAINT 0xC0DEF00Du

static queens_board board;
static queens_search search;
static uint8_t columns[8];
static uint64_t total;

static int count(void) {
    return queens_count(8, &total) == QUEENS_OK && total == 92;
}

static int init(void) {
    return queens_board_init(&board, 8) == QUEENS_OK &&
           queens_search_init(&search, &board) == QUEENS_OK;
}

static int advance(void) {
    return queens_search_advance(&search, 1000, columns, sizeof columns) == QUEENS_FOUND;
}

// Paints the stack, runs `work`, and finds how deep the paint is gone.
__attribute__((noipa)) static int measure(const char *name, int (*work)(void)) {
    volatile uint32_t *top;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (int depth = 1; depth <= WORDS; depth++) {
        top[-depth] = PAINT;
    }
    int passed = work(), depth = WORDS;
    while (depth > 0 && top[-depth] == PAINT) {
        depth--;
    }
    printf("%s %d\n", name, 4 * depth);
    return passed;
}

int main(void) {
    return !(measure("c-count-stack", count) && measure("c-init-stack", init) &&
             measure("c-advance-stack", advance));
}
