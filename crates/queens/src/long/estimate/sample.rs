//! From the values of some units of each stratum to an interval for the sum of all.

/// The values of units drawn from one stratum without replacement, reduced to their number, sum and
/// spread.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    /// The units of the whole stratum.
    pub(super) population: u64,
    pub(super) units: u64,
    pub(super) nonzero_units: u64,
    sum: u128,
    /// The sum of squared distances from the mean, kept by Welford's method.
    spread: f64,
}

impl Sample {
    pub(super) fn of(population: u64) -> Self {
        Self { population, ..Self::default() }
    }

    pub(super) fn add(&mut self, value: u128) {
        let old_mean = self.mean();
        self.units += 1;
        self.nonzero_units += u64::from(value != 0);
        self.sum += value;
        self.spread += (value as f64 - old_mean) * (value as f64 - self.mean());
    }

    fn mean(&self) -> f64 {
        self.sum as f64 / self.units.max(1) as f64
    }

    /// The variance of the stratum's estimated sum.
    fn variance(&self) -> f64 {
        let (drawn, unseen) = (self.units as f64, (self.population - self.units) as f64);
        self.spread / (drawn - 1.0) / drawn * unseen * self.population as f64
    }
}

/// The estimated sum of all the units, as `[low, estimate, high]` with 95% confidence. Each sample
/// has a unit, and the sum is at most `ceiling`.
pub(super) fn extrapolate(samples: &[Sample], ceiling: u128) -> [u128; 3] {
    let seen = samples.iter().map(|sample| sample.sum).sum();
    if samples.iter().all(|sample| sample.units == sample.population) {
        return [seen; 3];
    }
    let scaled =
        |sample: &Sample| sample.sum * u128::from(sample.population) / u128::from(sample.units);
    let estimate: u128 = samples.iter().map(scaled).sum();
    let varying = || samples.iter().filter(|sample| sample.spread > 0.0);
    let variance: f64 = varying().map(Sample::variance).sum();
    if variance == 0.0 {
        // Equal values say nothing about how values vary, so only the certain bounds remain.
        return [seen, estimate.min(ceiling), ceiling];
    }
    // The Welch-Satterthwaite degrees of freedom.
    let share =
        |sample: &Sample| (sample.variance() / variance).powi(2) / (sample.units - 1) as f64;
    let freedom = varying().map(share).sum::<f64>().recip().round() as u64;
    // Values are skewed: many small, a few large. A margin that is symmetric in the logarithm
    // keeps its promise even on three units, where a plain one covers only 85%.
    let centre = estimate as f64;
    let factor = (student_t(freedom) * variance.sqrt() / centre).exp();
    [(centre / factor) as u128, estimate, (centre * factor).ceil() as u128]
        .map(|bound| bound.clamp(seen, ceiling))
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
    use super::{Sample, extrapolate, student_t};

    fn sample(values: &[u128]) -> Sample {
        let mut sample = Sample::of(100);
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
        assert_eq!(extrapolate(&[sample(&[10, 20, 30])], 9999), [588, 2000, 6798]);
    }

    #[test]
    fn the_variances_of_strata_add_up() {
        // Twice the variance, on 4 degrees of freedom: exp(2.776 * 568.62 * sqrt(2) / 4000) = 1.747.
        let strata = [sample(&[10, 20, 30]), sample(&[0, 0]), sample(&[30, 10, 20])];
        let [low, estimate, high] = extrapolate(&strata, 9999);
        assert_eq!([low / 10, estimate, high / 10], [228, 4000, 698]);
    }

    #[test]
    fn equal_values_claim_no_precision() {
        assert_eq!(extrapolate(&[sample(&[7])], 9999), [7, 700, 9999]);
        assert_eq!(extrapolate(&[sample(&[0, 0, 0])], 9999), [0, 0, 9999]);
    }
}
