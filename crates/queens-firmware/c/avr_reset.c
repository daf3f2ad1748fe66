// Linked into a sketch, this lets a change on pin B0 start it afresh, with its RAM cleared.
//
// Simavr's input cannot reach the reset pin. But an interrupt with no handler jumps to address 0.

#include <avr/io.h>

__attribute__((constructor)) static void listen(void) {
    PCMSK0 = _BV(PCINT0);
    PCICR = _BV(PCIE0);
}
