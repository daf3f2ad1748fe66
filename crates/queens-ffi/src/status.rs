//! What came of a call, and its name.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use queens_core::Error;

/// What came of a call. Errors are negative, and later versions may add to them.
#[repr(i32)]
#[allow(non_camel_case_types)]
pub enum Status {
    /// The call did what was asked.
    QUEENS_OK = 0,
    /// A search or a solver has written a solution, or a dealer its puzzle.
    QUEENS_FOUND = 1,
    /// The steps ran out. Advance again to go on.
    QUEENS_PAUSED = 2,
    /// A search, solver or dealer has nothing left to find, a tally has written its total, or a
    /// game had no move to make.
    QUEENS_DONE = 3,
    /// A pointer is null.
    QUEENS_ERROR_NULL = -1,
    /// A size is out of range or does not match the board, or a buffer is too short.
    QUEENS_ERROR_SIZE = -2,
    /// A state was not set up by its `_init` or `_restore` function.
    QUEENS_ERROR_STATE = -3,
    /// A square lies outside the board.
    QUEENS_ERROR_OFF_BOARD = -4,
    /// Two queens attack each other.
    QUEENS_ERROR_ATTACK = -5,
    /// A queen stands on a blocked square, or a move would change one.
    QUEENS_ERROR_BLOCKED = -6,
    /// A queen that was placed on the board is missing.
    QUEENS_ERROR_MISSING_QUEEN = -7,
    /// The size has no solution.
    QUEENS_ERROR_NO_SOLUTION = -8,
    /// A number is none of the eight symmetries.
    QUEENS_ERROR_SYMMETRY = -9,
    /// Nothing is saved in the bytes: they are erased to 0x00 or 0xFF.
    QUEENS_ERROR_ERASED = -10,
    /// Saved bytes are cut short.
    QUEENS_ERROR_TRUNCATED = -11,
    /// Saved bytes have been changed, or are not from this library.
    QUEENS_ERROR_CORRUPTED = -12,
    /// The bytes were saved by a later version, in a format that this one does not know.
    QUEENS_ERROR_LATER_VERSION = -13,
    /// The bytes hold another kind of state, such as a board where a search was asked for.
    QUEENS_ERROR_WRONG_KIND = -14,
    /// Saved bytes have a right checksum, but hold what no save writes.
    QUEENS_ERROR_IMPOSSIBLE = -15,
    /// A number is none of the levels of a puzzle, or the size has no puzzle of that level.
    QUEENS_ERROR_LEVEL = -16,
    /// A move would change the square of a queen that was dealt.
    QUEENS_ERROR_DEALT = -17,
}

/// The name of a status as it is spelled here, such as "QUEENS_OK", or else "unknown status".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_status_name(status: MaybeUninit<Status>) -> *const c_char {
    // C may pass any number, so it is never taken for a `Status`.
    let number = unsafe { status.as_ptr().cast::<i32>().read() };
    macro_rules! name_among {
        ($($name:ident)*) => {{
            // This stops the build if a status is left out.
            let _ = |status: Status| match status { $(Status::$name => ()),* };
            match number {
                $(_ if number == Status::$name as i32 => concat!(stringify!($name), "\0"),)*
                _ => "unknown status\0",
            }
        }};
    }
    let name = name_among!(
        QUEENS_OK QUEENS_FOUND QUEENS_PAUSED QUEENS_DONE QUEENS_ERROR_NULL QUEENS_ERROR_SIZE
        QUEENS_ERROR_STATE QUEENS_ERROR_OFF_BOARD QUEENS_ERROR_ATTACK QUEENS_ERROR_BLOCKED
        QUEENS_ERROR_MISSING_QUEEN QUEENS_ERROR_NO_SOLUTION QUEENS_ERROR_SYMMETRY
        QUEENS_ERROR_ERASED QUEENS_ERROR_TRUNCATED QUEENS_ERROR_CORRUPTED
        QUEENS_ERROR_LATER_VERSION QUEENS_ERROR_WRONG_KIND QUEENS_ERROR_IMPOSSIBLE
        QUEENS_ERROR_LEVEL QUEENS_ERROR_DEALT
    );
    name.as_ptr().cast()
}

impl Status {
    /// Runs the body of a function, in which `?` returns an error to C.
    pub(crate) fn of(body: impl FnOnce() -> Result<Self, Self>) -> Self {
        body().unwrap_or_else(|error| error)
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        match error {
            Error::OffBoard { .. } => Self::QUEENS_ERROR_OFF_BOARD,
            Error::Attack { .. } => Self::QUEENS_ERROR_ATTACK,
            Error::Blocked { .. } => Self::QUEENS_ERROR_BLOCKED,
            Error::Dealt { .. } => Self::QUEENS_ERROR_DEALT,
            Error::MissingQueen { .. } => Self::QUEENS_ERROR_MISSING_QUEEN,
            Error::Erased => Self::QUEENS_ERROR_ERASED,
            Error::Truncated => Self::QUEENS_ERROR_TRUNCATED,
            Error::Corrupted => Self::QUEENS_ERROR_CORRUPTED,
            Error::LaterVersion { .. } => Self::QUEENS_ERROR_LATER_VERSION,
            Error::WrongKind => Self::QUEENS_ERROR_WRONG_KIND,
            Error::Impossible => Self::QUEENS_ERROR_IMPOSSIBLE,
            Error::NoSuchLevel { .. } => Self::QUEENS_ERROR_LEVEL,
            _ => Self::QUEENS_ERROR_SIZE,
        }
    }
}
