// Measures the most stack that each function takes on a Cortex-M, and prints `name bytes` lines.

#include <string.h>

#include "expect.h"
#include "queens.h"

#define WORDS 512
#define PAINT 0xC0DEF00Du

static queens_board board;
static queens_search search;
static queens_tally tally;
static queens_solver solver;
static queens_dealer dealer;
static queens_game game;
static queens_hint hint;
static uint32_t mask;
static queens_conflict conflicts[8];
static uint8_t solution[QUEENS_MAX_SIZE], columns[8 * QUEENS_MAX_SIZE];
static uint8_t bytes[QUEENS_GAME_SAVED_LEN];
static uint64_t total;
static size_t length;
static int yes;
static queens_status status;

static struct {
    const char *name;
    int bytes;
} most[80];

static void record(const char *name, int words) {
    int i = 0;
    while (most[i].name != NULL && strcmp(most[i].name, name) != 0) {
        i++;
    }
    most[i].name = name;
    most[i].bytes = 4 * words > most[i].bytes ? 4 * words : most[i].bytes;
    EXPECT(words < WORDS, 1);
}

// Paints the stack, makes the call, and finds how deep the paint is gone. It is a macro, so that
// no frame of its own is counted.
#define MEASURE_AS(name, call)                                                                     \
    do {                                                                                           \
        volatile uint32_t *top;                                                                    \
        int depth;                                                                                 \
        __asm__ volatile("mov %0, sp" : "=r"(top));                                                \
        for (depth = 1; depth <= WORDS; depth++) {                                                 \
            top[-depth] = PAINT;                                                                   \
        }                                                                                          \
        status = call;                                                                             \
        for (depth = WORDS; depth > 0 && top[-depth] == PAINT; depth--) {                          \
        }                                                                                          \
        record(name, depth);                                                                       \
        EXPECT(status >= 0, 1);                                                                    \
    } while (0)

#define MEASURE(function, ...) MEASURE_AS(#function, function(__VA_ARGS__))

static void solutions(size_t size) {
    MEASURE(queens_table_total, 8, &total);
    MEASURE(queens_table_unique, 8, &total);
    MEASURE(queens_table_first, size, solution, sizeof solution);
    MEASURE(queens_check, solution, size);
    MEASURE(queens_transform, solution, size, QUEENS_ROTATE_90, columns, sizeof columns);
    MEASURE(queens_canonical, solution, size, columns, sizeof columns);
    MEASURE(queens_class, solution, size, columns, sizeof columns, &length);
    MEASURE_AS("queens_status_name", queens_status_name(QUEENS_OK)[0]);
}

// Leaves a board with the queens of `solution` in all rows but the last `open`.
static void boards(size_t size, size_t open) {
    MEASURE(queens_board_init, &board, size);
    for (size_t row = 0; row + open < size; row++) {
        MEASURE(queens_board_place, &board, row, solution[row]);
    }
    MEASURE(queens_board_place, &board, 0, 1);
    MEASURE(queens_board_block, &board, 1, 1);
    MEASURE(queens_board_has_queen, &board, 0, 1, &yes);
    MEASURE(queens_board_is_blocked, &board, 1, 1, &yes);
    MEASURE(queens_board_is_attacked, &board, size - 1, 2, &yes);
    MEASURE(queens_board_conflict_count, &board, &length);
    MEASURE(queens_board_conflicts, &board, conflicts, 8, &length);
    MEASURE(queens_board_free_in_row, &board, size - 1, &mask);
    MEASURE(queens_board_hint, &board, &hint);
    MEASURE(queens_board_save, &board, bytes, sizeof bytes, &length);
    MEASURE(queens_board_restore, &board, size, bytes, length);
    MEASURE(queens_board_remove, &board, 0, 1);
    MEASURE(queens_board_unblock, &board, 1, 1);
    MEASURE(queens_board_hint, &board, &hint);
    MEASURE(queens_board_size, &board, &length);
    MEASURE(queens_board_check, &board, solution, size);
}

