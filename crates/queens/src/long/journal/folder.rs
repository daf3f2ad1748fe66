//! The journals beside a new one, whose plan it has to share if they are to add up.

use std::path::Path;

use super::reader::Reader;
use super::shard::Shard;
use crate::count::Plan;

/// Enough to notice a second plan, and few enough for a folder of many thousand shards.
const SHARDS_TO_READ: usize = 16;

/// The plans of the same count's other shards in the folder of `path`, whatever their names.
pub(super) fn plans_beside(path: &Path, size: usize, shard: Shard) -> Vec<Plan> {
    if shard == Shard::WHOLE {
        return Vec::new();
    }
    let entries = path.with_file_name(".").read_dir().into_iter().flatten().flatten();
    let headers = entries.filter_map(|entry| Reader::open(&entry.path()).ok()?.1);
    let same_count =
        headers.filter(|other| other.size == size && other.shard.shards() == shard.shards());
    let mut plans = Vec::from_iter(same_count.take(SHARDS_TO_READ).map(|other| other.plan));
    plans.dedup();
    plans
}
