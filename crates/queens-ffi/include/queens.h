// N-Queens for firmware. Written by `cargo xtask header`: do not edit.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// The library allocates nothing and has no state of its own, so calls on different objects can
// run at the same time. A state can live anywhere, be copied by assignment, and needs no clean-up.
// Rows and columns count from 0, and `columns` is the column of each row's queen.
//
// Each pointer must be null or point to what its type and length say, and no two arguments may
// overlap. Set up a state with its `_init` or `_restore` function. One that is all zeros, as a
// `static` is at the start, gives QUEENS_ERROR_STATE. A call that returns an error has changed
// nothing.

#ifndef QUEENS_H
#define QUEENS_H

#include <stddef.h>
#include <stdint.h>

// The largest size of board.
#define QUEENS_MAX_SIZE 32

// Lets a `_restore` function accept a board of any size up to that.
#define QUEENS_ANY_SIZE ((size_t)-1)

// The size of a `queens_board`, in words of 8 bytes.
#define QUEENS_BOARD_WORDS (1 + QUEENS_MAX_SIZE)

// The size of a `queens_dealer`, in words of 8 bytes.
#define QUEENS_DEALER_WORDS ((12 + (2 * QUEENS_MAX_SIZE)) + ((QUEENS_MAX_SIZE + 7) / 8))

// The size of a `queens_game`, in words of 8 bytes.
#define QUEENS_GAME_WORDS (7 + (((13 * QUEENS_MAX_SIZE) + 7) / 8))

// The most bytes that `queens_board_save` writes.
#define QUEENS_BOARD_SAVED_LEN (12 + ((2 * QUEENS_MAX_SIZE) * ((QUEENS_MAX_SIZE + 7) / 8)))

// The most bytes that `queens_game_save` writes.
#define QUEENS_GAME_SAVED_LEN (76 + (QUEENS_MAX_SIZE * (1 + (3 * ((QUEENS_MAX_SIZE + 7) / 8)))))

// The most bytes that `queens_search_save` writes.
#define QUEENS_SEARCH_SAVED_LEN (13 + (QUEENS_MAX_SIZE * ((QUEENS_MAX_SIZE + 15) / 8)))

// The most bytes that `queens_tally_save` writes.
#define QUEENS_TALLY_SAVED_LEN (9 + QUEENS_SEARCH_SAVED_LEN)

// The size of a `queens_search`, in words of 8 bytes.
#define QUEENS_SEARCH_WORDS (3 + (2 * QUEENS_MAX_SIZE))

// The size of a `queens_solver`, in words of 8 bytes.
#define QUEENS_SOLVER_WORDS (8 + QUEENS_MAX_SIZE)

// The size of a `queens_tally`, in words of 8 bytes.
#define QUEENS_TALLY_WORDS (5 + (2 * QUEENS_MAX_SIZE))

// What came of a call. Errors are negative, and later versions may add to them.
enum queens_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The call did what was asked.
    QUEENS_OK = 0,
    // A search or a solver has written a solution, or a dealer its puzzle.
    QUEENS_FOUND = 1,
    // The steps ran out. Advance again to go on.
    QUEENS_PAUSED = 2,
    // A search, solver or dealer has nothing left to find, a tally has written its total, or a
    // game had no move to make.
    QUEENS_DONE = 3,
    // A pointer is null.
    QUEENS_ERROR_NULL = -1,
    // A size is out of range or does not match the board, or a buffer is too short.
    QUEENS_ERROR_SIZE = -2,
    // A state was not set up by its `_init` or `_restore` function.
    QUEENS_ERROR_STATE = -3,
    // A square lies outside the board.
    QUEENS_ERROR_OFF_BOARD = -4,
    // Two queens attack each other.
    QUEENS_ERROR_ATTACK = -5,
    // A queen stands on a blocked square, or a move would change one.
    QUEENS_ERROR_BLOCKED = -6,
    // A queen that was placed on the board is missing.
    QUEENS_ERROR_MISSING_QUEEN = -7,
    // The size has no solution.
    QUEENS_ERROR_NO_SOLUTION = -8,
    // A number is none of the eight symmetries.
    QUEENS_ERROR_SYMMETRY = -9,
    // Nothing is saved in the bytes: they are erased to 0x00 or 0xFF.
    QUEENS_ERROR_ERASED = -10,
    // Saved bytes are cut short.
    QUEENS_ERROR_TRUNCATED = -11,
    // Saved bytes have been changed, or are not from this library.
    QUEENS_ERROR_CORRUPTED = -12,
    // The bytes were saved by a later version, in a format that this one does not know.
    QUEENS_ERROR_LATER_VERSION = -13,
    // The bytes hold another kind of state, such as a board where a search was asked for.
    QUEENS_ERROR_WRONG_KIND = -14,
    // Saved bytes have a right checksum, but hold what no save writes.
    QUEENS_ERROR_IMPOSSIBLE = -15,
    // A number is none of the levels of a puzzle, or the size has no puzzle of that level.
    QUEENS_ERROR_LEVEL = -16,
    // A move would change the square of a queen that was dealt.
    QUEENS_ERROR_DEALT = -17,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum queens_status queens_status;
