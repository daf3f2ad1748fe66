//! `&slice[..len]` for a `const fn` that must not panic.

/// The first `len` items, or all of them if there are fewer.
pub(crate) const fn prefix<T>(items: &[T], len: u8) -> &[T] {
    if len as usize > items.len() { items } else { items.split_at(len as usize).0 }
}

/// The first `len` items, or all of them if there are fewer.
pub(crate) const fn prefix_mut<T>(items: &mut [T], len: u8) -> &mut [T] {
    if len as usize > items.len() { items } else { items.split_at_mut(len as usize).0 }
}
