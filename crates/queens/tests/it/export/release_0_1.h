// N-Queens tables, written by queens 0.1.0. To write them again:
//     cargo xtask tables --emit c --solutions 6 --out FILE
// Each count is computed by that project, or cited from <https://oeis.org>.

#ifndef QUEENS_COUNTS_LEN
#define QUEENS_COUNTS_LEN 28

#include <stdint.h>

#ifdef __GNUC__
#define QUEENS_TABLE static const __attribute__((unused))
#else
#define QUEENS_TABLE static const
#endif

// The number of solutions, indexed by size.
QUEENS_TABLE uint64_t queens_total[QUEENS_COUNTS_LEN] = {
    UINT64_C(1), // 0: computed
    UINT64_C(1), // 1: computed
    UINT64_C(0), // 2: computed
    UINT64_C(0), // 3: computed
    UINT64_C(2), // 4: computed
    UINT64_C(10), // 5: computed
    UINT64_C(4), // 6: computed
    UINT64_C(40), // 7: computed
    UINT64_C(92), // 8: computed
    UINT64_C(352), // 9: computed
    UINT64_C(724), // 10: computed
    UINT64_C(2680), // 11: computed
    UINT64_C(14200), // 12: computed
    UINT64_C(73712), // 13: computed
    UINT64_C(365596), // 14: computed
    UINT64_C(2279184), // 15: computed
    UINT64_C(14772512), // 16: computed
    UINT64_C(95815104), // 17: computed
    UINT64_C(666090624), // 18: computed
    UINT64_C(4968057848), // 19: OEIS A000170, A002562
    UINT64_C(39029188884), // 20: OEIS A000170, A002562
    UINT64_C(314666222712), // 21: OEIS A000170, A002562
    UINT64_C(2691008701644), // 22: OEIS A000170, A002562
    UINT64_C(24233937684440), // 23: OEIS A000170, A002562
    UINT64_C(227514171973736), // 24: OEIS A000170, A002562
    UINT64_C(2207893435808352), // 25: OEIS A000170, A002562
    UINT64_C(22317699616364044), // 26: OEIS A000170, A002562
    UINT64_C(234907967154122528), // 27: OEIS A000170, A002562
};

// The number of solutions up to rotation and reflection, indexed by size.
QUEENS_TABLE uint64_t queens_unique[QUEENS_COUNTS_LEN] = {
    UINT64_C(1), // 0: computed
    UINT64_C(1), // 1: computed
    UINT64_C(0), // 2: computed
    UINT64_C(0), // 3: computed
    UINT64_C(1), // 4: computed
    UINT64_C(2), // 5: computed
    UINT64_C(1), // 6: computed
    UINT64_C(6), // 7: computed
    UINT64_C(12), // 8: computed
    UINT64_C(46), // 9: computed
    UINT64_C(92), // 10: computed
    UINT64_C(341), // 11: computed
    UINT64_C(1787), // 12: computed
    UINT64_C(9233), // 13: computed
    UINT64_C(45752), // 14: computed
    UINT64_C(285053), // 15: computed
    UINT64_C(1846955), // 16: computed
    UINT64_C(11977939), // 17: computed
    UINT64_C(83263591), // 18: computed
    UINT64_C(621012754), // 19: OEIS A000170, A002562
    UINT64_C(4878666808), // 20: OEIS A000170, A002562
    UINT64_C(39333324973), // 21: OEIS A000170, A002562
    UINT64_C(336376244042), // 22: OEIS A000170, A002562
    UINT64_C(3029242658210), // 23: OEIS A000170, A002562
    UINT64_C(28439272956934), // 24: OEIS A000170, A002562
    UINT64_C(275986683743434), // 25: OEIS A000170, A002562
    UINT64_C(2789712466510289), // 26: OEIS A000170, A002562
    UINT64_C(29363495934315694), // 27: OEIS A000170, A002562
};

#endif

#ifndef QUEENS_SOLUTIONS_6_LEN
#define QUEENS_SOLUTIONS_6_LEN 4

// Every solution of size 6, found by search, in lexicographic order.
// Each gives the column of each row's queen, counted from 0.
QUEENS_TABLE uint8_t queens_solutions_6[4][6] = {
    {1, 3, 5, 0, 2, 4},
    {2, 5, 1, 4, 0, 3},
    {3, 0, 4, 1, 5, 2},
    {4, 2, 0, 5, 3, 1},
};

#endif
