// Goes on with what Rust has saved, and saves for Rust to go on with. It prints lines of a name and
// some numbers, which `xtask/src/check/c/exchange.rs` judges.

#include "expect.h"
#include "queens.h"

// SIZE, STEPS and SEEDS, the arrays QUEEN and BLOCKED, and RUST_BOARD, RUST_SEARCH and RUST_TALLY.
#include "from_rust.h"

static queens_board board;
static queens_search search;
static queens_tally tally;
static queens_solver solver;
static queens_dealer dealer;
static uint8_t columns[SIZE], bytes[QUEENS_BOARD_SAVED_LEN];
static uint64_t total;

static void print(const char *name, const uint8_t *numbers, size_t length) {
    printf("%s", name);
    for (size_t i = 0; i < length; i++) {
        printf(" %d", numbers[i]);
    }
    printf("\n");
}

static void save_for_rust(void) {
    size_t length = 0;
    OK(queens_board_init(&board, SIZE));
    OK(queens_board_place(&board, QUEEN[0], QUEEN[1]));
    OK(queens_board_block(&board, BLOCKED[0], BLOCKED[1]));
    OK(queens_board_save(&board, bytes, sizeof bytes, &length));
    print("board", bytes, length);

    OK(queens_search_init(&search, &board));
    while (queens_search_advance(&search, STEPS, columns, SIZE) == QUEENS_PAUSED) {
    }
    OK(queens_search_save(&search, bytes, sizeof bytes, &length));
    print("search", bytes, length);

    OK(queens_tally_init(&tally, &board));
    EXPECT(queens_tally_advance(&tally, STEPS, &total), QUEENS_PAUSED);
    OK(queens_tally_save(&tally, bytes, sizeof bytes, &length));
    print("tally", bytes, length);
}

static void resume_from_rust(void) {
    OK(queens_search_restore(&search, SIZE, RUST_SEARCH, sizeof RUST_SEARCH));
    while (queens_search_advance(&search, UINT32_MAX, columns, SIZE) == QUEENS_FOUND) {
        print("found", columns, SIZE);
    }

    OK(queens_tally_restore(&tally, SIZE, RUST_TALLY, sizeof RUST_TALLY));
    EXPECT(queens_tally_advance(&tally, UINT32_MAX, &total), QUEENS_DONE);
    printf("total %d\n", (int)total);

    OK(queens_board_restore(&board, SIZE, RUST_BOARD, sizeof RUST_BOARD));
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        OK(queens_solver_init(&solver, &board, seed));
        EXPECT(queens_solver_advance(&solver, UINT32_MAX, columns, SIZE), QUEENS_FOUND);
        print("solved", columns, SIZE);
    }
}

static void deal(void) {
    for (queens_level level = QUEENS_EASY; level <= QUEENS_HARD; level++) {
        size_t length = 0;
        OK(queens_dealer_init(&dealer, SIZE, level, SEEDS));
        EXPECT(queens_dealer_advance(&dealer, UINT32_MAX, &board), QUEENS_FOUND);
        OK(queens_board_save(&board, bytes, sizeof bytes, &length));
        print("dealt", bytes, length);
    }
}

int main(void) {
    deal();
    save_for_rust();
    // So that a restore which did nothing would be noticed.
    OK(queens_board_init(&board, 1));
    OK(queens_search_init(&search, &board));
    OK(queens_tally_init(&tally, &board));
    resume_from_rust();
    return failures != 0;
}
