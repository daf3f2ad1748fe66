//! The symmetries, against turning and mirroring a picture.

use std::collections::BTreeSet;

use queens_core::{Board, DynSolution, Solution, Symmetry, unique_solutions};

type Picture = Vec<Vec<char>>;

fn draw(solution: Solution<7>) -> Picture {
    format!("{solution:#}").lines().map(|line| line.chars().collect()).collect()
}

/// A quarter turn clockwise: the left column, read upwards, becomes the top row.
fn turn(picture: Picture) -> Picture {
    (0..picture.len()).map(|column| picture.iter().rev().map(|row| row[column]).collect()).collect()
}

fn upside_down(picture: Picture) -> Picture {
    picture.into_iter().rev().collect()
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    for solution in Board::<7>::new().solutions() {
        for symmetry in Symmetry::ALL {
            let picture = draw(solution);
            let expected = match symmetry {
                Symmetry::Identity => picture,
                Symmetry::Rotate90 => turn(picture),
                Symmetry::Rotate180 => turn(turn(picture)),
                Symmetry::Rotate270 => turn(turn(turn(picture))),
                Symmetry::FlipTopBottom => upside_down(picture),
                Symmetry::FlipLeftRight => turn(turn(upside_down(picture))),
                Symmetry::Transpose => turn(upside_down(picture)),
                Symmetry::AntiTranspose => upside_down(turn(picture)),
            };
            assert_eq!(draw(solution.transform(symmetry)), expected, "{symmetry:?}");
        }
    }
}

#[test]
fn the_canonical_form_is_the_least_image() {
    for solution in Board::<9>::new().solutions() {
        let images = BTreeSet::from(Symmetry::ALL.map(|symmetry| solution.transform(symmetry)));
        assert_eq!(Some(&solution.canonical()), images.first());
        assert_eq!(solution.is_canonical(), solution == solution.canonical());
        assert_eq!(solution.class().count(), images.len());
        assert_eq!(BTreeSet::from_iter(solution.class()), images);

        let roomy = DynSolution::<32>::new(solution.columns()).unwrap();
        assert_eq!(roomy.canonical().columns(), solution.canonical().columns());
        assert!(roomy.class().map(|s| s.to_string()).eq(solution.class().map(|s| s.to_string())));
    }
}

#[test]
fn eight_has_eleven_classes_of_eight_and_one_of_four() {
    let mut sizes = unique_solutions::<8, 12>().map(|solution| solution.class().count());
    sizes.sort();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
}
