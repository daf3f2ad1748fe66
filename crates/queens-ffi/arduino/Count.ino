// Counts the ways to put eight queens on a chessboard so that none attacks another, and times it.
// Open the serial monitor at 115200 baud.

#include <queens.h>

void setup() {
  Serial.begin(115200);
  while (!Serial) {
    // A board with native USB waits here for the monitor.
  }

  uint64_t total;
  unsigned long start = micros();
  queens_status status = queens_count(8, &total);
  unsigned long elapsed = micros() - start;

  if (status < 0) {
    Serial.print(F("error "));
    Serial.println(status);
    return;
  }
  Serial.print((unsigned long)total);
  Serial.print(F(" solutions in "));
  Serial.print(elapsed);
  Serial.println(F(" microseconds"));
}

void loop() {}
