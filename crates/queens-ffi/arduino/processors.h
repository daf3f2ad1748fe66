
// The Arduino library has archives for these processors alone. For another, the linker would say
// only that each function is missing.
#if !defined(__AVR_ATmega328P__) && !defined(__AVR_ATmega32U4__) && !defined(__AVR_ATmega2560__) && \
    !(defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !defined(__ARM_PCS_VFP))
#if defined(BOARD_NAME)
#define QUEENS_ARDUINO_BOARD BOARD_NAME
#elif defined(USB_PRODUCT)
#define QUEENS_ARDUINO_BOARD USB_PRODUCT
#elif defined(__AVR_DEVICE_NAME__)
#define QUEENS_ARDUINO_BOARD a board with an __AVR_DEVICE_NAME__
#else
#define QUEENS_ARDUINO_BOARD this board
#endif
#define QUEENS_QUOTED(name) #name
#define QUEENS_REFUSAL(name) "the Queens library has no archive for " QUEENS_QUOTED(name)
#ifdef __cplusplus
static_assert(0, QUEENS_REFUSAL(QUEENS_ARDUINO_BOARD));
#else
_Static_assert(0, QUEENS_REFUSAL(QUEENS_ARDUINO_BOARD));
#endif
#endif
