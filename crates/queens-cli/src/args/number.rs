//! Numbers as people type them, with a message for each way to get one wrong.

use std::num::{IntErrorKind, NonZeroU64, NonZeroUsize};
use std::time::Duration;

/// More threads than any machine has cores can only be a slip, and could bring the machine down.
const MAX_THREADS: usize = 4096;

/// A whole number from 0, such as a size or a seed.
pub(crate) fn whole<T: TryFrom<u64>>(text: &str) -> Result<T, &'static str> {
    const TOO_LARGE: &str = "the number is too large";
    match text.parse::<u64>() {
        Ok(number) => T::try_from(number).map_err(|_| TOO_LARGE),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(TOO_LARGE),
        Err(_) if text.parse().is_ok_and(|number: f64| number < 0.0) => {
            Err("the number cannot be negative")
        }
        Err(_) => Err("expected a whole number, such as 8"),
    }
}

/// A whole number from 1.
pub(crate) fn positive(text: &str) -> Result<NonZeroU64, &'static str> {
    NonZeroU64::new(whole(text)?).ok_or("it must be at least 1")
}

pub(crate) fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = NonZeroUsize::try_from(positive(text)?).ok();
    let allowed = threads.filter(|threads| threads.get() <= MAX_THREADS);
    allowed.ok_or_else(|| format!("the limit is {MAX_THREADS}"))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 && seconds.is_finite() => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 10 or 0.5"),
    }
}
