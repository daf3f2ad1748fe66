//! `cargo xtask chart`: time against board size, from a table that `cargo xtask bench` printed.

use anyhow::{Context, Result};
use plotters::prelude::*;
use xshell::Shell;

use super::committed_file;

const PAGE: &str = "docs/performance.md";
const CHART: &str = "docs/times.svg";
const FONT: (&str, u32) = ("sans-serif", 18);
const COLOURS: [RGBColor; 3] = [RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(90, 90, 90)];

/// A program's name, and its seconds at each size that was timed.
type Series<'a> = (&'a str, Vec<(i32, f64)>);

pub(crate) fn update(sh: &Shell, check: bool) -> Result<()> {
    let page = sh.read_file(PAGE)?;
    let series = first_table(&page).with_context(|| format!("{PAGE} has no table of times"))?;
    committed_file::update(sh, CHART, &draw(&series)?, "cargo xtask chart", check)
}

/// Reads rows such as `| 18 | 0.45 s | 8.1 s (18×) | |`.
fn first_table(page: &str) -> Option<Vec<Series<'_>>> {
    let lines = page.lines().skip_while(|line| !line.starts_with("| N |"));
    let mut rows = lines.map_while(|line| line.strip_prefix('|')?.strip_suffix('|'));
    let names = rows.next()?.split('|').skip(1);
    let mut series = Vec::from_iter(names.map(|name| (name.trim(), Vec::new())));
    for row in rows.skip(1) {
        let mut cells = row.split('|').map(str::trim);
        let size = cells.next()?.parse().ok()?;
        for ((_, points), cell) in series.iter_mut().zip(cells).filter(|(_, c)| !c.is_empty()) {
            points.push((size, cell.split_once(" s")?.0.parse().ok()?));
        }
    }
    Some(series)
}

fn draw(series: &[Series]) -> Result<String> {
    let points = || series.iter().flat_map(|(_, points)| points);
    let sizes = || points().map(|&(size, _)| size);
    let (first, last) = sizes().min().zip(sizes().max()).context("the table is empty")?;
    let decades = || points().map(|(_, seconds)| seconds.log10().floor() as i32);
    let (least, most) = (decades().min().unwrap_or(0), decades().max().unwrap_or(0) + 1);

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (640, 400)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(20)
        .x_label_area_size(45)
        .y_label_area_size(80)
        .build_cartesian_2d(first..last, (10f64.powi(least)..10f64.powi(most)).log_scale())?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .label_style(FONT)
        .x_desc("board size, N")
        .y_desc("seconds on one core (log scale)")
        .y_label_formatter(&|seconds| format!("{}", *seconds as f32))
        .draw()?;
    for ((name, points), colour) in series.iter().zip(COLOURS) {
        let style = colour.filled().stroke_width(2);
        chart
            .draw_series(LineSeries::new(points.iter().copied(), style).point_size(3))?
            .label(*name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::LowerRight)
        .background_style(WHITE)
        .label_font(FONT)
        .draw()?;
    drop((chart, area));
    Ok(svg)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_cell_is_no_point_and_a_garbled_one_is_refused() {
        let table =
            "text\n| N | a | b |\n| --- | --- | --- |\n| 8 | 0.5 s | 2 s (4×) |\n| 9 | 3 s | |\n";
        let expected = vec![("a", vec![(8, 0.5), (9, 3.0)]), ("b", vec![(8, 2.0)])];
        assert_eq!(first_table(table), Some(expected));
        assert_eq!(first_table(&table.replace("3 s", "3 ms")), None);
    }
}
