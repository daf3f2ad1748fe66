// Completes a puzzle from a main loop, a slice at a time.

#include <stdio.h>

#include "queens.h"

#define SIZE 8

static queens_board board;
static queens_search search;

int main(void) {
    // Queens on b4 and d5, and nothing on a1.
    if (queens_board_init(&board, SIZE) != QUEENS_OK ||
        queens_board_place(&board, 4, 1) != QUEENS_OK ||
        queens_board_place(&board, 3, 3) != QUEENS_OK ||
        queens_board_block(&board, 7, 0) != QUEENS_OK ||
        queens_search_init(&search, &board) != QUEENS_OK) {
        return 1;
    }

    uint8_t columns[SIZE];
    int valid = 0;
    queens_status status;
    do {
        // Feed the watchdog here.
        status = queens_search_advance(&search, 100, columns, sizeof columns);
        if (status == QUEENS_FOUND) {
            valid += queens_board_check(&board, columns, SIZE) == QUEENS_OK;
            for (int row = 0; row < SIZE; row++) {
                printf("%d%c", columns[row] + 1, row + 1 < SIZE ? ' ' : '\n');
            }
        }
    } while (status == QUEENS_FOUND || status == QUEENS_PAUSED);

    return status == QUEENS_DONE && valid == 2 ? 0 : 1;
}
