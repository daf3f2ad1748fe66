//! What the compiler builds with no length given, against the oracle and the search.

use queens_core::internal::{least_solutions, pack, packed_len, write_columns};
use queens_core::{
    Board, DynBoard, DynSolution, PackedTable, Solution, Symmetry, board, counts, packed_table,
    table,
};

use crate::oracle::{Puzzle, TOTAL, UNIQUE};
use crate::random::board_of;

#[test]
fn counts_are_those_of_the_oeis() {
    assert_eq!(counts::<11>(), TOTAL[..11]);
    assert_eq!((counts::<0>(), counts::<1>()), ([], [1]));
}

#[test]
fn a_board_reads_every_mark_and_any_white_space() {
    const TEXT: &str = "\r\n\t.Q#\r\n  *.!\n...\n";
    let puzzle =
        Puzzle { size: 3, placed: vec![(0, 1), (1, 2)], blocked: vec![(0, 2), (1, 0), (1, 2)] };
    assert_eq!(board!(TEXT).to_string(), board_of(&puzzle).to_string());
    assert_eq!(board!(".Q#\n#.!\n...").to_string(), ".Q#\n#.!\n...");
    assert_eq!(board!(""), Board::<0>::new());
}

#[test]
fn a_table_has_the_solutions_of_the_oracle() {
    fn columns<const N: usize>(table: &[Solution<N>]) -> Vec<Vec<u8>> {
        table.iter().map(|solution| solution.columns().to_vec()).collect()
    }
    const BOARD: Board<7> = board!("....... ..#.... ....... ...Q... ....... ....... #......");
    let puzzle = Puzzle { size: 7, placed: vec![(3, 3)], blocked: vec![(1, 2), (6, 0)] };
    assert_eq!(columns(table!(BOARD)), puzzle.solutions());
    assert_eq!(columns(table!(8)), Puzzle::empty(8).solutions());
    assert_eq!(table!(Board::<6>::new()), table!(6));
    assert_eq!([table!(0).len(), table!(1).len(), table!(3).len()], [1, 1, 0]);
    assert_eq!(table!(board!("QQ.. .... .... ....")), []);
}

#[test]
fn a_table_reaches_a_wide_board_that_is_nearly_solved() {
    const WIDE: Board<32> = {
        let (mut board, mut row) = (Board::new(), 0);
        while row < 20 {
            let column = queens_core::tables::first(32).unwrap()[row];
            assert!(board.place(row, column as usize).is_ok());
            row += 1;
        }
        board
    };
    assert_eq!(table!(WIDE), Vec::from_iter(WIDE.solutions()));
    assert!(!table!(WIDE).is_empty());
}

/// The order that the docs give, from the plain search.
fn check_packed<const N: usize>(table: PackedTable<N>) {
    use Symmetry::*;
    let images = [
        Identity,
        FlipLeftRight,
        Transpose,
        Rotate90,
        FlipTopBottom,
        Rotate180,
        Rotate270,
        AntiTranspose,
    ];
    let plain = Vec::from_iter(Board::<N>::new().solutions());
    let mut least = Vec::from_iter(plain.iter().filter(|solution| solution.is_canonical()));
    least.sort_by_cached_key(|solution| 8 - solution.class().count());
    let expected = least.iter().flat_map(|least| {
        images[..least.class().count()].iter().map(|&image| least.transform(image))
    });

    let mut unpacked = Vec::from_iter(table.iter());
    assert!(expected.eq(unpacked.iter().copied()), "size {N}");
    assert!(table.iter().rev().eq(unpacked.iter().rev().copied()));
    assert_eq!((table.len() as u64, table.iter().len()), (TOTAL[N], plain.len()));
    assert_eq!(table.is_empty(), plain.is_empty());
    assert_eq!(table.iter().nth(9), unpacked.get(9).copied());
    assert_eq!([table.get(table.len()), table.get(usize::MAX)], [None; 2]);
    unpacked.sort();
    assert_eq!(unpacked, plain, "size {N}");
}

