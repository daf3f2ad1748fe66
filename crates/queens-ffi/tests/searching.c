// Counts, tables and searches. Like each test of the API, it is built as C99 and as C++, and runs
// on the host and on every emulated core.

#include <string.h>

#include "expect.h"
#include "queens.h"

static const uint8_t NAUCK[2][8] = {{4, 0, 7, 3, 1, 6, 2, 5}, {4, 6, 0, 3, 1, 7, 5, 2}};

static queens_board board;
static queens_search search;
static queens_tally tally;
static uint8_t columns[QUEENS_MAX_SIZE];
static uint64_t total;

static void binary_interface(void) {
    const queens_status statuses[] = {
        QUEENS_ERROR_NO_SOLUTION, QUEENS_ERROR_MISSING_QUEEN, QUEENS_ERROR_BLOCKED,
        QUEENS_ERROR_ATTACK,      QUEENS_ERROR_OFF_BOARD,     QUEENS_ERROR_STATE,
        QUEENS_ERROR_SIZE,        QUEENS_ERROR_NULL,          QUEENS_OK,
        QUEENS_FOUND,             QUEENS_PAUSED,              QUEENS_DONE,
    };
    for (int i = 0; i < 12; i++) {
        EXPECT(statuses[i], i - 8);
    }
    EXPECT(sizeof(queens_status), 4);
    EXPECT(QUEENS_MAX_SIZE, 32);
}

static void states_that_were_not_set_up(void) {
    EXPECT(queens_board_place(&board, 0, 0), QUEENS_ERROR_STATE);
    EXPECT(queens_board_block(&board, 0, 0), QUEENS_ERROR_STATE);
    EXPECT(queens_board_count(&board, &total), QUEENS_ERROR_STATE);
    EXPECT(queens_board_check(&board, columns, 0), QUEENS_ERROR_STATE);
    EXPECT(queens_search_init(&search, &board), QUEENS_ERROR_STATE);
    EXPECT(queens_tally_init(&tally, &board), QUEENS_ERROR_STATE);
    EXPECT(queens_search_advance(&search, 1, columns, 32), QUEENS_ERROR_STATE);
    EXPECT(queens_tally_advance(&tally, 1, &total), QUEENS_ERROR_STATE);
}

