//! Finding a grid. Each layout that suits one of the first rows is tried on them all. Exactly one
//! board must come of that, or else the layout that fits most rows names the fault.

use super::entry::Stated;
use super::grid::{Grid, unsure_of_empty_row};
use super::layout::{Cut, Layout, MAX_WIDTH};
use crate::read::text::likeness::{are_names, counts, is_bits, is_like, is_slip, named_size};
use crate::read::text::row::{Kind, Row};
use crate::read::text::rows::{Rows, VIEW};

/// Which ornaments are taken for rows if they fit, in each attempt. The last is for solutions
/// only, between which a rule may be as wide as they are.
const ATTEMPTS: [&[Kind]; 3] = [&[Kind::Rule, Kind::Empty], &[Kind::Rule], &[]];

struct Search<'a, 'b> {
    ahead: &'b mut Rows<'a>,
    start: usize,
    first: Row<'a>,
    /// A row that is surely one, if any is near.
    sample: Row<'a>,
    stated: Option<Stated>,
    has_ornaments: bool,
}

/// The grid that starts with the row ahead at `start`, unless that is sooner something else.
pub(super) fn grid<'a>(
    ahead: &mut Rows<'a>,
    start: usize,
    stated: Option<Stated>,
) -> Option<Grid<'a>> {
    let names = ahead.peek(start).filter(are_names);
    let start = start + usize::from(names.is_some());
    let first = ahead.peek(start).filter(|first| !first.is_list(2))?;
    let stated = names
        .and_then(|names| Some(Stated { size: named_size(&names)?, line: names.line }))
        .or(stated);
    let mut search = Search { ahead, start, first, sample: first, stated, has_ornaments: false };
    let near: Vec<_> = (start..start + VIEW).map_while(|at| search.row(at)).collect();
    // A sheet's size looks like an empty row, but its number does not count with the rows'.
    if first.kind == Kind::Number && !counts(&near) && near.get(1..).is_some_and(counts) {
        return None;
    }
    let names_below = search.ahead.peek(start + near.len()).filter(are_names);
    let layouts = search.layouts(&near, names, names_below);
    search.best(&layouts).filter(|grid| {
        names.is_some() && grid.fits > 0
            || names_below.is_some() && grid.board.is_ok()
            || search.is_likely(grid)
    })
}