#else
typedef int32_t queens_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A size, with placed queens and blocked squares.
typedef struct queens_board {
    uint64_t opaque[QUEENS_BOARD_WORDS];
} queens_board;

// Two queens that attack each other. The first comes before the second in reading order.
typedef struct queens_conflict {
    uint8_t first_row;
    uint8_t first_column;
    uint8_t second_row;
    uint8_t second_column;
} queens_conflict;

// The dealing of one puzzle, a slice at a time.
typedef struct queens_dealer {
    uint64_t opaque[QUEENS_DEALER_WORDS];
} queens_dealer;

// How hard a puzzle is, by the hints that it takes.
typedef uint32_t queens_level;

// A puzzle in play: the dealt queens, the player's queens and marks, and the last 32 moves.
typedef struct queens_game {
    uint64_t opaque[QUEENS_GAME_WORDS];
} queens_game;

// What a hint says. Later versions may add to these.
typedef uint8_t queens_hint_kind;

// A hint. The fields that its kind does not speak of are 0.
typedef struct queens_hint {
    queens_hint_kind kind;
    // The square.
    uint8_t row;
    uint8_t column;
    // The other square, which is the later in reading order.
    uint8_t other_row;
    uint8_t other_column;
    // The line is the column of this number if `line_is_column` is 1, and else the row.
    uint8_t line;
    uint8_t line_is_column;
} queens_hint;

// A search for a board's solutions, in lexicographic order.
typedef struct queens_search {
    uint64_t opaque[QUEENS_SEARCH_WORDS];
} queens_search;

// A count that is advanced a slice at a time.
typedef struct queens_tally {
    uint64_t opaque[QUEENS_TALLY_WORDS];
} queens_tally;

// A quick search for one solution of a board.
typedef struct queens_solver {
    uint64_t opaque[QUEENS_SOLVER_WORDS];
} queens_solver;

// A rotation or reflection of the board, from `QUEENS_IDENTITY` to `QUEENS_ANTI_TRANSPOSE`.
typedef uint32_t queens_symmetry;

// Following `QUEENS_HINT_FORCED` alone solves it.
#define QUEENS_EASY 0

// Following `QUEENS_HINT_RULED_OUT` as well solves it, and is needed.
#define QUEENS_MEDIUM 1

// The hints come to `QUEENS_HINT_OPEN` on the way.
#define QUEENS_HARD 2

// The queens on the square and on the other square attack each other.
#define QUEENS_HINT_CONFLICT 1

// The queen on the square stands on a block.
#define QUEENS_HINT_ON_BLOCK 2

// Every row has its queen.
#define QUEENS_HINT_SOLVED 3

// The line has no queen and no free square, so the board has no solution.
#define QUEENS_HINT_DEAD 4

// The square is the line's only free one: place a queen there.
#define QUEENS_HINT_FORCED 5

// A queen on the square would leave the line no free square: block or mark it.
#define QUEENS_HINT_RULED_OUT 6

// Nothing follows without trial. A `queens_solver` can go on from here.
#define QUEENS_HINT_OPEN 7

// The player's queen or mark on the square is against the game's solution: clear the square.
#define QUEENS_HINT_WRONG 8

// Nothing follows without trial, so the game gives away that a queen goes on the square.
#define QUEENS_HINT_REVEAL 9

// No change.
#define QUEENS_IDENTITY 0

// A quarter turn clockwise.
#define QUEENS_ROTATE_90 1

// A half turn.
#define QUEENS_ROTATE_180 2

// A quarter turn anticlockwise.
#define QUEENS_ROTATE_270 3

// The left and right edges change places.
#define QUEENS_FLIP_LEFT_RIGHT 4

