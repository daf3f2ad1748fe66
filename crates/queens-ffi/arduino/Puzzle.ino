// Deals an eight-queens puzzle, and gives hints. Open the serial monitor at 115200 baud, and have it
// end each line with a newline. Until you send a line, the sketch plays by itself.

#include <queens.h>

const uint8_t SIZE = 8;

queens_board board;
queens_dealer dealer;

void show() {
  Serial.println(F("  1 2 3 4 5 6 7 8"));
  for (uint8_t row = 0; row < SIZE; row++) {
    uint32_t free;
    queens_board_free_in_row(&board, row, &free);
    Serial.print(row + 1);
    for (uint8_t column = 0; column < SIZE; column++) {
      int queen;
      queens_board_has_queen(&board, row, column, &queen);
      Serial.print(queen ? F(" Q") : bitRead(free, column) ? F(" o") : F(" -"));
    }
    Serial.println();
  }
}

void deal() {
  queens_status status;
  do {
    status = queens_dealer_init(&dealer, SIZE, QUEENS_MEDIUM, micros() + analogRead(A0));
    while (status == QUEENS_OK || status == QUEENS_PAUSED) {
      // Other work can be done here, between the slices.
      status = queens_dealer_advance(&dealer, 100, &board);
    }
  } while (status != QUEENS_FOUND);
  Serial.println(F("A new puzzle: put a queen in each row, so that none attacks another."));
  Serial.println(F("Each o is a free square. Send its row and column, as in 3 5, or nothing for a hint."));
  show();
}

void printSquare(uint8_t row, uint8_t column) {
  Serial.print('(');
  Serial.print(row + 1);
  Serial.print(' ');
  Serial.print(column + 1);
  Serial.print(')');
}

void printLine(const queens_hint &hint) {
  Serial.print(hint.line_is_column ? F("column ") : F("row "));
  Serial.print(hint.line + 1);
}

// Says the hint, and makes the move if it names one.
void giveHint() {
  queens_hint hint;
  queens_board_hint(&board, &hint);
  Serial.print(F("Hint: "));
  switch (hint.kind) {
    case QUEENS_HINT_CONFLICT:
      printSquare(hint.row, hint.column);
      Serial.print(F(" attacks "));
      printSquare(hint.other_row, hint.other_column);
      Serial.println(F(". Send a queen's square to lift it."));
      break;
    case QUEENS_HINT_DEAD:
      printLine(hint);
      Serial.println(F(" has no free square. Send a queen's square to lift it."));
      break;
    case QUEENS_HINT_FORCED:
      printSquare(hint.row, hint.column);
      Serial.print(F(" is the only free square of "));
      printLine(hint);
      Serial.println();
      queens_board_place(&board, hint.row, hint.column);
      show();
      break;
    case QUEENS_HINT_RULED_OUT:
      printSquare(hint.row, hint.column);
      Serial.print(F(" is ruled out, as a queen there leaves no free square in "));
      printLine(hint);
      Serial.println();
      queens_board_block(&board, hint.row, hint.column);
      break;
    default:
      Serial.println(F("nothing follows without trial."));
  }
}

// Places a queen, or lifts the one that is there.
void move(const char *line) {
  uint8_t row = line[0] - '1', column = line[2] - '1';
  if (row >= SIZE || line[1] != ' ' || column >= SIZE || isGraph(line[3])) {
    Serial.println(F("The squares are 1 1 to 8 8."));
    return;
  }
  int queen;
  queens_board_has_queen(&board, row, column, &queen);
  (queen ? queens_board_remove : queens_board_place)(&board, row, column);
  // What the hints have ruled out may depend on a queen that was wrong.
  for (uint8_t square = 0; square < SIZE * SIZE; square++) {
    queens_board_unblock(&board, square / SIZE, square % SIZE);
  }
  show();
}

void setup() {
  Serial.begin(115200);
  while (!Serial) {
    // A board with native USB waits here for the monitor.
  }
  deal();
}

void loop() {
  static bool hasPlayer = false;
  unsigned long start = millis();
  while (!Serial.available() && (hasPlayer || millis() - start < 2000)) {
  }

  char line[16] = "";
  if (Serial.available()) {
    hasPlayer = true;
    Serial.readBytesUntil('\n', line, sizeof line);
  }
  if (line[0] == '\0' || line[0] == '\r') {
    giveHint();
  } else {
    move(line);
  }

  queens_hint hint;
  queens_board_hint(&board, &hint);
  if (hint.kind == QUEENS_HINT_SOLVED) {
    Serial.println(F("Solved!"));
    deal();
  }
}
