// Runs a test under simavr, when linked with `--wrap=main`.
//
// The simulator has no exit status to give, so the verdict follows the output on the serial port.

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(void);

static int send(char letter, FILE *stream) {
    (void)stream;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = letter;
    return 0;
}

int __wrap_main(void) {
    static FILE serial;
    fdev_setup_stream(&serial, send, NULL, _FDEV_SETUP_WRITE);
    stdout = &serial;
    UCSR0B = _BV(TXEN0);
    puts(__real_main() == 0 ? "passed" : "FAILED");
    // Sleeping with interrupts off ends the simulation.
    cli();
    sleep_cpu();
    return 0;
}

#ifdef __cplusplus
}
#endif
