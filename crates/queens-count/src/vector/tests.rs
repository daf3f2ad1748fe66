//! Each operation of each kernel against the portable one.