static void searches(size_t size) {
    MEASURE(queens_search_init, &search, &board);
    MEASURE(queens_search_size, &search, &length);
    do {
        MEASURE(queens_search_save, &search, bytes, sizeof bytes, &length);
        MEASURE(queens_search_restore, &search, size, bytes, length);
        MEASURE(queens_search_placed, &search, columns, sizeof columns, &length);
        MEASURE(queens_search_advance, &search, 200, columns, sizeof columns);
    } while (status == QUEENS_PAUSED || status == QUEENS_FOUND);

    MEASURE(queens_tally_init, &tally, &board);
    MEASURE(queens_tally_size, &tally, &length);
    do {
        MEASURE(queens_tally_save, &tally, bytes, sizeof bytes, &length);
        MEASURE(queens_tally_restore, &tally, size, bytes, length);
        MEASURE(queens_tally_advance, &tally, 200, &total);
    } while (status == QUEENS_PAUSED);
}

// Enough seeds that some restart.
static void solvers(void) {
    for (uint32_t seed = 0; seed < 16; seed++) {
        MEASURE(queens_solver_init, &solver, &board, seed);
        do {
            MEASURE(queens_solver_advance, &solver, 200, columns, sizeof columns);
        } while (status == QUEENS_PAUSED || status == QUEENS_FOUND);
    }
}

// A dealer's stack does not depend on the size, and a large one would take long here.
static void dealers(void) {
    for (queens_level level = QUEENS_EASY; level <= QUEENS_HARD; level++) {
        MEASURE(queens_dealer_init, &dealer, 10, level, 0);
        do {
            MEASURE(queens_dealer_advance, &dealer, 1000, &board);
        } while (status == QUEENS_PAUSED);
        MEASURE(queens_board_hint, &board, &hint);
        MEASURE(queens_dealer_game, &dealer, &game);
    }
}

static void games(size_t size) {
    MEASURE(queens_game_init, &game, &board, solution, size);
    MEASURE(queens_game_place, &game, size - 1, 0);
    MEASURE(queens_game_mark, &game, size - 1, 1);
    MEASURE(queens_game_clear, &game, size - 1, 1);
    MEASURE(queens_game_undo, &game);
    MEASURE(queens_game_size, &game, &length);
    MEASURE(queens_game_queens_in_row, &game, 0, &mask);
    MEASURE(queens_game_dealt_in_row, &game, 0, &mask);
    MEASURE(queens_game_marks_in_row, &game, 0, &mask);
    MEASURE(queens_game_blocked_in_row, &game, 0, &mask);
    MEASURE(queens_game_free_in_row, &game, 0, &mask);
    MEASURE(queens_game_save, &game, bytes, sizeof bytes, &length);
    MEASURE(queens_game_restore, &game, size, bytes, length);
    do {
        MEASURE(queens_game_is_solved, &game, &yes);
        MEASURE(queens_game_hint, &game, &hint);
        MEASURE(queens_game_follow, &game, &hint);
    } while (status == QUEENS_OK);
    MEASURE(queens_game_restart, &game);
}

int main(void) {
    dealers();
    const size_t sizes[] = {8, 16, 32};
    for (int i = 0; i < 3; i++) {
        solutions(sizes[i]);
        boards(sizes[i], 8);
        searches(sizes[i]);
        if (sizes[i] <= 16) {
            MEASURE(queens_board_count, &board, &total);
        } else {
            MEASURE_AS("large-count", queens_board_count(&board, &total));
        }
        boards(sizes[i], sizes[i] - 3);
        solvers();
        games(sizes[i]);
    }
    // Size 16 would take minutes here. It takes the same path, as `queens_board_count` has shown.
    for (size_t size = 0; size <= 11; size++) {
        MEASURE(queens_count, size, &total);
    }
    for (int i = 0; most[i].name != NULL; i++) {
        printf("%s %d\n", most[i].name, most[i].bytes);
    }
    return failures != 0;
}
