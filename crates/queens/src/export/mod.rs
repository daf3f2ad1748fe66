//! Tables of counts and solutions, as C, Rust or JSON.
