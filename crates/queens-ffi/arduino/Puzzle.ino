// A game of eight queens, with hints. Open the serial monitor at 115200 baud, and have it end each
// line with a newline. On AVR the game is kept in the EEPROM, and goes on after a reset.

#include <queens.h>
#ifdef __AVR__
#include <avr/eeprom.h>
// The IDE does not count the stack. All else takes under 700 B.
static_assert(sizeof(queens_game) + sizeof(queens_dealer) + sizeof(queens_board) + QUEENS_GAME_SAVED_LEN + 700 <
                RAMEND - RAMSTART, "too little RAM: write the library with a smaller --max-size");
#endif

const uint8_t SIZE = 8;
queens_game game;

// There are two copies, so that one is whole if the power fails while the other is written.
void save() {
#ifdef __AVR__
  uint8_t bytes[QUEENS_GAME_SAVED_LEN];
  size_t length;
  queens_game_save(&game, bytes, sizeof bytes, &length);
  eeprom_update_block(bytes, (void *)0, length);
  eeprom_update_block(bytes, (void *)sizeof bytes, length);
#endif
}

bool restore(size_t copy) {
  uint8_t bytes[QUEENS_GAME_SAVED_LEN] = {};
#ifdef __AVR__
  eeprom_read_block(bytes, (void *)(copy * sizeof bytes), sizeof bytes);
#endif
  return queens_game_restore(&game, SIZE, bytes, sizeof bytes) == QUEENS_OK;
}

void deal() {
  queens_dealer dealer;
  queens_board puzzle;
  queens_dealer_init(&dealer, SIZE, QUEENS_MEDIUM, micros() + analogRead(A0));
  queens_dealer_advance(&dealer, UINT32_MAX, &puzzle);  // With fewer steps, it pauses for other work.
  queens_dealer_game(&dealer, &game);
}

// A dealt queen is Q, and one of yours q. A mark is x, and a free square o.
void show() {
  Serial.println(F("  1 2 3 4 5 6 7 8"));
  for (uint8_t row = 0; row < SIZE; row++) {
    uint32_t dealt, queens, marks, free;
    queens_game_dealt_in_row(&game, row, &dealt);
    queens_game_queens_in_row(&game, row, &queens);
    queens_game_marks_in_row(&game, row, &marks);
    queens_game_free_in_row(&game, row, &free);
    Serial.print(row + 1);
    for (uint32_t bit = 1; bit < 1UL << SIZE; bit <<= 1) {
      Serial.print(' ');
      Serial.print(dealt & bit ? 'Q' : queens & bit ? 'q' : marks & bit ? 'x' : free & bit ? 'o' : '-');
    }
    Serial.println();
  }
}

void giveHint() {
  queens_hint hint;
  queens_game_hint(&game, &hint);
  queens_game_follow(&game, &hint);
  Serial.print(hint.row + 1);
  Serial.print(' ');
  Serial.print(hint.column + 1);
  if (hint.kind == QUEENS_HINT_WRONG || hint.kind == QUEENS_HINT_REVEAL) {
    Serial.println(hint.kind == QUEENS_HINT_WRONG ? F(" is wrong") : F(" takes a queen"));
    return;
  }
  Serial.print(hint.kind == QUEENS_HINT_FORCED ? F(" is the only free square of ")
                                               : F(" is ruled out, as it would leave no square in "));
  Serial.print(hint.line_is_column ? F("column ") : F("row "));
  Serial.println(hint.line + 1);
}

void help() {
  Serial.println(F("Put a queen in each row, so that none attacks another. The Qs must stay.\r\n"
                   "Send a row and column for a queen (3 5), a mark (x 3 5) or neither (c 3 5).\r\n"
                   "Send u to undo, r to restart, n for a new game, or nothing for a hint."));
}

// The line has no spaces left in it.
void obey(const char *line) {
  auto move = line[0] == 'x' ? queens_game_mark : line[0] == 'c' ? queens_game_clear : queens_game_place;
  const char *square = line + (move != queens_game_place);
  if (line[0] == '\0') {
    giveHint();
  } else if (strcmp(line, "u") == 0) {
    queens_game_undo(&game);
  } else if (strcmp(line, "r") == 0) {
    queens_game_restart(&game);
  } else if (strcmp(line, "n") == 0) {
    deal();
  } else if (strlen(square) != 2 || move(&game, square[0] - '1', square[1] - '1') < 0) {
    help();
  }
}

void setup() {
  Serial.begin(115200);
  while (!Serial) {}  // A board with native USB waits here for the monitor.
  help();
  if (!restore(0) && !restore(1)) {
    deal();
  }
}

void loop() {
  save();
  show();
  while (!Serial.available()) {}
  char line[5] = "", letter;
  for (uint8_t length = 0; Serial.readBytes(&letter, 1) == 1 && letter != '\n';) {
    if (isGraph(letter) && length < sizeof line - 1) {
      line[length++] = tolower(letter);
    }
  }
  obey(line);

  int solved;
  queens_game_is_solved(&game, &solved);
  if (solved) {
    show();
    Serial.println(F("Solved! Here is another."));
    deal();
  }
}