static void counts_and_tables(void) {
    const uint64_t oeis[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
    for (size_t size = 0; size <= 10; size++) {
        EXPECT(queens_count(size, &total), QUEENS_OK);
        EXPECT(total, oeis[size]);
    }
    EXPECT(queens_table_total(27, &total), QUEENS_OK);
    EXPECT(total, UINT64_C(234907967154122528));
    EXPECT(queens_table_unique(8, &total), QUEENS_OK);
    EXPECT(total, 12);
    EXPECT(queens_table_first(32, columns, 32), QUEENS_OK);
    EXPECT(queens_check(columns, 32), QUEENS_OK);
    EXPECT(queens_table_first(3, columns, 32), QUEENS_ERROR_NO_SOLUTION);
}

static queens_status next_solution(queens_search *state) {
    queens_status status;
    while ((status = queens_search_advance(state, 3, columns, 8)) == QUEENS_PAUSED) {
    }
    return status;
}

static void a_puzzle(void) {
    EXPECT(queens_board_init(&board, 8), QUEENS_OK);
    EXPECT(queens_board_place(&board, 3, 3), QUEENS_OK);
    EXPECT(queens_board_place(&board, 4, 1), QUEENS_OK);
    EXPECT(queens_board_count(&board, &total), QUEENS_OK);
    EXPECT(total, 2);

    memset(columns, 0xFF, sizeof columns);
    EXPECT(queens_search_init(&search, &board), QUEENS_OK);
    EXPECT(next_solution(&search), QUEENS_FOUND);
    EXPECT(memcmp(columns, NAUCK[0], 8), 0);
    queens_search copy = search;
    EXPECT(next_solution(&search), QUEENS_FOUND);
    EXPECT(next_solution(&search), QUEENS_DONE);
    EXPECT(next_solution(&copy), QUEENS_FOUND);
    EXPECT(memcmp(columns, NAUCK[1], 8), 0);
    EXPECT(columns[8], 0xFF);

    EXPECT(queens_board_block(&board, 1, 0), QUEENS_OK);
    EXPECT(queens_tally_init(&tally, &board), QUEENS_OK);
    EXPECT(queens_tally_advance(&tally, 1, &total), QUEENS_PAUSED);
    EXPECT(queens_tally_advance(&tally, 1000, &total), QUEENS_DONE);
    EXPECT(total, 1);

    const uint8_t other[] = {0, 4, 7, 5, 2, 6, 1, 3}, diagonal[] = {0, 1};
    EXPECT(queens_board_check(&board, NAUCK[1], 8), QUEENS_OK);
    EXPECT(queens_board_check(&board, NAUCK[0], 8), QUEENS_ERROR_BLOCKED);
    EXPECT(queens_board_check(&board, other, 8), QUEENS_ERROR_MISSING_QUEEN);
    EXPECT(queens_check(diagonal, 2), QUEENS_ERROR_ATTACK);
    EXPECT(queens_check(other, 7), QUEENS_ERROR_OFF_BOARD);
}

static void out_of_range(void) {
    const size_t sizes[] = {33, 264, SIZE_MAX};
    total = 7;
    for (int i = 0; i < 3; i++) {
        EXPECT(queens_count(sizes[i], &total), QUEENS_ERROR_SIZE);
        EXPECT(queens_check(columns, sizes[i]), QUEENS_ERROR_SIZE);
        EXPECT(queens_board_init(&board, sizes[i]), QUEENS_ERROR_SIZE);
        EXPECT(queens_board_place(&board, sizes[i], 0), QUEENS_ERROR_OFF_BOARD);
        EXPECT(queens_board_block(&board, 0, sizes[i]), QUEENS_ERROR_OFF_BOARD);
        EXPECT(queens_table_total(sizes[i], &total), QUEENS_ERROR_SIZE);
        EXPECT(queens_table_unique(sizes[i], &total), QUEENS_ERROR_SIZE);
        EXPECT(queens_table_first(sizes[i], columns, 32), QUEENS_ERROR_SIZE);
    }
    EXPECT(queens_board_check(&board, columns, 7), QUEENS_ERROR_SIZE);
    EXPECT(queens_search_advance(&search, 1, columns, 7), QUEENS_ERROR_SIZE);
    EXPECT(queens_table_first(8, columns, 7), QUEENS_ERROR_SIZE);
    EXPECT(total, 7);
    EXPECT(queens_board_check(&board, NAUCK[1], 8), QUEENS_OK);
}

static void null_pointers(void) {
    EXPECT(queens_count(32, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_check(NULL, 8), QUEENS_ERROR_NULL);
    EXPECT(queens_board_init(NULL, 8), QUEENS_ERROR_NULL);
    EXPECT(queens_board_place(NULL, 0, 0), QUEENS_ERROR_NULL);
    EXPECT(queens_board_block(NULL, 0, 0), QUEENS_ERROR_NULL);
    EXPECT(queens_board_count(NULL, &total), QUEENS_ERROR_NULL);
    EXPECT(queens_board_count(&board, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_board_check(NULL, columns, 8), QUEENS_ERROR_NULL);
    EXPECT(queens_board_check(&board, NULL, 8), QUEENS_ERROR_NULL);
    EXPECT(queens_search_init(NULL, &board), QUEENS_ERROR_NULL);
    EXPECT(queens_search_init(&search, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_search_advance(NULL, 1, columns, 8), QUEENS_ERROR_NULL);
    EXPECT(queens_search_advance(&search, 1, NULL, 8), QUEENS_ERROR_NULL);
    EXPECT(queens_tally_init(NULL, &board), QUEENS_ERROR_NULL);
    EXPECT(queens_tally_init(&tally, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_tally_advance(NULL, 1, &total), QUEENS_ERROR_NULL);
    EXPECT(queens_tally_advance(&tally, 1, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_table_total(8, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_table_unique(8, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_table_first(8, NULL, 8), QUEENS_ERROR_NULL);
}

int main(void) {
    binary_interface();
    states_that_were_not_set_up();
    counts_and_tables();
    a_puzzle();
    out_of_range();
    null_pointers();
    return failures != 0;
}
