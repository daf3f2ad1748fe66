//! The rotations and reflections of a solution.

use queens_core::DynSolution;

use crate::QUEENS_MAX_SIZE;
use crate::pointers::{answer, input_columns, output_slice, write_columns};
use crate::status::Status::{self, *};

type Solution = DynSolution<QUEENS_MAX_SIZE>;

/// A rotation or reflection of the board, from `QUEENS_IDENTITY` to `QUEENS_ANTI_TRANSPOSE`.
pub type Symmetry = u32;

/// No change.
pub const QUEENS_IDENTITY: Symmetry = 0;
/// A quarter turn clockwise.
pub const QUEENS_ROTATE_90: Symmetry = 1;
/// A half turn.
pub const QUEENS_ROTATE_180: Symmetry = 2;
/// A quarter turn anticlockwise.
pub const QUEENS_ROTATE_270: Symmetry = 3;
/// The left and right edges change places.
pub const QUEENS_FLIP_LEFT_RIGHT: Symmetry = 4;
/// The top and bottom edges change places.
pub const QUEENS_FLIP_TOP_BOTTOM: Symmetry = 5;
/// A reflection in the diagonal through the top left corner.
pub const QUEENS_TRANSPOSE: Symmetry = 6;
/// A reflection in the diagonal through the top right corner.
pub const QUEENS_ANTI_TRANSPOSE: Symmetry = 7;

/// Turns or reflects the solution `columns`, or returns its fault if it is none.
///
/// `capacity` is the length of `image`, and must be at least `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_transform(
    columns: *const u8,
    size: usize,
    symmetry: Symmetry,
    image: *mut u8,
    capacity: usize,
) -> Status {
    Status::of(|| {
        let solution = unsafe { solution(columns, size) }?;
        let place = unsafe { output_slice(image, capacity, size) }?;
        let index = usize::try_from(symmetry).ok();
        let symmetry = index.and_then(|index| queens_core::Symmetry::ALL.get(index));
        write_columns(place, solution.transform(*symmetry.ok_or(QUEENS_ERROR_SYMMETRY)?).columns());
        Ok(QUEENS_OK)
    })
}

/// Writes the least solution that a symmetry makes of `columns`. It stands for the whole class.
///
/// `capacity` is the length of `least`, and must be at least `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_canonical(
    columns: *const u8,
    size: usize,
    least: *mut u8,
    capacity: usize,
) -> Status {
    Status::of(|| {
        let solution = unsafe { solution(columns, size) }?;
        write_columns(
            unsafe { output_slice(least, capacity, size) }?,
            solution.canonical().columns(),
        );
        Ok(QUEENS_OK)
    })
}

/// Writes the distinct solutions that symmetries make of `columns`, itself first, and their `count`.
///
/// They follow each other in `images`, at `size` bytes each. `capacity` is its length in bytes, and
/// 8 * `size` is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_class(
    columns: *const u8,
    size: usize,
    images: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> Status {
    let work = || {
        let class = unsafe { solution(columns, size) }?.class();
        let members = class.clone().count();
        let mut place = unsafe { output_slice(images, capacity, members * size) }?;
        for image in class {
            write_columns(place, image.columns());
            place = place.get_mut(size..).unwrap_or_default();
        }
        Ok(members)
    };
    unsafe { answer(count, work) }
}

unsafe fn solution(columns: *const u8, size: usize) -> Result<Solution, Status> {
    Ok(Solution::new(unsafe { input_columns(columns, size) }?)?)
}
