//! Each operation of each kernel against portable vectors of the same width, on seeded inputs.

use std::array::from_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;

use super::choice::OnVectors;
use super::lane::Lane;
use super::portable::Portable;
use super::simd::{GROUP, MAX_BYTES, MAX_LANES, STRIP, Simd};
use crate::testing::kernels;

const ROUNDS: u64 = 500;

/// Enough for the widest vector.
type Words = [u64; MAX_LANES / 2];

/// Random words in which many lanes are empty, full or sparse.
fn words(rng: &mut Rng) -> Words {
    let mut lane = || match rng.u8(..5) {
        0 => 0,
        1 => u32::MAX,
        2 => 1 << rng.u32(..32),
        _ => rng.u32(..),
    };
    from_fn(|_| u64::from(lane()) << 32 | u64::from(lane()))
}

/// What each operation on whole vectors gives, for this seed's inputs and shuffles within a `part`.
fn results<S: Simd>(simd: S, seed: u64, part: usize) -> Vec<(&'static str, Vec<u64>)> {
    let mut rng = Rng::with_seed(seed);
    let [a, b, c, d] = from_fn(|_| simd.load(&words(&mut rng)));
    let show = |vectors: &[S::Vector]| vectors.iter().flat_map(|&v| simd.to_words(v)).collect();
    let mut digit = c;
    let carry = simd.carry_save(&mut digit, a, b);
    let mostly_ones = simd.or(simd.or(a, b), simd.or(c, d));
    let below =
        |lanes, limit: u64| simd.and(lanes, simd.splat((limit - 1) * 0x0001_0001_0001_0001));
    let counts: [u8; MAX_BYTES] = from_fn(|_| rng.u8(..100).min(64));
    let indices: [u8; MAX_BYTES] = from_fn(|at| (at / part * part + rng.usize(..part)) as u8);
    let mut results = vec![
        ("and", show(&[simd.and(a, b)])),
        ("or", show(&[simd.or(a, b)])),
        ("xor", show(&[simd.xor(a, b)])),
        ("add", show(&[simd.add(a, b)])),
        ("shift_right", show(&[simd.shift_right(a, rng.u32(..64))])),
        ("count_ones", show(&[simd.count_ones(a)])),
        ("shift_left", show(&[simd.shift_left(a, rng.u32(..64))])),
        ("count_byte_ones", show(&[simd.count_byte_ones(a)])),
        ("add_saturating", show(&[simd.add_saturating(a, b)])),
        ("add_pairs", show(&[simd.add_pairs(below(a, 1 << 15))])),
        (
            "add_byte_products",
            show(&[simd.add_byte_products(below(c, 1 << 15), a, simd.load(&counts))]),
        ),
        ("multiply_byte_pairs", show(&[simd.multiply_byte_pairs(a, simd.load(&counts))])),
        ("pick", show(&[simd.pick(a, simd.load(&indices))])),
        ("and_lanes", vec![simd.and_lanes(mostly_ones).into()]),
        ("carry_save", show(&[digit, carry])),
        ("bytes", show(&simd.bytes([a, b, c, d]))),
        ("partition", show(&[simd.partition(a, rng.u32(..1 << simd.lanes::<u32>()))])),
    ];
    results.extend(lane_results::<S, u32>(simd, &mut rng));
    results.extend(lane_results::<S, u64>(simd, &mut rng));
    results
}

/// The same for the operations that depend on the type of a lane.
fn lane_results<S: Simd, L: Lane>(simd: S, rng: &mut Rng) -> [(&'static str, Vec<u64>); 5] {
    let show = |lanes: &[L]| lanes.iter().map(|&lane| lane.into()).collect::<Vec<u64>>();
    let [a, b] = from_fn(|_| simd.load(&words(rng)));
    let slots: [L; 2 * MAX_LANES] = from_fn(|_| L::truncate(rng.u64(..)));
    let at = rng.usize(..=MAX_LANES);

    let (mut stored, mut appended, mut len) = (slots, slots, at);
    simd.store_at(a, &mut stored, at);
    simd.append(a, rng.u32(..1 << simd.lanes::<L>()), &mut appended, &mut len);
    // What follows the chosen lanes within one vector is the kernel's own affair.
    appended[len..at + simd.lanes::<L>()].fill(L::default());
    [
        ("splat", simd.to_words(simd.splat(slots[0])).to_vec()),
        ("load", simd.to_words(simd.load_at(&slots, at)).to_vec()),
        ("store", show(&stored)),
        ("store_chosen", show(&appended)),
        ("disjoint", vec![simd.disjoint::<L>(a, b).into()]),
    ]
}

struct AgainstPortable;

impl OnVectors for AgainstPortable {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let portable = |seed| match S::BITS {
            128 => results(Portable::<2>, seed, S::PART),
            256 => results(Portable::<4>, seed, S::PART),
            _ => results(Portable::<8>, seed, S::PART),
        };
        for seed in 0..ROUNDS {
            for (found, expected) in results(simd, seed, S::PART).into_iter().zip(portable(seed)) {
                assert_eq!(found, expected, "{} bits, seed {seed}", S::BITS);
            }
        }
    }
}

#[test]
fn each_operation_matches_the_portable_one() {
    let others = kernels().filter(|vectors| vectors.name() != "portable");
    others.for_each(|vectors| vectors.dispatch(AgainstPortable));
}

