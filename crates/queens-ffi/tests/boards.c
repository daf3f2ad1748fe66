// Changing, reading, solving and saving a board, and turning its solutions.

#include <stdlib.h>
#include <string.h>

#include "expect.h"
#include "queens.h"

// All that a call may write to, so that one comparison shows that it wrote nothing.
static struct {
    queens_board board;
    queens_search search;
    queens_tally tally;
    queens_solver solver;
    queens_conflict conflicts[15];
    uint8_t columns[64], bytes[QUEENS_BOARD_SAVED_LEN + 4];
    uint64_t total;
    size_t number;
    int yes;
} my, before;

#define REFUSED(call, error)                                                                       \
    do {                                                                                           \
        memcpy(&before, &my, sizeof my);                                                           \
        EXPECT(call, QUEENS_ERROR_##error);                                                        \
        EXPECT(memcmp(&before, &my, sizeof my), 0);                                                \
    } while (0)

static const uint8_t NAUCK[2][8] = {{4, 0, 7, 3, 1, 6, 2, 5}, {4, 6, 0, 3, 1, 7, 5, 2}};

static void set_up_naucks_puzzle(void) {
    OK(queens_board_init(&my.board, 8));
    OK(queens_board_place(&my.board, 3, 3));
    OK(queens_board_place(&my.board, 4, 1));
}

static void binary_interface(void) {
#define NAMED(status, value)                                                                       \
    EXPECT(status, value);                                                                         \
    EXPECT(strcmp(queens_status_name(status), #status), 0)
    NAMED(QUEENS_DONE, 3);
    NAMED(QUEENS_OK, 0);
    NAMED(QUEENS_ERROR_NO_SOLUTION, -8);
    NAMED(QUEENS_ERROR_SYMMETRY, -9);
    NAMED(QUEENS_ERROR_ERASED, -10);
    NAMED(QUEENS_ERROR_TRUNCATED, -11);
    NAMED(QUEENS_ERROR_CORRUPTED, -12);
    NAMED(QUEENS_ERROR_LATER_VERSION, -13);
    NAMED(QUEENS_ERROR_WRONG_KIND, -14);
    NAMED(QUEENS_ERROR_IMPOSSIBLE, -15);
    EXPECT(strcmp(queens_status_name((queens_status)-1000), "unknown status"), 0);
    EXPECT(sizeof(queens_conflict), 4);
    EXPECT(sizeof(queens_symmetry), 4);
}

static void states_that_were_not_set_up(void) {
    REFUSED(queens_board_size(&my.board, &my.number), STATE);
    REFUSED(queens_board_remove(&my.board, 0, 0), STATE);
    REFUSED(queens_board_unblock(&my.board, 0, 0), STATE);
    REFUSED(queens_board_has_queen(&my.board, 0, 0, &my.yes), STATE);
    REFUSED(queens_board_is_blocked(&my.board, 0, 0, &my.yes), STATE);
    REFUSED(queens_board_is_attacked(&my.board, 0, 0, &my.yes), STATE);
    REFUSED(queens_board_conflict_count(&my.board, &my.number), STATE);
    REFUSED(queens_board_conflicts(&my.board, my.conflicts, 15, &my.number), STATE);
    REFUSED(queens_board_save(&my.board, my.bytes, sizeof my.bytes, &my.number), STATE);
    REFUSED(queens_search_save(&my.search, my.bytes, sizeof my.bytes, &my.number), STATE);
    REFUSED(queens_tally_save(&my.tally, my.bytes, sizeof my.bytes, &my.number), STATE);
    REFUSED(queens_search_size(&my.search, &my.number), STATE);
    REFUSED(queens_solver_init(&my.solver, &my.board, 0), STATE);
    REFUSED(queens_solver_advance(&my.solver, 1, my.columns, 32), STATE);
    REFUSED(queens_board_init(&my.board, 33), SIZE);
    REFUSED(queens_board_restore(&my.board, 8, my.bytes, sizeof my.bytes), ERASED);
}

static int attack(int row, int column, int other_row, int other_column) {
    int down = abs(row - other_row), across = abs(column - other_column);
    return (down != 0 || across != 0) && (down == 0 || across == 0 || down == across);
}

// In reading order.
static const uint8_t QUEENS[6][2] = {{0, 0}, {0, 31}, {5, 9}, {9, 5}, {17, 30}, {31, 31}};

static void reading_a_board(void) {
    OK(queens_board_init(&my.board, 32));
    for (int i = 0; i < 6; i++) {
        OK(queens_board_place(&my.board, QUEENS[i][0], QUEENS[i][1]));
    }
    OK(queens_board_block(&my.board, 2, 7));
    for (int square = 0; square < 32 * 32; square++) {
        int row = square / 32, column = square % 32, queen = 0, attacked = 0;
        for (int i = 0; i < 6; i++) {
            queen |= QUEENS[i][0] == row && QUEENS[i][1] == column;
            attacked |= attack(row, column, QUEENS[i][0], QUEENS[i][1]);
        }
        OK(queens_board_has_queen(&my.board, row, column, &my.yes));
        EXPECT(my.yes, queen);
        OK(queens_board_is_attacked(&my.board, row, column, &my.yes));
        EXPECT(my.yes, attacked);
        OK(queens_board_is_blocked(&my.board, row, column, &my.yes));
        EXPECT(my.yes, (row == 2 && column == 7));
    }

    const uint8_t pairs[4][4] = {{0, 0, 0, 31}, {0, 0, 31, 31}, {0, 31, 31, 31}, {5, 9, 9, 5}};
    OK(queens_board_conflict_count(&my.board, &my.number));
    EXPECT(my.number, 4);
    my.number = 0;
    REFUSED(queens_board_conflicts(&my.board, my.conflicts, 3, &my.number), SIZE);
    OK(queens_board_conflicts(&my.board, my.conflicts, 4, &my.number));
    EXPECT(my.number, 4);
    EXPECT(memcmp(my.conflicts, pairs, sizeof pairs), 0);
    queens_conflict last = my.conflicts[3];
    EXPECT(last.first_row == 5 && last.first_column == 9, 1);
    EXPECT(last.second_row == 9 && last.second_column == 5, 1);
}

static void changing_a_board(void) {
    set_up_naucks_puzzle();
    OK(queens_board_size(&my.board, &my.number));
    EXPECT(my.number, 8);
    OK(queens_board_block(&my.board, 1, 0));
    for (int twice = 0; twice < 2; twice++) {
        OK(queens_board_unblock(&my.board, 1, 0));
        OK(queens_board_remove(&my.board, 3, 3));
        OK(queens_board_remove(&my.board, 4, 1));
        OK(queens_board_count(&my.board, &my.total));
        EXPECT(my.total, 92);
    }
    REFUSED(queens_board_remove(&my.board, 8, 0), OFF_BOARD);
    REFUSED(queens_board_unblock(&my.board, 0, SIZE_MAX), OFF_BOARD);
    REFUSED(queens_board_has_queen(&my.board, 0, 8, &my.yes), OFF_BOARD);
    REFUSED(queens_board_is_blocked(&my.board, 256, 0, &my.yes), OFF_BOARD);
    REFUSED(queens_board_is_attacked(&my.board, 8, 8, &my.yes), OFF_BOARD);
}

static queens_status solve(uint32_t seed) {
    queens_status status;
    OK(queens_solver_init(&my.solver, &my.board, seed));
    while ((status = queens_solver_advance(&my.solver, 3, my.columns, 32)) == QUEENS_PAUSED) {
    }
    return status;
}

static void the_solver(void) {
    uint8_t first[32];
    OK(queens_board_init(&my.board, 32));
    OK(queens_board_place(&my.board, 20, 3));
    EXPECT(solve(0), QUEENS_FOUND);
    OK(queens_board_check(&my.board, my.columns, 32));
    EXPECT(queens_solver_advance(&my.solver, 3, my.columns, 32), QUEENS_DONE);
    memcpy(first, my.columns, 32);
    EXPECT(solve(1), QUEENS_FOUND);
    OK(queens_board_check(&my.board, my.columns, 32));
    EXPECT(memcmp(first, my.columns, 32) != 0, 1);

    OK(queens_solver_init(&my.solver, &my.board, 0));
    REFUSED(queens_solver_advance(&my.solver, 3, my.columns, 31), SIZE);

    set_up_naucks_puzzle();
    OK(queens_board_block(&my.board, 0, 4));
    EXPECT(solve(0), QUEENS_DONE);
}

static void saved_states(void) {
    size_t length = 0;
    set_up_naucks_puzzle();
    OK(queens_search_init(&my.search, &my.board));
    OK(queens_tally_init(&my.tally, &my.board));
    EXPECT(queens_search_advance(&my.search, 1000, my.columns, 8), QUEENS_FOUND);

    memset(my.bytes, 0xFF, sizeof my.bytes);
    REFUSED(queens_search_restore(&my.search, 8, my.bytes, sizeof my.bytes), ERASED);
    OK(queens_search_save(&my.search, my.bytes, QUEENS_SEARCH_SAVED_LEN, &length));
    EXPECT(my.bytes[length], 0xFF);
    EXPECT(queens_search_advance(&my.search, 1000, my.columns, 8), QUEENS_FOUND);
    REFUSED(queens_search_save(&my.search, my.bytes, length - 1, &my.number), SIZE);
    REFUSED(queens_search_restore(&my.search, 8, my.bytes, length - 1), TRUNCATED);
    REFUSED(queens_board_restore(&my.board, 8, my.bytes, length), WRONG_KIND);
    REFUSED(queens_tally_restore(&my.tally, 8, my.bytes, length), WRONG_KIND);
    my.bytes[length - 6] ^= 1;
    REFUSED(queens_search_restore(&my.search, 8, my.bytes, length), CORRUPTED);
    my.bytes[length - 6] ^= 1;

    memset(&my.search, 0, sizeof my.search);
    memset(my.columns, 0, sizeof my.columns);
    REFUSED(queens_search_restore(&my.search, 10, my.bytes, sizeof my.bytes), SIZE);
    OK(queens_search_restore(&my.search, 8, my.bytes, sizeof my.bytes));
    OK(queens_search_size(&my.search, &my.number));
    EXPECT(my.number, 8);
    REFUSED(queens_search_advance(&my.search, 1000, my.columns, 7), SIZE);
    EXPECT(queens_search_advance(&my.search, 1000, my.columns, 8), QUEENS_FOUND);
    EXPECT(memcmp(my.columns, NAUCK[1], 8), 0);

    // With right checksums: a board of version 200, and one of 33 rows.
    const uint8_t later[] = {'Q', 'B', 200, 0, 12, 0, 0xF3, 0xFF, 0xF3, 0x36, 0xC4, 0x8A};
    const uint8_t large[] = {'Q', 'B', 1, 33, 12, 0, 0xF3, 0xFF, 0x3B, 0x7F, 0x82, 0x40};
    REFUSED(queens_board_restore(&my.board, 8, later, sizeof later), LATER_VERSION);
    REFUSED(queens_board_restore(&my.board, 8, large, sizeof large), IMPOSSIBLE);

    // The largest board needs all the room that the constants give.
    OK(queens_board_init(&my.board, 32));
    OK(queens_board_block(&my.board, 0, 0));
    OK(queens_tally_init(&my.tally, &my.board));
    OK(queens_tally_save(&my.tally, my.bytes, QUEENS_TALLY_SAVED_LEN, &length));
    REFUSED(queens_tally_restore(&my.tally, 31, my.bytes, length), SIZE);
    OK(queens_tally_restore(&my.tally, 32, my.bytes, length));
    REFUSED(queens_tally_save(&my.tally, my.bytes, length - 1, &my.number), SIZE);
    OK(queens_board_save(&my.board, my.bytes, QUEENS_BOARD_SAVED_LEN, &length));
    REFUSED(queens_board_save(&my.board, my.bytes, length - 1, &my.number), SIZE);
    OK(queens_board_init(&my.board, 4));
    REFUSED(queens_board_restore(&my.board, 4, my.bytes, length), SIZE);
    OK(queens_board_restore(&my.board, QUEENS_ANY_SIZE, my.bytes, length));
    OK(queens_board_is_blocked(&my.board, 0, 0, &my.yes));
    EXPECT(my.yes, 1);
}

static void symmetries(void) {
    const queens_symmetry all[8] = {
        QUEENS_IDENTITY,        QUEENS_ROTATE_90,       QUEENS_ROTATE_180, QUEENS_ROTATE_270,
        QUEENS_FLIP_LEFT_RIGHT, QUEENS_FLIP_TOP_BOTTOM, QUEENS_TRANSPOSE,  QUEENS_ANTI_TRANSPOSE,
    };
    const uint8_t images[8][5] = {
        {0, 2, 4, 1, 3}, {4, 1, 3, 0, 2}, {1, 3, 0, 2, 4}, {2, 4, 1, 3, 0},
        {4, 2, 0, 3, 1}, {3, 1, 4, 2, 0}, {0, 3, 1, 4, 2}, {2, 0, 3, 1, 4},
    };
    for (int i = 0; i < 8; i++) {
        OK(queens_transform(images[0], 5, all[i], my.columns, 5));
        EXPECT(memcmp(my.columns, images[i], 5), 0);
        OK(queens_canonical(images[i], 5, my.columns, 5));
        EXPECT(memcmp(my.columns, images[0], 5), 0);
    }
    OK(queens_class(images[0], 5, my.columns, 40, &my.number));
    EXPECT(my.number, 8);
    EXPECT(memcmp(my.columns, images, 40), 0);

    const uint8_t four[8] = {1, 3, 0, 2, 2, 0, 3, 1}, diagonal[2] = {0, 1};
    REFUSED(queens_class(four, 4, my.columns, 7, &my.number), SIZE);
    OK(queens_class(four, 4, my.columns, 8, &my.number));
    EXPECT(my.number, 2);
    EXPECT(memcmp(my.columns, four, 8), 0);
    OK(queens_class(four, 0, my.columns, 0, &my.number));
    EXPECT(my.number, 1);

    REFUSED(queens_transform(four, 4, 8, my.columns, 4), SYMMETRY);
    REFUSED(queens_transform(four, 4, QUEENS_TRANSPOSE, my.columns, 3), SIZE);
    REFUSED(queens_transform(diagonal, 2, QUEENS_TRANSPOSE, my.columns, 2), ATTACK);
    REFUSED(queens_canonical(four, 4, my.columns, 3), SIZE);
    REFUSED(queens_canonical(four, 3, my.columns, 3), OFF_BOARD);
    REFUSED(queens_class(my.bytes, 33, my.columns, 64, &my.number), SIZE);
}

static void null_pointers(void) {
    const size_t room = sizeof my.bytes;
    REFUSED(queens_board_size(NULL, &my.number), NULL);
    REFUSED(queens_board_size(&my.board, NULL), NULL);
    REFUSED(queens_board_remove(NULL, 0, 0), NULL);
    REFUSED(queens_board_unblock(NULL, 0, 0), NULL);
    REFUSED(queens_board_has_queen(NULL, 0, 0, &my.yes), NULL);
    REFUSED(queens_board_has_queen(&my.board, 0, 0, NULL), NULL);
    REFUSED(queens_board_is_blocked(NULL, 0, 0, &my.yes), NULL);
    REFUSED(queens_board_is_blocked(&my.board, 0, 0, NULL), NULL);
    REFUSED(queens_board_is_attacked(NULL, 0, 0, &my.yes), NULL);
    REFUSED(queens_board_is_attacked(&my.board, 0, 0, NULL), NULL);
    REFUSED(queens_board_conflict_count(NULL, &my.number), NULL);
    REFUSED(queens_board_conflict_count(&my.board, NULL), NULL);
    REFUSED(queens_board_conflicts(NULL, my.conflicts, 15, &my.number), NULL);
    REFUSED(queens_board_conflicts(&my.board, NULL, 15, &my.number), NULL);
    REFUSED(queens_board_conflicts(&my.board, my.conflicts, 15, NULL), NULL);
    REFUSED(queens_solver_init(NULL, &my.board, 0), NULL);
    REFUSED(queens_solver_init(&my.solver, NULL, 0), NULL);
    REFUSED(queens_solver_advance(NULL, 1, my.columns, 32), NULL);
    REFUSED(queens_solver_advance(&my.solver, 1, NULL, 32), NULL);
    REFUSED(queens_search_size(NULL, &my.number), NULL);
    REFUSED(queens_search_size(&my.search, NULL), NULL);
#define SAVED_WITH_NULL(kind)                                                                      \
    REFUSED(queens_##kind##_save(NULL, my.bytes, room, &my.number), NULL);                         \
    REFUSED(queens_##kind##_save(&my.kind, NULL, room, &my.number), NULL);                         \
    REFUSED(queens_##kind##_save(&my.kind, my.bytes, room, NULL), NULL);                           \
    REFUSED(queens_##kind##_restore(NULL, 8, my.bytes, room), NULL);                               \
    REFUSED(queens_##kind##_restore(&my.kind, 8, NULL, room), NULL)
    SAVED_WITH_NULL(board);
    SAVED_WITH_NULL(search);
    SAVED_WITH_NULL(tally);
    REFUSED(queens_transform(NULL, 8, QUEENS_IDENTITY, my.columns, 8), NULL);
    REFUSED(queens_transform(NAUCK[0], 8, QUEENS_IDENTITY, NULL, 8), NULL);
    REFUSED(queens_canonical(NULL, 8, my.columns, 8), NULL);
    REFUSED(queens_canonical(NAUCK[0], 8, NULL, 8), NULL);
    REFUSED(queens_class(NULL, 8, my.columns, 64, &my.number), NULL);
    REFUSED(queens_class(NAUCK[0], 8, NULL, 64, &my.number), NULL);
    REFUSED(queens_class(NAUCK[0], 8, my.columns, 64, NULL), NULL);
}

int main(void) {
    binary_interface();
    states_that_were_not_set_up();
    reading_a_board();
    changing_a_board();
    the_solver();
    saved_states();
    symmetries();
    null_pointers();
    return failures != 0;
}
