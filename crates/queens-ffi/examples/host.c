// Prints the number of solutions of a size, and the first one with a queen in the second column of
// the top row.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "queens.h"

int main(int argc, char **argv) {
    char *end = NULL;
    size_t size = argc == 2 ? strtoul(argv[1], &end, 10) : 0;
    queens_board board;
    if (end == NULL || *end != '\0' || queens_board_init(&board, size) != QUEENS_OK ||
        queens_board_place(&board, 0, 1) != QUEENS_OK) {
        fprintf(stderr, "usage: host SIZE, from 2 to %d\n", QUEENS_MAX_SIZE);
        return 2;
    }

    uint64_t total;
    if (queens_table_total(size, &total) == QUEENS_OK) {
        printf("%" PRIu64 " solutions\n", total);
    }

    queens_search search;
    uint8_t columns[QUEENS_MAX_SIZE];
    queens_status status = queens_search_init(&search, &board);
    while (status == QUEENS_OK || status == QUEENS_PAUSED) {
        status = queens_search_advance(&search, 1000000, columns, sizeof columns);
    }
    if (status != QUEENS_FOUND) {
        fputs("no solution has that queen\n", stderr);
        return 1;
    }
    for (size_t row = 0; row < size; row++) {
        printf("%d%c", columns[row] + 1, row + 1 < size ? ' ' : '\n');
    }
    return queens_board_check(&board, columns, size) == QUEENS_OK ? 0 : 1;
}
