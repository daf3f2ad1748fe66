//
// On AVR, a constant array is copied to RAM. To leave these in flash, define QUEENS_PROGMEM before
// you include this file, and read them with the `_get` functions. The arrays' names then end in
// `_P`, since indexing one would read the wrong memory. A packed table is always left in flash.

#ifndef QUEENS_READER

#include <stdint.h>

#ifdef __GNUC__
#define QUEENS_TABLE static const __attribute__((unused))
#define QUEENS_READER static inline __attribute__((unused))
#else
#define QUEENS_TABLE static const
#define QUEENS_READER static inline
#endif

#ifdef __AVR__
#include <avr/pgmspace.h>
#define QUEENS_FLASH PROGMEM
#define QUEENS_FLASH_BYTE(address) pgm_read_byte(address)
#else
#define QUEENS_FLASH
#define QUEENS_FLASH_BYTE(address) (*(address))
#endif

#if defined(__AVR__) && defined(QUEENS_PROGMEM)
#define QUEENS_ARRAY(name) name##_P
#define QUEENS_PLACE QUEENS_FLASH
#define QUEENS_BYTE(address) QUEENS_FLASH_BYTE(address)
#else
#define QUEENS_ARRAY(name) name
#define QUEENS_PLACE
#define QUEENS_BYTE(address) (*(address))
#endif

// Copies an entry out of an array, and returns 1.
QUEENS_READER int queens_copy(void *to, const void *entry, unsigned length) {
    while (length-- > 0) {
        ((uint8_t *)to)[length] = QUEENS_BYTE((const uint8_t *)entry + length);
    }
    return 1;
}

#endif
