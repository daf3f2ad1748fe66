//! From the values of some units to an interval for the sum of all.

/// The units' values so far, reduced to their number, sum and spread.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    pub(super) units: u64,
    pub(super) nonzero_units: u64,
    sum: u128,
    /// The sum of squared distances from the mean, kept by Welford's method.
    spread: f64,
}

impl Sample {
    pub(super) fn add(&mut self, value: u128) {
        let old_mean = self.mean();
        self.units += 1;
        self.nonzero_units += u64::from(value != 0);
        self.sum += value;
        self.spread += (value as f64 - old_mean) * (value as f64 - self.mean());
    }

    /// The estimated sum of all `population` units, from which this sample was drawn without
    /// replacement, as `[low, estimate, high]` with 95% confidence. The sum is at most `ceiling`.
    pub(super) fn extrapolate(&self, population: u64, ceiling: u128) -> [u128; 3] {
        if self.units == population {
            return [self.sum; 3];
        }
        let (drawn, unseen) = (self.units as f64, (population - self.units) as f64);
        let estimate = self.sum * u128::from(population) / u128::from(self.units);
        if self.spread == 0.0 {
            // Equal values say nothing about how values vary, so only the certain bounds remain.
            return [self.sum, estimate.min(ceiling), ceiling];
        }
        let variance = self.spread / (drawn - 1.0);
        let standard_error = (variance / drawn * unseen * population as f64).sqrt();
        // Values are skewed: many small, a few large. A margin that is symmetric in the logarithm
        // keeps its promise even on three units, where a plain one covers only 85%.
        let centre = estimate as f64;
        let factor = (student_t(self.units - 1) * standard_error / centre).exp();
        [(centre / factor) as u128, estimate, (centre * factor).ceil() as u128]
            .map(|bound| bound.clamp(self.sum, ceiling))
    }

    fn mean(&self) -> f64 {
        self.sum as f64 / self.units.max(1) as f64
    }
}

/// The 97.5th percentile of Student's t distribution, to within 0.2%.
fn student_t(degrees_of_freedom: u64) -> f64 {
    match degrees_of_freedom {
        1 => 12.706,
        2 => 4.303,
        3 => 3.182,
        _ => {
            // The Cornish-Fisher expansion about the normal distribution's 1.96.
            let inverse = 1.0 / degrees_of_freedom as f64;
            1.96 + inverse * (2.372 + inverse * (2.823 + inverse * (2.556 + inverse * 1.59)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Sample, student_t};

    fn sample(values: &[u128]) -> Sample {
        let mut sample = Sample::default();
        values.iter().for_each(|&value| sample.add(value));
        sample
    }

    #[test]
    fn percentiles_match_the_published_table() {
        for (degrees, published) in [(4, 2.776), (5, 2.571), (10, 2.228), (30, 2.042)] {
            assert!((student_t(degrees) / published - 1.0).abs() < 0.002, "{degrees}");
        }
    }

    #[test]
    fn a_worked_example() {
        // Mean 20 and deviation 10: 4.303 * 100 * 10 / sqrt(3) * sqrt(0.97) = 2446.8,
        // and exp(2446.8 / 2000) = 3.3987.
        assert_eq!(sample(&[10, 20, 30]).extrapolate(100, 9999), [588, 2000, 6798]);
    }

    #[test]
    fn equal_values_claim_no_precision() {
        assert_eq!(sample(&[7]).extrapolate(100, 9999), [7, 700, 9999]);
        assert_eq!(sample(&[0, 0, 0]).extrapolate(100, 9999), [0, 0, 9999]);
    }
}