/// The order of a tile's pairs is the kernel's own, so look-ups are held to their definition. A
/// field that clashes with nothing makes it possible to find the bit of each pair.
struct LookUps;

impl LookUps {
    fn tile<S: Simd>(simd: S, groups: [u8; STRIP], group: usize, strip: [u8; STRIP]) -> Vec<u64> {
        let [groups, strip] = [groups, strip]
            .map(|fields| simd.strip(from_fn(|at| u64::from_le_bytes(fields.as_chunks().0[at]))));
        let table = simd.table(&groups, group);
        let vectors = (0..GROUP * STRIP / S::BITS).map(|index| simd.look_up(table, &strip, index));
        vectors.flat_map(|vector| simd.to_words(vector).into_iter().take(S::BITS / 64)).collect()
    }
}

impl OnVectors for LookUps {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let only = |index| from_fn(|at| u8::from(at == index));
        let pairs = (0..GROUP).flat_map(|member| (0..STRIP).map(move |other| (member, other)));
        let bit_of = |(member, other)| {
            let tile = Self::tile(simd, only(member), 0, only(other));
            assert_eq!(tile.iter().map(|word| word.count_ones()).sum::<u32>(), 1);
            let word = tile.iter().position(|&word| word != 0).unwrap();
            64 * word + tile[word].ilog2() as usize
        };
        let bits: Vec<usize> = pairs.clone().map(bit_of).collect();

        let mut rng = Rng::with_seed(1);
        for group in (0..STRIP / GROUP).cycle().take(40) {
            let [groups, strip]: [[u8; STRIP]; 2] =
                from_fn(|_| from_fn(|_| rng.u8(..1 << S::FIELD_BITS)));
            let tile = Self::tile(simd, groups, group, strip);
            for ((member, other), bit) in pairs.clone().zip(&bits) {
                let clashes = groups[group * GROUP + member] & strip[other] != 0;
                assert_eq!(tile[bit / 64] >> (bit % 64) & 1 == 1, clashes, "{} bits", S::BITS);
            }
        }
    }
}

#[test]
fn a_look_up_has_a_bit_for_each_pair_that_clashes() {
    kernels().for_each(|vectors| vectors.dispatch(LookUps));
    LookUps.run(Portable::<8>);
}

/// Most kernels share the portable transposition, so it too is held to its definition.
struct Slices;

impl OnVectors for Slices {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let mut rng = Rng::with_seed(2);
        let words: [u64; 200] = from_fn(|_| rng.u64(..));
        let (starts, mut slices) = (from_fn(|_| rng.u32(..=192)), [simd.splat(0u64); 64]);
        simd.slice(&words, &starts, &mut slices);
        for (diagonal, slice) in slices.map(|slice| simd.to_words(slice)).iter().enumerate() {
            for bit in 0..S::BITS {
                let expected = words[starts[bit / 8] as usize + bit % 8] >> diagonal & 1;
                assert_eq!(slice[bit / 64] >> (bit % 64) & 1, expected, "{} bits", S::BITS);
            }
        }
    }
}

#[test]
fn a_slice_has_one_bit_of_each_word() {
    kernels().for_each(|vectors| vectors.dispatch(Slices));
    Slices.run(Portable::<8>);
}

/// The safety of every load and store rests on these panics.
struct ShortSlices;

impl OnVectors for ShortSlices {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let (lanes, zero) = (simd.lanes::<u32>(), simd.splat(0u32));
        type Access<'a> = &'a dyn Fn(&mut [u32]);
        let uses: [Access<'_>; 6] = [
            &|slots| _ = simd.load(&slots[1..]),
            &|slots| simd.store(zero, &mut slots[1..]),
            &|slots| simd.store_chosen(zero, 0, &mut slots[1..]),
            &|slots| _ = simd.load_at(slots, 1),
            &|slots| simd.store_at(zero, slots, 1),
            &|slots| simd.append(zero, 0, slots, &mut 1),
        ];
        for (index, access) in uses.into_iter().enumerate() {
            access(&mut vec![0; lanes + 1]);
            assert!(
                catch_unwind(AssertUnwindSafe(|| access(&mut vec![0; lanes]))).is_err(),
                "{index}"
            );
        }
    }
}

#[test]
fn a_slice_that_is_one_lane_short_is_refused() {
    kernels().for_each(|vectors| vectors.dispatch(ShortSlices));
}

/// The best kernel whose needs, as the manual lists them, Linux reports that this CPU meets.
fn kernel_by_cpuinfo() -> Option<String> {
    const NEEDS: [(&str, &str); 4] = [
        ("avx512", "avx512f avx512bw avx512vl avx512vbmi avx512_bitalg avx512_vpopcntdq gfni"),
        ("avx2", "avx2 bmi1 bmi2 abm popcnt"),
        ("neon", "asimd"),
        ("portable", ""),
    ];
    let cpuinfo = std::fs::read_to_string("/proc/cpuinfo").ok()?;
    let has = |flag| cpuinfo.split_whitespace().any(|word| word == flag);
    let (kernel, _) = NEEDS.iter().find(|(_, flags)| flags.split_whitespace().all(has))?;
    cfg!(target_pointer_width = "64").then(|| (*kernel).to_owned())
}

#[test]
fn the_fastest_kernel_is_the_expected_one() {
    let expected = std::env::var(crate::testing::EMULATED_KERNEL).ok().or_else(kernel_by_cpuinfo);
    assert!(expected.is_none_or(|expected| expected == crate::testing::fastest().name()));
}
