//! "A worked unit" in `docs/halves.md`.

use crate::cancel::Cancel;
use crate::halves::EmptyBoard;
use crate::halves::limits::Limits;
use crate::halves::listing::Sieve;
use crate::halves::unit::WordCounter;
use crate::halves::worker::Board;
use crate::testing::{fastest, values};
use crate::vector::Portable;

#[test]
#[allow(clippy::unusual_byte_groupings, reason = "rising diagonals, then falling ones")]
fn the_worked_unit_is_as_the_manual_shows() {
    let board = EmptyBoard::new(8);
    let unit = board.unit(11);
    assert_eq!(unit.columns, [0b1010_1010, 0b0101_0101]);

    let mut counter =
        WordCounter::<_, u32>::new(Portable::<4>, Limits::for_size(8), &Cancel::new());
    let [tops, bottoms] = [0, 1].map(|side| {
        counter.list(&unit, side, Sieve::new(unit.key), usize::MAX);
        let list = &counter.lists[side];
        assert_eq!(list.tied.len(), 0);
        let mut signatures = list.strict.values().to_vec();
        signatures.sort_unstable();
        signatures
    });
    assert_eq!(tops, [0b0001111_01001, 0b0010110_00110, 0b0110000_10100, 0b1001001_11000]);
    assert_eq!(bottoms, [0b0000110_00101, 0b0110100_01100, 0b1001001_00011, 0b1111000_10010]);
    assert_eq!(values(&board, fastest(), [11]), [8]);
}