impl<'a> Search<'a, '_> {
    /// The row ahead at `at`, unless the grid has ended before it.
    fn row(&mut self, at: usize) -> Option<Row<'a>> {
        let row = self.ahead.peek(at).filter(|row| {
            row.is_beside(&self.first) || row.kind == Kind::Empty && !row.is_bracketed
        })?;
        let other = if at == self.start { self.ahead.peek(at + 1) } else { Some(self.first) };
        self.has_ornaments |= row.is_ornament();
        let is_row = match row.kind {
            Kind::Label => other.is_some_and(|other| is_slip(&row, &other, self.ahead.options)),
            _ => row.is_ornament() || row.is_data() && !row.is_list(2) && !are_names(&row),
        };
        is_row.then_some(row)
    }

    /// The layouts that the first rows suggest, which also give the sample.
    fn layouts(
        &mut self,
        near: &[Row<'a>],
        names: Option<Row>,
        names_below: Option<Row>,
    ) -> Vec<Layout> {
        // Numbers that do not count could be cells, unless names leave room for them.
        let has_room = |names: Row| {
            !names.census.is_from_sheet
                || !names.text.trim_start_matches([' ', '"']).starts_with(char::is_alphanumeric)
        };
        let numberings = match names.or(names_below) {
            _ if counts(near) => &[true][..],
            Some(names) if has_room(names) => &[true, false],
            _ if self.first.is_list(1) => return Vec::new(),
            _ => &[false],
        };
        // A number at the top may be a size or an index, so the other rows say what a row is.
        let mut data = near.iter().filter(|row| row.is_data()).peekable();
        data.next_if(|row| row.kind == Kind::Number && names.is_none() && near.len() > 1);
        let above = Some(self.ahead.last).filter(|last| last.is_data() && last.is_cells());
        let ornaments = near.iter().filter(|row| row.is_ornament() && row.is_cells());
        let ornament = ornaments.clone().min_by_key(|row| row.census.length);
        self.sample = *data.peek().copied().or(above.as_ref()).or(ornament).unwrap_or(&self.first);
        let mut layouts = Vec::new();
        for row in data.take(3).chain(ornaments.take(2)) {
            for &is_numbered in numberings {
                Layout::suggest(row, names, is_numbered, self.ahead.options, &mut layouts);
            }
        }
        let size = self.stated.map(|it| it.size).or_else(|| named_size(&names_below?));
        let has_size = |layout: &Layout| size == Some(layout.columns.len());
        if layouts.iter().any(has_size) {
            layouts.retain(has_size);
        }
        layouts
    }

    fn best(&mut self, layouts: &[Layout]) -> Option<Grid<'a>> {
        let (options, mut best) = (self.ahead.options, None::<Grid>);
        let merit = |grid: &Grid| (grid.board.is_ok(), grid.fits);
        for ornaments in &ATTEMPTS[..2 + usize::from(options.several)] {
            for layout in layouts {
                let read = best.as_ref().filter(|best| best.board.is_ok());
                if read.is_some_and(|read| read.size == layout.columns.len()) {
                    continue;
                }
                let Some(rows) = self.gather(layout, ornaments) else { continue };
                let grid = Grid::read(rows, layout, self.stated, options);
                match (&grid.board, read) {
                    // A solution has no empty row or column, so it has no second reading.
                    (Ok(_), _) if options.several => return Some(grid),
                    (Ok(_), Some(read)) => {
                        return Some(Grid { board: Err(unsure_of_empty_row(&read.rows)), ..grid });
                    }
                    _ if best.as_ref().is_none_or(|best| merit(best) < merit(&grid)) => {
                        best = Some(grid)
                    }
                    _ => {}
                }
            }
            if !self.has_ornaments {
                break;
            }
        }
        best
    }

    /// The rows up to a label, another form or, among solutions, the next grid.
    fn gather(&mut self, layout: &Layout, ornaments: &[Kind]) -> Option<Vec<Row<'a>>> {
        let (options, size, mut rows) = (self.ahead.options, layout.columns.len(), Vec::new());
        let fits = |row: &Row| layout.read(row, options, |_, _| {}).is_ok();
        let (most, mut rules) = (if options.several { size } else { MAX_WIDTH }, 0);
        for at in self.start..self.start + 3 * most + VIEW {
            let Some(row) = self.row(at).filter(|_| rows.len() <= most && rules < VIEW) else {
                break;
            };
            let is_full = rows.len() >= size;
            // A number at either end may be a size, an index or a total.
            let may_be_label = is_full && row.is_column() || rows.is_empty() && !is_bits(&row);
            let is_lone = size == 1 && (is_full || self.stated.is_none());
            let is_row = match (row.kind, layout.cut) {
                _ if is_full && options.several && row.after_gap => break,
                (Kind::Number, _) if may_be_label && (is_lone || !fits(&row)) => break,
                (Kind::Rule, _) => {
                    is_like(&row, &self.sample) || ornaments.contains(&Kind::Rule) && fits(&row)
                }
                // Between bars, an empty row is drawn on purpose.
                (Kind::Empty, Cut::Fields(between)) => {
                    row.is_beside(&self.first)
                        && row.text.contains(between)
                        && (between == "|" || ornaments.contains(&Kind::Empty))
                }
                (kind, _) => kind != Kind::Empty,
            };
            rules = if is_row { 0 } else { rules + usize::from(row.kind == Kind::Rule) };
            rows.extend(is_row.then_some(row));
        }
        let is_empty = |row: &&Row| row.kind == Kind::Empty;
        let spare = rows.len().saturating_sub(size);
        let top = spare.saturating_sub(rows.iter().rev().take_while(is_empty).count());
        // A heading accounts for empty rows at the ends. Without one, a column may be missing.
        let has_heading = !options.several && (self.stated.is_some() || self.ahead.last.line > 0);
        let has_margins = has_heading && top == spare.min(rows.iter().take_while(is_empty).count());
        let is_before_next = options.several && size > 1 && rows.iter().all(Row::is_data);
        if has_margins {
            rows = rows.into_iter().skip(top).take(size).collect();
        } else if is_before_next && rows.get(size).is_some_and(fits) {
            rows.pop();
        }
        Some(rows).filter(|rows| !rows.is_empty())
    }

    /// Whether its rows are a grid sooner than lists, numbers or ornaments.
    fn is_likely(&mut self, Grid { rows, size, fits, board, .. }: &Grid) -> bool {
        let next = rows.last().and_then(|last| self.ahead.after(last));
        let has_size = self.stated.is_some_and(|it| it.size == *size);
        let mut data = rows.iter().filter(|row| !row.is_ornament()).peekable();
        let Some(&first) = data.peek() else {
            let is_left_over =
                self.sample.is_data() && *size > 3 && is_like(&rows[0], &self.sample);
            let is_all = board.is_ok() && (next.is_none() || has_size);
            return *fits > 2 || *size > MAX_WIDTH || is_left_over || is_all;
        };
        if data.all(|row| row.is_column() && !is_bits(row)) {
            // `10` above `11` could also start a long list of columns.
            let is_next_grid = |next: &Row| {
                self.ahead.options.several && next.after_gap && !rows[rows.len() - 1].after_gap
            };
            let next = next.filter(|next| next.is_column() && !is_next_grid(next));
            let goes_on = next.is_some_and(|next| !has_size || self.ahead.after(&next).is_some());
            let is_like_first = |row: &Row| {
                row.census.length == 1
                    && row.text.find(char::is_numeric) == first.text.find(char::is_numeric)
            };
            return board.is_ok() && !goes_on && !rows.iter().all(is_like_first);
        }
        *fits > 1
            || *fits > 0 && is_bits(first)
            || first.kind != Kind::Number && 2 * first.census.numbers <= first.census.tokens
    }
}
