
#ifndef QUEENS_UNPACK
#define QUEENS_UNPACK

// A packed table holds one record for each symmetry class: the columns of all rows but the last, at
// `bits` bits each. Records that give eight solutions come first, then those of four, two and one.
QUEENS_READER int queens_unpack(const uint8_t *bytes, unsigned size, unsigned bits, uint32_t eights,
                                uint32_t fours, uint32_t twos, uint32_t ones, uint32_t index,
                                uint8_t *columns) {
    uint32_t record, position;
    unsigned image, row, last = size - 1, left_over = 0;
    if (index < 8 * eights) {
        record = index / 8;
        image = (unsigned)(index % 8);
    } else if ((index -= 8 * eights) < 4 * fours) {
        record = eights + index / 4;
        image = (unsigned)(index % 4);
    } else if ((index -= 4 * fours) < 2 * twos) {
        record = eights + fours + index / 2;
        image = (unsigned)(index % 2);
    } else if ((index -= 2 * twos) < ones) {
        record = eights + fours + twos + index;
        image = 0;
    } else {
        return 0;
    }

    position = record * last * bits;
    for (row = 0; row < size; row++, position += bits) {
        unsigned column, down, across;
        if (row < last) {
            const uint8_t *byte = bytes + position / 8;
            unsigned shift = (unsigned)(position % 8);
            column = QUEENS_FLASH_BYTE(byte);
            if (shift + bits > 8) {
                column |= (unsigned)QUEENS_FLASH_BYTE(byte + 1) << 8;
            }
            column = (column >> shift) & ((1u << bits) - 1);
        } else {
            // Each number occurs once as a row and once as a column, so all but this one cancel.
            column = left_over ^ row;
        }
        left_over ^= row ^ column;
        down = (image & 2) ? column : row;
        across = (image & 2) ? row : column;
        columns[(image & 4) ? last - down : down] = (uint8_t)((image & 1) ? last - across : across);
    }
    return 1;
}

#endif
