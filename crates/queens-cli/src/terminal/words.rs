//! Quantities in words that people read at a glance.

use std::time::Duration;

/// A time in the largest unit of which it has at least two, such as `90 s` or `3.5 h`.
pub(crate) fn duration(time: Duration) -> String {
    const UNITS: [(&str, f64); 5] =
        [("years", 31_557_600.0), ("days", 86_400.0), ("h", 3600.0), ("min", 60.0), ("s", 1.0)];
    let seconds = time.as_secs_f64();
    let larger = UNITS.into_iter().find(|(_, length)| seconds >= 2.0 * length);
    let (unit, length) = larger.unwrap_or(("s", 1.0));
    format!("{} {unit}", rounded(seconds / length))
}

/// A measured number without digits that would be noise.
pub(crate) fn rounded(number: f64) -> String {
    let decimals = match number {
        10.0.. => 0,
        1.0.. => 1,
        _ => 3,
    };
    format!("{number:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_a_fitting_unit() {
        let words = [0.25, 90.0, 210.0, 12_600.0, 864_000.0, 1e8]
            .map(|seconds| duration(Duration::from_secs_f64(seconds)));
        assert_eq!(words, ["0.250 s", "90 s", "3.5 min", "3.5 h", "10 days", "3.2 years"]);
    }
}