#[test]
fn a_packed_table_equals_the_plain_one() {
    macro_rules! check_sizes {
        ($($size:literal)*) => { $(check_packed(packed_table!($size));)* };
    }
    check_sizes!(0 1 2 3 4 5 6 7 8 9);
}

/// Packs at run time, as an export does.
fn packed<const N: usize>(least: &[&[u8]]) -> ([u32; 4], &'static [u8]) {
    let bytes = vec![0; packed_len(N, least.len())].leak();
    (pack(N, least, bytes), bytes)
}

/// The search and the packing of `packed_table!`, which are far quicker at run time.
#[test]
fn a_large_packed_table_equals_the_plain_one() {
    fn table<const N: usize>() -> PackedTable<N> {
        let mut digits = vec![0; UNIQUE[N] as usize];
        assert_eq!(least_solutions(N, &mut digits), digits.len());
        let mut least = vec![[0; N]; digits.len()];
        digits.into_iter().zip(&mut least).for_each(|(from, to)| write_columns(from, to));
        let (classes, bytes) = packed::<N>(&Vec::from_iter(least.iter().map(AsRef::as_ref)));
        PackedTable::from_bytes(classes, bytes).unwrap()
    }
    check_packed(table::<10>());
    check_packed(table::<11>());
    check_packed(table::<12>());
    check_packed(table::<13>());
}

#[test]
fn columns_of_five_bits_unpack() {
    let least = Vec::from_iter(DynBoard::<17>::new(17).unwrap().solutions().take(9));
    let (classes, bytes) = packed::<17>(&Vec::from_iter(least.iter().map(AsRef::as_ref)));
    let table = PackedTable::<17>::from_bytes(classes, bytes).unwrap();
    assert!(
        table.iter().step_by(8).map(DynSolution::from).eq(least.iter().copied()) && classes[0] == 9
    );
}

/// Exported tables hold these bytes, so they can never change.
#[test]
fn the_packed_bytes_are_fixed() {
    // 1 3 5 0 2, in three bits each from the lowest: 0 010 000 101 011 001.
    let table = PackedTable::<6>::from_bytes([0, 1, 0, 0], &[0b0101_1001, 0b0010_0001]);
    assert_eq!(table, Some(packed_table!(6)));
}

#[test]
fn wrong_bytes_never_give_a_wrong_solution() {
    assert_eq!(PackedTable::<6>::from_bytes([0, 1, 0, 0], &[0]), None);
    assert_eq!(PackedTable::<6>::from_bytes([0, 1, 0, 0], &[0; 3]), None);
    assert_eq!(PackedTable::<1>::from_bytes([u32::MAX; 4], &[]), None);
    let records = Vec::from_iter((0..0x8000u16).flat_map(u16::to_le_bytes)).leak();
    let tables = records.chunks(2).map(|bytes| PackedTable::<6>::from_bytes([0, 0, 0, 1], bytes));
    let mut found = Vec::from_iter(tables.filter_map(|table| table.unwrap().get(0)));
    found.sort();
    assert_eq!(found, table!(6));
}

#[test]
fn an_iterator_ends_at_wrong_bytes_and_knows_its_length() {
    let least = Vec::from_iter(Board::<8>::new().solutions().filter(Solution::is_canonical));
    let (classes, bytes) = packed::<8>(&Vec::from_iter(least.iter().map(AsRef::as_ref)));
    let right = Vec::from_iter(PackedTable::<8>::from_bytes(classes, bytes).unwrap().iter());
    for record in 0..12 {
        // A record has 21 bits, so this puts two or more of its queens in the first column.
        let spoilt = bytes.to_vec().leak();
        spoilt[usize::div_ceil(21 * record, 8)] = 0;
        let table = PackedTable::<8>::from_bytes(classes, spoilt).unwrap();
        let expected = &right[..8 * record];
        assert!(table.iter().eq(expected.iter().copied()), "record {record}");
        assert!(table.iter().rev().eq(expected.iter().rev().copied()));
        for index in 0..100 {
            let mut solutions = table.iter();
            assert_eq!(solutions.nth(index), expected.get(index).copied());
            assert_eq!(solutions.len(), expected.len().saturating_sub(index + 1));
        }
    }
}
