//! How much more memory the system lets this process use.

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use super::memory::{Allowance, MIB};

/// A thread's stack, as Rust sizes it.
pub(crate) const STACK: u64 = 2 * MIB;

/// Every limit that the system is known to set.
pub(super) fn allowances() -> Vec<Allowance> {
    let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    // A quarter is left to everything else on the machine. The total is 0 where it is unknown.
    let physical = System::new_with_specifics(memory).total_memory() / 4 * 3;
    let physical = (physical > 0).then_some(Allowance { bytes: physical, per_thread: STACK });
    #[cfg(target_os = "linux")]
    let physical = physical.into_iter().chain(linux::allowances());
    Vec::from_iter(physical)
}

/// The bytes that one thread can allocate before the system refuses. This is quick to find out.
pub(crate) fn room() -> u64 {
    #[cfg(target_os = "linux")]
    if let Some(least) = linux::ulimits(MIB).map(|allowance| allowance.bytes).min() {
        return least;
    }
    u64::MAX
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::read_to_string;
    use std::path::Path;

    use rustix::process::{Resource, getrlimit};

    use super::{Allowance, MIB, STACK};

    /// The address space that glibc reserves for each thread's heap.
    const ARENA: u64 = 64 * MIB;
    /// What a heap takes beyond its thread's share: gaps, and the headroom that a worker asks for.
    /// It stays mapped, though it is never used.
    const SPARE_HEAP: u64 = 6 * MIB;
    /// For whatever else the process allocates while it counts.
    const RESERVE: u64 = 8 * MIB;

    /// Those of `ulimit -v`, `ulimit -d` and the control group, less what the process has now.
    pub(super) fn allowances() -> impl Iterator<Item = Allowance> {
        let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
        let group = group_limit(Path::new("/sys/fs/cgroup"), &groups).map(|limit| Allowance {
            bytes: limit.saturating_sub(used("VmRSS:") + RESERVE),
            per_thread: STACK,
        });
        ulimits(RESERVE).chain(group)
    }

    /// Those of `ulimit -v` and `ulimit -d`. Most allocations abort the process if they pass one,
    /// and so does the start of a thread, so these have to allow for the worst moment.
    pub(super) fn ulimits(reserve: u64) -> impl Iterator<Item = Allowance> {
        let left = |limit: u64, field| limit.saturating_sub(used(field) + reserve);
        let address_space = getrlimit(Resource::As).current.map(|limit| {
            // An arena that is reserved already counts as used, yet this thread can fill it.
            let has_arena = used("VmSize:") >= used("VmData:") + ARENA;
            let in_arena = if has_arena { ARENA - RESERVE } else { 0 };
            // To align a new arena, glibc briefly maps twice its size.
            Allowance { bytes: left(limit, "VmSize:").max(in_arena), per_thread: STACK + 2 * ARENA }
        });
        let data = getrlimit(Resource::Data).current.map(|limit| Allowance {
            bytes: left(limit, "VmData:"),
            per_thread: STACK + SPARE_HEAP,
        });
        address_space.into_iter().chain(data)
    }

    /// The bytes in one `field` of the process's status, or 0 if it cannot be read.
    fn used(field: &str) -> u64 {
        let status = read_to_string("/proc/self/status").unwrap_or_default();
        let value = status.lines().find_map(|line| line.strip_prefix(field)).unwrap_or_default();
        value.trim_end_matches("kB").trim().parse().map_or(0, |kibibytes: u64| kibibytes << 10)
    }

    /// The lowest limit on the process's control `groups` or any above them, in version 1 or 2.
    /// Slurm and systemd set theirs on nested groups, where `sysinfo` does not look.
    fn group_limit(mount: &Path, groups: &str) -> Option<u64> {
        let mut files = Vec::new();
        for line in groups.lines() {
            let mut fields = line.splitn(3, ':').skip(1);
            let (Some(controllers), Some(group)) = (fields.next(), fields.next()) else { continue };
            let names: &[&str] = match controllers {
                "" => &["memory.max", "memory.high"],
                "memory" => &["memory.limit_in_bytes"],
                _ => continue,
            };
            for group in Path::new(group.trim_start_matches('/')).ancestors() {
                files.extend(
                    names.iter().map(|name| mount.join(controllers).join(group).join(name)),
                );
            }
        }
        files.iter().filter_map(|file| read_to_string(file).ok()?.trim().parse().ok()).min()
    }

    #[test]
    fn the_lowest_limit_above_the_process_holds() {
        let mount = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("slurm/memory.max", "9000\n"),
            ("slurm/job/memory.max", "4000\n"),
            ("slurm/job/task/memory.max", "max\n"),
            ("slurm/other/memory.high", "1000\n"),
            ("memory/memory.limit_in_bytes", "7000\n"),
            ("memory/job/memory.limit_in_bytes", "3000\n"),
        ] {
            let file = mount.path().join(file);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, limit).unwrap();
        }
        let limit = |groups| group_limit(mount.path(), groups);
        assert_eq!(limit("0::/slurm/job/task\n"), Some(4000));
        assert_eq!(limit("0::/slurm/other\n"), Some(1000));
        assert_eq!(limit("5:cpu:/slurm\n4:memory:/job\n0::/\n"), Some(3000));
        // In a container, the process's own group is mounted as the root.
        assert_eq!(limit("4:memory:/docker/4f2a\n"), Some(7000));
        assert_eq!(limit("0::/\n"), None);
    }
}
