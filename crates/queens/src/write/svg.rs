//! A sheet of boards as SVG. Every mark is a shape, so no font is needed.

use std::io::{Result, Write};

use super::scene::{Mark, Scene};

/// The side of a square, in the picture's own units.
const SQUARE: usize = 10;
/// The picture's width in pixels, unless that makes the squares too large or too small.
const WIDTH: usize = 840;
const SQUARE_PIXELS: [usize; 2] = [4, 48];

const SHAPES: &str = r##"<defs>
<pattern id="squares" width="20" height="20" patternUnits="userSpaceOnUse">
<rect width="20" height="20" fill="#f0d9b5"/><path d="M0 0h10v20h10V10H0z" fill="#b58863"/>
</pattern>
<g id="crown">
<path d="M2.8 7.2 1.6 3.3 3.3 5.3 3.3 2.4 4.4 5 5 2 5.6 5 6.7 2.4 6.7 5.3 8.4 3.3 7.2 7.2z"/>
<circle cx="1.6" cy="3.1" r=".55"/><circle cx="3.3" cy="2.2" r=".55"/><circle cx="5" cy="1.8" r=".55"/>
<circle cx="6.7" cy="2.2" r=".55"/><circle cx="8.4" cy="3.1" r=".55"/>
<rect x="2.4" y="7.6" width="5.2" height="1.1" rx=".4"/>
</g>
<use id="queen" href="#crown" xlink:href="#crown" fill="#1f1a17"/>
<g id="given"><rect width="10" height="10" fill="#1f5fa8"/><use href="#crown" xlink:href="#crown" fill="#fff"/></g>
<g id="conflict"><circle cx="5" cy="5" r="5" fill="#c62828"/><use href="#crown" xlink:href="#crown" fill="#fff"/></g>
<g id="blocked">
<rect width="10" height="10" fill="#4d4845"/>
<path d="m3 3 4 4m0-4-4 4" stroke="#d9d2cc" stroke-width=".8" stroke-linecap="round"/>
</g>
</defs>"##;

pub(super) fn write(output: &mut impl Write, scenes: &[Scene]) -> Result<()> {
    let size = scenes.iter().map(Scene::size).max().unwrap_or(0);
    // The least number across that leaves the sheet no taller than it is wide.
    let across = (1..).find(|across| across * across >= scenes.len()).unwrap_or(1);
    let gap = SQUARE * size.div_ceil(16).max(1) / if scenes.len() > 1 { 1 } else { 5 };
    let pitch = size * SQUARE + gap;
    let (width, height) = (across * pitch + gap, scenes.len().div_ceil(across) * pitch + gap);
    let square_pixels = (WIDTH * SQUARE / width).clamp(SQUARE_PIXELS[0], SQUARE_PIXELS[1]);
    let [pixels_wide, pixels_high] = [width, height].map(|units| units * square_pixels / SQUARE);

    write!(output, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
    // SVG 1.1 knows `href` only in this namespace.
    write!(output, r#"xmlns:xlink="http://www.w3.org/1999/xlink" "#)?;
    writeln!(
        output,
        r#"width="{pixels_wide}" height="{pixels_high}" viewBox="0 0 {width} {height}">"#
    )?;
    match (scenes.len(), scenes.iter().all(|scene| matches!(scene, Scene::Solved(..)))) {
        (1, true) => writeln!(output, "<title>A solution for {size} queens</title>")?,
        (1, false) => writeln!(output, "<title>A board for {size} queens</title>")?,
        (count, true) => writeln!(output, "<title>{count} solutions for {size} queens</title>")?,
        (count, false) => writeln!(output, "<title>{count} boards for {size} queens</title>")?,
    }
    writeln!(output, "{SHAPES}")?;
    for (index, scene) in scenes.iter().enumerate() {
        let (x, y) = (gap + index % across * pitch, gap + index / across * pitch);
        writeln!(output, r#"<g transform="translate({x} {y})">"#)?;
        board(output, scene)?;
        writeln!(output, "</g>")?;
    }
    writeln!(output, "</svg>")
}

fn board(output: &mut impl Write, scene: &Scene) -> Result<()> {
    let side = scene.size() * SQUARE;
    if let Scene::Solved(solution, _) = scene {
        writeln!(output, "<title>{solution}</title>")?;
    }
    // The pattern's first square is dark, so a board that starts light starts one square in.
    let shift = if scene.is_dark(0, 0) { 0 } else { SQUARE };
    write!(output, r#"<rect x="{shift}" width="{side}" height="{side}" "#)?;
    writeln!(output, r#"transform="translate(-{shift})" fill="url(#squares)"/>"#)?;

    for (mark, row, column) in scene.marks() {
        let shape = match mark {
            Mark::Blocked => "blocked",
            Mark::Queen => "queen",
            Mark::Given => "given",
            Mark::Conflict => "conflict",
        };
        let (x, y) = (column * SQUARE, row * SQUARE);
        writeln!(output, r##"<use href="#{shape}" x="{x}" y="{y}" xlink:href="#{shape}"/>"##)?;
    }
    write!(output, r#"<rect width="{side}" height="{side}" "#)?;
    writeln!(output, r##"fill="none" stroke="#6b4f37" stroke-width=".6"/>"##)
}