// The top and bottom edges change places.
#define QUEENS_FLIP_TOP_BOTTOM 5

// A reflection in the diagonal through the top left corner.
#define QUEENS_TRANSPOSE 6

// A reflection in the diagonal through the top right corner.
#define QUEENS_ANTI_TRANSPOSE 7

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Sets up an empty board of `size`, from 0 to `QUEENS_MAX_SIZE`.
queens_status queens_board_init(struct queens_board *board, size_t size);

// Gives the number of rows, as after `queens_board_restore`.
queens_status queens_board_size(const struct queens_board *board, size_t *size);

// Puts a queen on a square. Queens that attack each other make a board with no solution.
queens_status queens_board_place(struct queens_board *board, size_t row, size_t column);

// Takes the queen off a square. It is no error if there is none.
queens_status queens_board_remove(struct queens_board *board, size_t row, size_t column);

// Blocks a square, so that no solution has a queen there. Queens still attack across it.
queens_status queens_board_block(struct queens_board *board, size_t row, size_t column);

// Opens a blocked square again. It is no error if it is open.
queens_status queens_board_unblock(struct queens_board *board, size_t row, size_t column);

// Sets `yes` to 1 if a queen is placed on the square, and else to 0.
queens_status queens_board_has_queen(const struct queens_board *board,
                                     size_t row,
                                     size_t column,
                                     int *yes);

// Sets `yes` to 1 if the square is blocked, and else to 0.
queens_status queens_board_is_blocked(const struct queens_board *board,
                                      size_t row,
                                      size_t column,
                                      int *yes);

// Sets `yes` to 1 if a queen on some other square attacks this one, and else to 0.
queens_status queens_board_is_attacked(const struct queens_board *board,
                                       size_t row,
                                       size_t column,
                                       int *yes);

// Returns `QUEENS_OK` if `columns` is a solution of the empty board of `size`, or else the fault.
queens_status queens_check(const uint8_t *columns, size_t size);

// Returns `QUEENS_OK` if the `size` entries of `columns` are a solution of `board`, or else the
// fault.
queens_status queens_board_check(const struct queens_board *board,
                                 const uint8_t *columns,
                                 size_t size);

// Counts the pairs of placed queens that attack each other.
queens_status queens_board_conflict_count(const struct queens_board *board, size_t *count);

// Writes each pair of placed queens that attack each other, in reading order, and their `count`.
//
// `capacity` is the length of `conflicts`. K queens make at most K * (K - 1) / 2 pairs.
queens_status queens_board_conflicts(const struct queens_board *board,
                                     struct queens_conflict *conflicts,
                                     size_t capacity,
                                     size_t *count);

// Counts the solutions of the empty board of `size`, by search.
queens_status queens_count(size_t size, uint64_t *total);

// Counts the solutions of `board`. To do so a slice at a time, use a `queens_tally`.
queens_status queens_board_count(const struct queens_board *board, uint64_t *total);

// Starts to deal a puzzle: a board of `size` with some queens on it, and exactly one solution.
//
// The same size, level and seed give the same puzzle on every target, and in Rust. Sizes from 6
// have every level. One that a smaller size lacks gives `QUEENS_ERROR_LEVEL`.
queens_status queens_dealer_init(struct queens_dealer *dealer,
                                 size_t size,
                                 queens_level level,
                                 uint32_t seed);

// Deals for about `steps` steps. A call may run over by the cost of one hint.
//
// Returns `QUEENS_PAUSED` until it sets up `puzzle` and returns `QUEENS_FOUND`, and from then on
// `QUEENS_DONE`.
queens_status queens_dealer_advance(struct queens_dealer *dealer,
                                    uint32_t steps,
                                    struct queens_board *puzzle);

// Sets up a new `game` of the dealer's puzzle. Until that is found, it gives `QUEENS_ERROR_STATE`.
queens_status queens_dealer_game(const struct queens_dealer *dealer, struct queens_game *game);

// Starts a game of your own `puzzle`, whose hints steer to the solution in `columns`.
//
// That is checked as by `queens_board_check`. For a dealt puzzle, use `queens_dealer_game`.
queens_status queens_game_init(struct queens_game *game,
                               const struct queens_board *puzzle,
                               const uint8_t *columns,
                               size_t size);

