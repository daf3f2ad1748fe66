// What the tests share. A test's `main` returns `failures != 0`.

#include <stdio.h>

static int failures;

#ifdef __AVR__
// The text would be kept in RAM.
#define EXPECT(actual, expected) expect((actual) == (expected), __LINE__, "")
#else
#define EXPECT(actual, expected) expect((actual) == (expected), __LINE__, #actual)
#endif
#define OK(call) EXPECT(call, QUEENS_OK)

static void expect(int holds, int line, const char *text) {
    if (!holds) {
        printf("line %d: %s\n", line, text);
        failures++;
    }
}
