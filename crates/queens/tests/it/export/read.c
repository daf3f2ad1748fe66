// Prints each table as a line of JSON, and fails if a reader strays past its limits.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tables.h"

static void print(int (*get)(uint32_t, uint8_t *), uint32_t len, int size) {
    uint8_t columns[17];
    uint32_t index = 0;
    memset(columns, 0xFF, sizeof columns);
    printf("[");
    for (; get(index, columns); index++) {
        printf("%s[", index > 0 ? "," : "");
        for (int row = 0; row < size; row++) {
            printf("%s%d", row > 0 ? "," : "", columns[row]);
        }
        printf("]");
    }
    printf("]\n");
    if (index != len || get(UINT32_MAX, columns) || columns[size] != 0xFF) {
        exit(1);
    }
}

int main(void) {
#include "calls.h"
    uint64_t count = 0;
    return !(queens_total_get(8, &count) && count == 92 && queens_unique_get(8, &count) &&
             !queens_total_get(QUEENS_COUNTS_LEN, &count) && count == 12);
}
