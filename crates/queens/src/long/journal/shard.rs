//! One of several equal parts of a count.

use std::fmt;
use std::str::FromStr;

/// One of the parts, of about equal cost, that a count is cut into.
///
/// Shards are numbered from 1, like the tasks of a job array, and written `index/shards`.
///
/// ```
/// use queens::Shard;
///
/// let shard: Shard = "7/200".parse()?;
/// assert_eq!(shard, Shard::new(7, 200)?);
/// assert!(Shard::new(0, 200).is_err());
/// # Ok::<(), queens::ShardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u64,
    shards: u64,
}

/// Why there is no such [`Shard`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShardError {
    /// The text is not two whole numbers around a slash.
    #[error("a shard is written I/K, such as 7/200 for the seventh of 200")]
    Malformed,
    /// The number of shards is 0.
    #[error("a count cannot be cut into 0 shards")]
    NoShards,
    /// The index is 0, or above the number of shards.
    #[error("there is no shard {index}: shards run from 1 to {shards}")]
    #[non_exhaustive]
    OutOfRange {
        /// The index asked for.
        index: u64,
        /// The number of shards.
        shards: u64,
    },
}

impl Shard {
    /// The whole count, `1/1`.
    pub const WHOLE: Self = Self { index: 1, shards: 1 };

    /// Shard `index` of `shards`.
    ///
    /// # Errors
    ///
    /// Unless `index` is from 1 to `shards`.
    pub const fn new(index: u64, shards: u64) -> Result<Self, ShardError> {
        if shards == 0 {
            Err(ShardError::NoShards)
        } else if index == 0 || index > shards {
            Err(ShardError::OutOfRange { index, shards })
        } else {
            Ok(Self { index, shards })
        }
    }

    /// Which part this is, from 1 to [`shards`](Self::shards).
    #[must_use]
    pub const fn index(self) -> u64 {
        self.index
    }

    /// The number of shards in the whole count.
    #[must_use]
    pub const fn shards(self) -> u64 {
        self.shards
    }

    /// How many of a plan's `units` fall to this shard.
    pub(super) fn share_of(self, units: u64) -> u64 {
        units.saturating_sub(self.index - 1).div_ceil(self.shards)
    }

    /// The plan's number for the unit at `position` in this shard. Units are dealt out in turn.
    pub(super) fn unit_at(self, position: u64) -> u64 {
        position * self.shards + (self.index - 1)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.index, self.shards)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let number = |digits: &str| digits.parse().map_err(|_| ShardError::Malformed);
        let (index, shards) = text.split_once('/').ok_or(ShardError::Malformed)?;
        Self::new(number(index)?, number(shards)?)
    }
}
