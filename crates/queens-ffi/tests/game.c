// Playing a game.

#include <string.h>

#include "expect.h"
#include "queens.h"

static const uint8_t SOLUTION[4] = {2, 0, 3, 1}, MIRRORED[4] = {1, 3, 0, 2};

static queens_board board;
static queens_dealer dealer;
static queens_game game, other;
static queens_hint hint;
static uint8_t bytes[QUEENS_GAME_SAVED_LEN];
static uint32_t mask;
static size_t number;
static int yes;

// A digit for each row's mask, from the top.
static unsigned rows(queens_status (*in_row)(const queens_game *, size_t, uint32_t *)) {
    unsigned digits = 0;
    for (size_t row = 0; row < 4; row++) {
        OK(in_row(&game, row, &mask));
        digits = digits << 4 | (unsigned)mask;
    }
    EXPECT(in_row(&game, 4, &mask), QUEENS_ERROR_OFF_BOARD);
    EXPECT(in_row(&game, 0, NULL), QUEENS_ERROR_NULL);
    return digits;
}

static void setting_up(void) {
    EXPECT(queens_game_place(&game, 0, 0), QUEENS_ERROR_STATE);
    EXPECT(queens_game_undo(&game), QUEENS_ERROR_STATE);
    EXPECT(queens_game_hint(&game, &hint), QUEENS_ERROR_STATE);
    EXPECT(queens_game_init(&game, &board, SOLUTION, 4), QUEENS_ERROR_STATE);
    EXPECT(queens_dealer_game(&dealer, &game), QUEENS_ERROR_STATE);
    OK(queens_board_init(&board, 4));
    OK(queens_board_place(&board, 0, 2));
    OK(queens_board_block(&board, 2, 0));
    EXPECT(queens_game_init(&game, &board, MIRRORED, 4), QUEENS_ERROR_MISSING_QUEEN);
    EXPECT(queens_game_init(&game, &board, SOLUTION, 3), QUEENS_ERROR_SIZE);
    EXPECT(queens_game_init(&game, &board, NULL, 4), QUEENS_ERROR_NULL);
    EXPECT(queens_game_init(NULL, &board, SOLUTION, 4), QUEENS_ERROR_NULL);
    EXPECT(queens_game_restart(&game), QUEENS_ERROR_STATE);
    OK(queens_game_init(&game, &board, SOLUTION, 4));
    OK(queens_game_size(&game, &number));
    EXPECT(number, 4);
}

static void moves(void) {
    EXPECT(queens_game_clear(&game, 0, 2), QUEENS_ERROR_DEALT);
    EXPECT(queens_game_place(&game, 2, 0), QUEENS_ERROR_BLOCKED);
    EXPECT(queens_game_mark(&game, 0, 4), QUEENS_ERROR_OFF_BOARD);
    EXPECT(queens_game_undo(&game), QUEENS_DONE);
    EXPECT(rows(queens_game_free_in_row), 0x01AB);
    OK(queens_game_place(&game, 1, 1));
    OK(queens_game_mark(&game, 3, 0));
    EXPECT(rows(queens_game_queens_in_row), 0x4200);
    EXPECT(rows(queens_game_dealt_in_row), 0x4000);
    EXPECT(rows(queens_game_marks_in_row), 0x0001);
    EXPECT(rows(queens_game_blocked_in_row), 0x0010);
    EXPECT(rows(queens_game_free_in_row), 0x0080);
}

static void saving(void) {
    // The checksum of this game's record, which Rust's tests keep as `game-4.bin`.
    const uint8_t checksum[] = {0x5B, 0x19, 0xFF, 0xEE};
    OK(queens_game_save(&game, bytes, sizeof bytes, &number));
    EXPECT(number == 92 && memcmp(bytes + 88, checksum, 4) == 0, 1);
    OK(queens_game_restart(&game));
    EXPECT(rows(queens_game_queens_in_row), 0x4000);
    other = game;
    EXPECT(queens_game_restore(&game, 8, bytes, number), QUEENS_ERROR_SIZE);
    EXPECT(queens_game_restore(&game, 4, bytes, number - 1), QUEENS_ERROR_TRUNCATED);
    EXPECT(queens_board_restore(&board, 4, bytes, number), QUEENS_ERROR_WRONG_KIND);
    EXPECT(memcmp(&game, &other, sizeof game), 0);
    OK(queens_game_restore(&game, 4, bytes, sizeof bytes));
    OK(queens_game_undo(&game));
    EXPECT(rows(queens_game_marks_in_row), 0);
    OK(queens_game_hint(&game, &hint));
    EXPECT(hint.kind == QUEENS_HINT_WRONG && hint.row == 1 && hint.column == 1, 1);
    EXPECT(queens_game_follow(&game, NULL), QUEENS_ERROR_NULL);
    OK(queens_game_follow(&game, &hint));
    EXPECT(rows(queens_game_queens_in_row), 0x4000);
}

// Follows the hints of a dealt game to the end, and gives a bit for each kind that came.
static unsigned kinds_of_hint(queens_level level) {
    unsigned kinds = 0;
    OK(queens_dealer_init(&dealer, 8, level, 7));
    EXPECT(queens_dealer_game(&dealer, &game), QUEENS_ERROR_STATE);
    EXPECT(queens_dealer_advance(&dealer, UINT32_MAX, &board), QUEENS_FOUND);
    OK(queens_dealer_game(&dealer, &game));
    do {
        OK(queens_game_hint(&game, &hint));
        OK(queens_game_is_solved(&game, &yes));
        EXPECT(yes, (hint.kind == QUEENS_HINT_SOLVED));
        kinds |= 1u << hint.kind;
    } while (queens_game_follow(&game, &hint) == QUEENS_OK);
    return kinds;
}

int main(void) {
    const unsigned easy = 1 << QUEENS_HINT_FORCED | 1 << QUEENS_HINT_SOLVED;
    setting_up();
    moves();
    saving();
    EXPECT(kinds_of_hint(QUEENS_EASY), easy);
    EXPECT(kinds_of_hint(QUEENS_MEDIUM), (easy | 1 << QUEENS_HINT_RULED_OUT));
    EXPECT(kinds_of_hint(QUEENS_HARD) >> QUEENS_HINT_REVEAL == 1 && yes, 1);
    return failures != 0;
}
