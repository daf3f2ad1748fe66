// N-Queens for firmware. Written by `cargo xtask header`: do not edit.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// The library allocates nothing and has no state of its own, so calls on different objects can
// run at the same time. A state can live anywhere, be copied by assignment, and needs no clean-up.
// Rows and columns count from 0, and `columns` is the column of each row's queen.
//
// Each pointer must be null or point to what its type and length say, and no two arguments may
// overlap. Set up a state with its `_init` function. One that is all zeros, as a `static` is at the
// start, gives QUEENS_ERROR_STATE. A call that returns an error has changed nothing.

#ifndef QUEENS_H
#define QUEENS_H

#include <stddef.h>
#include <stdint.h>

// The largest size of board.
#define QUEENS_MAX_SIZE 32

// What came of a call. Errors are negative, and later versions may add to them.
enum queens_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The call did what was asked.
    QUEENS_OK = 0,
    // A search has written its next solution.
    QUEENS_FOUND = 1,
    // The steps ran out. Advance again to go on.
    QUEENS_PAUSED = 2,
    // A search has no solution left, or a tally has written its total.
    QUEENS_DONE = 3,
    // A pointer is null.
    QUEENS_ERROR_NULL = -1,
    // A size is out of range or does not match the board, or a buffer is too short.
    QUEENS_ERROR_SIZE = -2,
    // A state was not set up by its `_init` function.
    QUEENS_ERROR_STATE = -3,
    // A square lies outside the board.
    QUEENS_ERROR_OFF_BOARD = -4,
    // Two queens attack each other.
    QUEENS_ERROR_ATTACK = -5,
    // A queen stands on a blocked square.
    QUEENS_ERROR_BLOCKED = -6,
    // A queen that was placed on the board is missing.
    QUEENS_ERROR_MISSING_QUEEN = -7,
    // The size has no solution.
    QUEENS_ERROR_NO_SOLUTION = -8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum queens_status queens_status;
#else
typedef int32_t queens_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A size, with placed queens and blocked squares. It takes 320 bytes in every version.
typedef struct queens_board {
    uint64_t opaque[40];
} queens_board;

// A search for a board's solutions, in lexicographic order. It takes 640 bytes in every version.
typedef struct queens_search {
    uint64_t opaque[80];
} queens_search;

// A count that is advanced a slice at a time. It takes 640 bytes in every version.
typedef struct queens_tally {
    uint64_t opaque[80];
} queens_tally;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Counts the solutions of the empty board of `size`, by search.
queens_status queens_count(size_t size, uint64_t *total);

// Returns `QUEENS_OK` if `columns` is a solution of the empty board of `size`, or else the fault.
queens_status queens_check(const uint8_t *columns, size_t size);

// Sets up an empty board of `size`, from 0 to `QUEENS_MAX_SIZE`.
queens_status queens_board_init(struct queens_board *board, size_t size);

// Puts a queen on a square. Queens that attack each other make a board with no solution.
queens_status queens_board_place(struct queens_board *board, size_t row, size_t column);

// Blocks a square, so that no solution has a queen there. Queens still attack across it.
queens_status queens_board_block(struct queens_board *board, size_t row, size_t column);

// Counts the solutions of `board`. To do so a slice at a time, use a `queens_tally`.
queens_status queens_board_count(const struct queens_board *board, uint64_t *total);

// Returns `QUEENS_OK` if the `size` entries of `columns` are a solution of `board`, or else the
// fault.
queens_status queens_board_check(const struct queens_board *board,
                                 const uint8_t *columns,
                                 size_t size);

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

// Looks up the number of solutions, for sizes 0 to 27.
queens_status queens_table_total(size_t size, uint64_t *total);

// Looks up the number of solutions up to rotation and reflection, for sizes 0 to 27.
queens_status queens_table_unique(size_t size, uint64_t *unique);

// Looks up the lexicographically first solution, for sizes 0 to `QUEENS_MAX_SIZE` except 2 and 3.
//
// `capacity` is the length of `columns`, and must be at least `size`.
queens_status queens_table_first(size_t size, uint8_t *columns, size_t capacity);

// Starts to count the solutions of `board`, which is not needed afterwards.
queens_status queens_tally_init(struct queens_tally *tally, const struct queens_board *board);

// Counts for at most `steps` steps. Returns `QUEENS_PAUSED`, or `QUEENS_DONE` with the `total`.
queens_status queens_tally_advance(struct queens_tally *tally, uint32_t steps, uint64_t *total);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* QUEENS_H */
