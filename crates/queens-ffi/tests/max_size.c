// A library built with `--max-size`: it serves its maximum within the states of its header, and
// refuses a larger board.

#include <string.h>

#include "expect.h"
#include "queens.h"

#define MAX QUEENS_MAX_SIZE
#define GUARD UINT64_C(0xC0DEF00DC0DEF00D)

// Each has a `state`, and a `guard` right after it.
#define GUARDED(type, name) static struct { type state; uint64_t guard; } name = {{{0}}, GUARD}
GUARDED(queens_board, board);
GUARDED(queens_dealer, dealer);
GUARDED(queens_game, game);
GUARDED(queens_search, search);
GUARDED(queens_solver, solver);
GUARDED(queens_tally, tally);

static uint8_t columns[MAX + 1], found[MAX], bytes[QUEENS_GAME_SAVED_LEN];
static uint64_t total;
static size_t length;

// Every row but the last has its queen.
static void the_largest_board(void) {
    OK(queens_table_first(MAX, columns, MAX));
    OK(queens_board_init(&board.state, MAX));
    for (size_t row = 0; row + 1 < MAX; row++) {
        OK(queens_board_place(&board.state, row, columns[row]));
    }
    OK(queens_board_save(&board.state, bytes, sizeof bytes, &length));
    EXPECT(length, QUEENS_BOARD_SAVED_LEN);
    OK(queens_board_restore(&board.state, MAX, bytes, length));
    OK(queens_board_count(&board.state, &total));
    EXPECT(total, 1);

    OK(queens_solver_init(&solver.state, &board.state, 0));
    EXPECT(queens_solver_advance(&solver.state, UINT32_MAX, found, MAX), QUEENS_FOUND);
    EXPECT(memcmp(found, columns, MAX), 0);

    OK(queens_search_init(&search.state, &board.state));
    OK(queens_search_save(&search.state, bytes, sizeof bytes, &length));
    EXPECT(length, QUEENS_SEARCH_SAVED_LEN);
    OK(queens_search_restore(&search.state, MAX, bytes, length));
    EXPECT(queens_search_advance(&search.state, UINT32_MAX, found, MAX), QUEENS_FOUND);

    OK(queens_tally_init(&tally.state, &board.state));
    OK(queens_tally_save(&tally.state, bytes, sizeof bytes, &length));
    EXPECT(length, QUEENS_TALLY_SAVED_LEN);
    OK(queens_tally_restore(&tally.state, MAX, bytes, length));
    EXPECT(queens_tally_advance(&tally.state, UINT32_MAX, &total), QUEENS_DONE);
    EXPECT(total, 1);
}

static void a_puzzle(void) {
    OK(queens_dealer_init(&dealer.state, MAX, QUEENS_EASY, 0));
    EXPECT(queens_dealer_advance(&dealer.state, UINT32_MAX, &board.state), QUEENS_FOUND);
    OK(queens_board_count(&board.state, &total));
    EXPECT(total, 1);
    OK(queens_dealer_game(&dealer.state, &game.state));
    OK(queens_game_save(&game.state, bytes, sizeof bytes, &length));
    EXPECT(length, QUEENS_GAME_SAVED_LEN);
    OK(queens_game_restore(&game.state, MAX, bytes, length));
}

static void counts(void) {
    const unsigned oeis[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
    for (size_t size = 0; size <= MAX && size <= 10; size++) {
        OK(queens_count(size, &total));
        EXPECT(total, oeis[size]);
    }
}

static void a_larger_board(void) {
    EXPECT(queens_board_init(&board.state, MAX + 1), QUEENS_ERROR_SIZE);
    EXPECT(queens_dealer_init(&dealer.state, MAX + 1, QUEENS_EASY, 0), QUEENS_ERROR_SIZE);
    EXPECT(queens_count(MAX + 1, &total), QUEENS_ERROR_SIZE);
    EXPECT(queens_check(columns, MAX + 1), QUEENS_ERROR_SIZE);
    EXPECT(queens_table_first(MAX + 1, columns, MAX + 1), QUEENS_ERROR_SIZE);
#if MAX < 11
    // An empty board of 11, as a larger library saves it.
    const uint8_t eleven[] = {'Q', 'B', 1, 11, 56, 0, 0xC7, 0xFF, [52] = 0x9C, 0x3E, 0xA8, 0x74};
    EXPECT(queens_board_restore(&board.state, QUEENS_ANY_SIZE, eleven, sizeof eleven),
           QUEENS_ERROR_SIZE);
#endif
}

int main(void) {
    the_largest_board();
    a_puzzle();
    counts();
    a_larger_board();
    EXPECT(board.guard == GUARD && search.guard == GUARD && solver.guard == GUARD, 1);
    EXPECT(tally.guard == GUARD && dealer.guard == GUARD && game.guard == GUARD, 1);
#if MAX == 8
    EXPECT(sizeof(queens_board) + sizeof(queens_solver) + sizeof(queens_search) <= 400, 1);
    EXPECT(sizeof(queens_game) <= 160, 1);
#endif
    return failures != 0;
}
