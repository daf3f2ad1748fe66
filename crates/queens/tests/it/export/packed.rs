/// Every solution of size 0, found by search, packed.
/// Each gives the column of each row's queen, counted from 0.
#[allow(dead_code)]
#[rustfmt::skip]
pub static PACKED_0: queens_core::PackedTable<0> = queens_core::PackedTable::from_bytes([0, 0, 0, 1], b"\
").unwrap();

/// Every solution of size 3, found by search, packed.
/// Each gives the column of each row's queen, counted from 0.
#[allow(dead_code)]
#[rustfmt::skip]
pub static PACKED_3: queens_core::PackedTable<3> = queens_core::PackedTable::from_bytes([0, 0, 0, 0], b"\
").unwrap();

/// Every solution of size 8, found by search, packed.
/// Each gives the column of each row's queen, counted from 0.
#[allow(dead_code)]
#[rustfmt::skip]
pub static PACKED_8: queens_core::PackedTable<8> = queens_core::PackedTable::from_bytes([11, 1, 0, 0], b"\
    \xe0\x2b\x07\xbd\xbc\x64\xbd\xe0\xd0\xd0\x1b\x7a\x78\x53\x78\x57\x7a\x61\x8e\xd5\x13\x31\
    \x8f\x55\xfc\xe0\xa8\xe1\x61\x31\x87\x07\
").unwrap();
