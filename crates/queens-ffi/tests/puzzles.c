// Hints, dealing, and watching a search.

#include <string.h>

#include "expect.h"
#include "queens.h"

static queens_board board;
static queens_dealer dealer;
static queens_search search;
static queens_tally tally;
static queens_hint hint;
static uint8_t columns[8];
static uint32_t mask;
static uint64_t total;
static size_t count;

static void binary_interface(void) {
    EXPECT(sizeof hint, 7);
    EXPECT(QUEENS_EASY == 0 && QUEENS_MEDIUM == 1 && QUEENS_HARD == 2, 1);
    EXPECT(QUEENS_HINT_CONFLICT == 1 && QUEENS_HINT_ON_BLOCK == 2 && QUEENS_HINT_SOLVED == 3, 1);
    EXPECT(QUEENS_HINT_DEAD == 4 && QUEENS_HINT_FORCED == 5 && QUEENS_HINT_RULED_OUT == 6, 1);
    EXPECT(QUEENS_HINT_OPEN, 7);
    EXPECT(QUEENS_ERROR_LEVEL, -16);
    EXPECT(strcmp(queens_status_name(QUEENS_ERROR_LEVEL), "QUEENS_ERROR_LEVEL"), 0);
}

static void states_that_were_not_set_up(void) {
    EXPECT(queens_board_free_in_row(&board, 0, &mask), QUEENS_ERROR_STATE);
    EXPECT(queens_board_hint(&board, &hint), QUEENS_ERROR_STATE);
    EXPECT(queens_dealer_advance(&dealer, 1, &board), QUEENS_ERROR_STATE);
    EXPECT(queens_search_placed(&search, columns, 8, &count), QUEENS_ERROR_STATE);
    EXPECT(queens_tally_size(&tally, &count), QUEENS_ERROR_STATE);
}

static void free_squares(size_t size) {
    OK(queens_board_init(&board, size));
    OK(queens_board_place(&board, 2, 1));
    OK(queens_board_place(&board, size - 1, 4));
    OK(queens_board_block(&board, 0, 5));
    for (size_t row = 0; row < size; row++) {
        uint32_t expected = 0;
        for (size_t column = 0; column < size; column++) {
            int queen, blocked, attacked;
            OK(queens_board_has_queen(&board, row, column, &queen));
            OK(queens_board_is_blocked(&board, row, column, &blocked));
            OK(queens_board_is_attacked(&board, row, column, &attacked));
            expected |= (uint32_t)!(queen || blocked || attacked) << column;
        }
        OK(queens_board_free_in_row(&board, row, &mask));
        EXPECT(mask, expected);
    }
    EXPECT(queens_board_free_in_row(&board, size, &mask), QUEENS_ERROR_OFF_BOARD);
}

// Sets up a board of 4 from its rows, with `X` for a queen on a block, and checks its hint.
static int hint_is(const char *rows, queens_hint_kind kind, int square, int other, int line) {
    OK(queens_board_init(&board, 4));
    for (size_t i = 0; i < 19; i++) {
        if (rows[i] == 'Q' || rows[i] == 'X') {
            OK(queens_board_place(&board, i / 5, i % 5));
        }
        if (rows[i] == '#' || rows[i] == 'X') {
            OK(queens_board_block(&board, i / 5, i % 5));
        }
    }
    OK(queens_board_hint(&board, &hint));
    return hint.kind == kind && 10 * hint.row + hint.column == square &&
           10 * hint.other_row + hint.other_column == other &&
           10 * hint.line_is_column + hint.line == line;
}

// A square's digits are its row and column. Lines from 10 up are the columns.
static void hints(void) {
    EXPECT(hint_is(".Q.. .... ...Q ....", QUEENS_HINT_CONFLICT, 1, 23, 0), 1);
    EXPECT(hint_is(".... ...X .... ....", QUEENS_HINT_ON_BLOCK, 13, 0, 0), 1);
    EXPECT(hint_is(".Q.. ...Q Q... ..Q.", QUEENS_HINT_SOLVED, 0, 0, 0), 1);
    EXPECT(hint_is(".... .... #### ....", QUEENS_HINT_DEAD, 0, 0, 2), 1);
    EXPECT(hint_is("...# ...# ...# ...#", QUEENS_HINT_DEAD, 0, 0, 13), 1);
    EXPECT(hint_is(".... .... #.## ....", QUEENS_HINT_FORCED, 21, 0, 2), 1);
    EXPECT(hint_is("..#. ..#. ..#. ....", QUEENS_HINT_FORCED, 32, 0, 12), 1);
    EXPECT(hint_is(".... .... ##.. ...#", QUEENS_HINT_RULED_OUT, 12, 0, 2), 1);
    EXPECT(hint_is(".... .... .... ....", QUEENS_HINT_OPEN, 0, 0, 0), 1);
}