// Puts a queen on a square, even an attacked one, in place of any mark.
//
// Any move on a dealt queen gives `QUEENS_ERROR_DEALT`, and on a block `QUEENS_ERROR_BLOCKED`.
queens_status queens_game_place(struct queens_game *game, size_t row, size_t column);

// Puts a mark on a square, in place of any queen. It is the player's note that none goes there.
queens_status queens_game_mark(struct queens_game *game, size_t row, size_t column);

// Takes the player's queen or mark off a square. It is no error if there is none.
queens_status queens_game_clear(struct queens_game *game, size_t row, size_t column);

// Takes back the last move. Returns `QUEENS_DONE` if there is none.
queens_status queens_game_undo(struct queens_game *game);

// Goes back to the puzzle as it was dealt, with no move to undo.
queens_status queens_game_restart(struct queens_game *game);

// Gives the number of rows.
queens_status queens_game_size(const struct queens_game *game, size_t *size);

// Sets `yes` to 1 if every row has a queen and none attacks another, and else to 0.
queens_status queens_game_is_solved(const struct queens_game *game, int *yes);

// Sets bit `c` of `mask` for each queen on a square (`row`, `c`), whether dealt or placed.
queens_status queens_game_queens_in_row(const struct queens_game *game, size_t row, uint32_t *mask);

// The same for the queen that was dealt.
queens_status queens_game_dealt_in_row(const struct queens_game *game, size_t row, uint32_t *mask);

// The same for the marks.
queens_status queens_game_marks_in_row(const struct queens_game *game, size_t row, uint32_t *mask);

// The same for the blocked squares. A dealer's puzzles have none.
queens_status queens_game_blocked_in_row(const struct queens_game *game,
                                         size_t row,
                                         uint32_t *mask);

// The same for the free squares: those with no queen, mark, block or attacker.
queens_status queens_game_free_in_row(const struct queens_game *game, size_t row, uint32_t *mask);

// Gives the next step towards the solution. From any position, following these hints wins.
//
// It is the first that applies of `QUEENS_HINT_SOLVED`, `_WRONG`, `_FORCED`, `_RULED_OUT` and
// `_REVEAL`.
queens_status queens_game_hint(const struct queens_game *game, struct queens_hint *hint);

// Does as a hint says, in one move. Returns `QUEENS_DONE` if it names no move that can be made.
queens_status queens_game_follow(struct queens_game *game, const struct queens_hint *hint);

// Sets bit `c` of `mask` for each free square (`row`, `c`): one with no queen, block or attacker.
queens_status queens_board_free_in_row(const struct queens_board *board,
                                       size_t row,
                                       uint32_t *mask);

// Says what is wrong with the position, or else the next thing that follows from it.
//
// The hint is the first that applies, from `QUEENS_HINT_CONFLICT` to `QUEENS_HINT_OPEN`. It reasons
// from the queens as they stand, right or wrong. To help a player, use a `queens_game`.
queens_status queens_board_hint(const struct queens_board *board, struct queens_hint *hint);

// Saves `board` to `bytes`, which has room for `capacity`, and gives the `length` written.
//
// The bytes are the same on every target and in Rust, and later versions restore them.
queens_status queens_board_save(const struct queens_board *board,
                                uint8_t *bytes,
                                size_t capacity,
                                size_t *length);

// Sets up `board` from saved bytes. `length` may reach past them, as to the end of a flash page.
//
// Bytes that were saved from a board of another `size` give `QUEENS_ERROR_SIZE`, unless `size` is
// `QUEENS_ANY_SIZE`.
queens_status queens_board_restore(struct queens_board *board,
                                   size_t size,
                                   const uint8_t *bytes,
                                   size_t length);

// Saves `game` with its moves, in the way of `queens_board_save`.
queens_status queens_game_save(const struct queens_game *game,
                               uint8_t *bytes,
                               size_t capacity,
                               size_t *length);

// Sets up `game` to go on from saved bytes, in the way of `queens_board_restore`.
queens_status queens_game_restore(struct queens_game *game,
                                  size_t size,
                                  const uint8_t *bytes,
                                  size_t length);

// Saves `search` as far as it has come, in the way of `queens_board_save`.
queens_status queens_search_save(const struct queens_search *search,
                                 uint8_t *bytes,
                                 size_t capacity,
                                 size_t *length);

// Sets up `search` to go on from saved bytes, in the way of `queens_board_restore`.
queens_status queens_search_restore(struct queens_search *search,
                                    size_t size,
                                    const uint8_t *bytes,
                                    size_t length);

// Saves `tally` as far as it has come, in the way of `queens_board_save`.
queens_status queens_tally_save(const struct queens_tally *tally,
                                uint8_t *bytes,
                                size_t capacity,
                                size_t *length);

// Sets up `tally` to go on from saved bytes, in the way of `queens_board_restore`.
queens_status queens_tally_restore(struct queens_tally *tally,
                                   size_t size,
                                   const uint8_t *bytes,
                                   size_t length);

// Starts a search of `board`, which is not needed afterwards.
queens_status queens_search_init(struct queens_search *search, const struct queens_board *board);

// Searches for at most `steps` steps. A step tries one square or takes one queen back.
//
// Returns `QUEENS_FOUND` with the next solution in `columns`, `QUEENS_PAUSED` or `QUEENS_DONE`.
// `capacity` is the length of `columns`, and must be at least the size of the board.
queens_status queens_search_advance(struct queens_search *search,
                                    uint32_t steps,
                                    uint8_t *columns,
                                    size_t capacity);

// Gives the size of the board that is being searched, as after `queens_search_restore`.
queens_status queens_search_size(const struct queens_search *search, size_t *size);

// Writes the columns of the queens that the search now has down, from row 0, and their `count`.
//
// `capacity` is the length of `columns`, and must be at least the size of the board.
queens_status queens_search_placed(const struct queens_search *search,
                                   uint8_t *columns,
                                   size_t capacity,
                                   size_t *count);

// Starts to solve `board`, which is not needed afterwards.
//
// Another `seed` may give another solution. The same board and seed give the same one on every
// target, and in Rust, where `Solver::new` has the seed 0.
queens_status queens_solver_init(struct queens_solver *solver,
                                 const struct queens_board *board,
                                 uint32_t seed);

// Solves for at most `steps` steps, each of bounded cost.
//
// Returns `QUEENS_PAUSED` until it returns `QUEENS_FOUND`, with a solution in `columns`, and from
// then on `QUEENS_DONE`. `QUEENS_DONE` with no solution before it proves that there is none.
// `capacity` is the length of `columns`, and must be at least the size of the board.
queens_status queens_solver_advance(struct queens_solver *solver,
                                    uint32_t steps,
                                    uint8_t *columns,
                                    size_t capacity);

// The name of a status as it is spelled here, such as "QUEENS_OK", or else "unknown status".
const char *queens_status_name(queens_status status);

// Turns or reflects the solution `columns`, or returns its fault if it is none.
//
// `capacity` is the length of `image`, and must be at least `size`.
queens_status queens_transform(const uint8_t *columns,
                               size_t size,
                               queens_symmetry symmetry,
                               uint8_t *image,
                               size_t capacity);

// Writes the least solution that a symmetry makes of `columns`. It stands for the whole class.
//
// `capacity` is the length of `least`, and must be at least `size`.
queens_status queens_canonical(const uint8_t *columns,
                               size_t size,
                               uint8_t *least,
                               size_t capacity);

// Writes the distinct solutions that symmetries make of `columns`, itself first, and their `count`.
//
// They follow each other in `images`, at `size` bytes each. `capacity` is its length in bytes, and
// 8 * `size` is always enough.
queens_status queens_class(const uint8_t *columns,
                           size_t size,
                           uint8_t *images,
                           size_t capacity,
                           size_t *count);

// Looks up the number of solutions, for sizes 0 to 28.
queens_status queens_table_total(size_t size, uint64_t *total);

// Looks up the number of solutions up to rotation and reflection, for sizes 0 to 28.
queens_status queens_table_unique(size_t size, uint64_t *unique);

// Looks up the lexicographically first solution, for sizes 0 to `QUEENS_MAX_SIZE` except 2 and 3.
//
// `capacity` is the length of `columns`, and must be at least `size`.
queens_status queens_table_first(size_t size, uint8_t *columns, size_t capacity);

// Starts to count the solutions of `board`, which is not needed afterwards.
queens_status queens_tally_init(struct queens_tally *tally, const struct queens_board *board);

// Counts for at most `steps` steps. Returns `QUEENS_PAUSED`, or `QUEENS_DONE` with the `total`.
queens_status queens_tally_advance(struct queens_tally *tally, uint32_t steps, uint64_t *total);

// Gives the size of the board that is being counted, as after `queens_tally_restore`.
queens_status queens_tally_size(const struct queens_tally *tally, size_t *size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* QUEENS_H */