static queens_status deal(size_t size, queens_level level, uint32_t seed) {
    queens_status status = queens_dealer_init(&dealer, size, level, seed);
    while (status == QUEENS_OK || status == QUEENS_PAUSED) {
        status = queens_dealer_advance(&dealer, 100, &board);
    }
    return status;
}

// Follows the hints, and gives the level that they needed.
static queens_level play(void) {
    queens_level level = QUEENS_EASY;
    while (queens_board_hint(&board, &hint) == QUEENS_OK) {
        if (hint.kind == QUEENS_HINT_FORCED) {
            OK(queens_board_place(&board, hint.row, hint.column));
        } else if (hint.kind == QUEENS_HINT_RULED_OUT) {
            OK(queens_board_block(&board, hint.row, hint.column));
            level = QUEENS_MEDIUM;
        } else {
            break;
        }
    }
    EXPECT(hint.kind == QUEENS_HINT_SOLVED || hint.kind == QUEENS_HINT_OPEN, 1);
    return hint.kind == QUEENS_HINT_SOLVED ? level : QUEENS_HARD;
}

static void dealing(void) {
    for (queens_level level = QUEENS_EASY; level <= QUEENS_HARD; level++) {
        memset(&board, 0, sizeof board);
        EXPECT(deal(8, level, 7), QUEENS_FOUND);
        OK(queens_board_count(&board, &total));
        EXPECT(total, 1);
        EXPECT(play(), level);
        EXPECT(queens_dealer_advance(&dealer, 100, &board), QUEENS_DONE);
    }
    EXPECT(queens_dealer_init(&dealer, 3, QUEENS_EASY, 0), QUEENS_ERROR_LEVEL);
    EXPECT(queens_dealer_init(&dealer, 4, QUEENS_MEDIUM, 0), QUEENS_ERROR_LEVEL);
    EXPECT(deal(5, QUEENS_MEDIUM, 0), QUEENS_FOUND);
    OK(queens_board_size(&board, &count));
    EXPECT(count, 5);
}

static void watching_a_search(void) {
    const uint8_t start[] = {0, 2, 4};
    uint8_t solution[8];
    OK(queens_board_init(&board, 8));
    OK(queens_search_init(&search, &board));
    OK(queens_search_placed(&search, columns, 8, &count));
    EXPECT(count, 0);
    EXPECT(queens_search_advance(&search, 3, solution, 8), QUEENS_PAUSED);
    OK(queens_search_placed(&search, columns, 8, &count));
    EXPECT(count == 3 && memcmp(columns, start, 3) == 0, 1);
    EXPECT(queens_search_advance(&search, UINT32_MAX, solution, 8), QUEENS_FOUND);
    OK(queens_search_placed(&search, columns, 8, &count));
    EXPECT(count == 8 && memcmp(columns, solution, 8) == 0, 1);
}

static void the_size_of_a_restored_tally(void) {
    uint8_t bytes[QUEENS_TALLY_SAVED_LEN];
    OK(queens_board_init(&board, 6));
    OK(queens_tally_init(&tally, &board));
    OK(queens_tally_save(&tally, bytes, sizeof bytes, &count));
    memset(&tally, 0, sizeof tally);
    OK(queens_tally_restore(&tally, QUEENS_ANY_SIZE, bytes, count));
    OK(queens_tally_size(&tally, &count));
    EXPECT(count, 6);
}

static void bad_arguments_change_nothing(void) {
    OK(queens_dealer_init(&dealer, 8, QUEENS_EASY, 0));
    EXPECT(queens_dealer_init(&dealer, 33, QUEENS_EASY, 0), QUEENS_ERROR_SIZE);
    EXPECT(queens_dealer_init(&dealer, 8, 1000, 0), QUEENS_ERROR_LEVEL);
    EXPECT(queens_dealer_init(NULL, 8, QUEENS_EASY, 0), QUEENS_ERROR_NULL);
    EXPECT(queens_dealer_advance(NULL, 1, &board), QUEENS_ERROR_NULL);
    EXPECT(queens_dealer_advance(&dealer, UINT32_MAX, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_dealer_advance(&dealer, UINT32_MAX, &board), QUEENS_FOUND);

    EXPECT(queens_search_placed(&search, columns, 7, &count), QUEENS_ERROR_SIZE);
    EXPECT(queens_search_placed(&search, NULL, 8, &count), QUEENS_ERROR_NULL);
    EXPECT(queens_search_placed(&search, columns, 8, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_board_free_in_row(&board, 0, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_board_hint(&board, NULL), QUEENS_ERROR_NULL);
    EXPECT(queens_tally_size(&tally, NULL), QUEENS_ERROR_NULL);
}

int main(void) {
    binary_interface();
    states_that_were_not_set_up();
    free_squares(8);
    free_squares(32);
    hints();
    dealing();
    watching_a_search();
    the_size_of_a_restored_tally();
    bad_arguments_change_nothing();
    return failures != 0;
}
