//! An export as C, Rust or JSON.

use clap::ValueEnum;

use super::export::{Counts, Export, Solutions};
use super::list;

const GENERATOR: &str = concat!("queens ", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Language {
    /// A header for C99 and C++
    C,
    /// A module of statics
    Rust,
    /// One object, with counts as decimal strings and columns from 1
    Json,
}

impl Language {
    pub(super) fn write(self, export: &Export) -> String {
        let name = self.to_possible_value().expect("no language is hidden");
        let mut command = format!("cargo xtask tables --emit {}", name.get_name());
        if let Some(Solutions { size, unique, .. }) = export.solutions {
            command += &format!(" --solutions {size}{}", if unique { " --unique" } else { "" });
        }
        let heading = format!(
            "// N-Queens tables, written by {GENERATOR}. To write them again:\n\
             //     {command} --out FILE\n\
             // Each count is computed by that project, or cited from <https://oeis.org>.\n"
        );
        match self {
            Self::C => heading + &c(export),
            Self::Rust => heading + &rust(export),
            Self::Json => json(export, &command),
        }
    }
}

const TOTAL: &str = "The number of solutions, indexed by size.";
const UNIQUE: &str = "The number of solutions up to rotation and reflection, indexed by size.";

/// The counts and each table of solutions have guards of their own, so that several exported
/// headers, and `queens.h`, can be included together.
fn c(export: &Export) -> String {
    let sizes = export.counts.len();
    let total = count_lines(export, |counts| format!("UINT64_C({})", counts.total));
    let unique = count_lines(export, |counts| format!("UINT64_C({})", counts.unique));
    let mut text = format!(
        "
#ifndef QUEENS_COUNTS_LEN
#define QUEENS_COUNTS_LEN {sizes}

#include <stdint.h>

#ifdef __GNUC__
#define QUEENS_TABLE static const __attribute__((unused))
#else
#define QUEENS_TABLE static const
#endif

// {TOTAL}
QUEENS_TABLE uint64_t queens_total[QUEENS_COUNTS_LEN] = {{
{total}}};

// {UNIQUE}
QUEENS_TABLE uint64_t queens_unique[QUEENS_COUNTS_LEN] = {{
{unique}}};

#endif
"
    );
    if let Some(solutions) = &export.solutions {
        let name = format!("queens_{}", table_name(solutions));
        let len_name = format!("{}_LEN", name.to_uppercase());
        let (len, width) = (solutions.list.len(), solutions.size);
        let mut about = describe(solutions, "//");
        let mut rows = solution_lines(solutions, ['{', '}']);
        if len == 0 || width == 0 {
            about += "\n// C has no empty arrays, so this one holds padding.";
            rows = "    {0},\n".into();
        }
        let shape = format!("[{}][{}]", len.max(1), width.max(1));
        text += &format!(
            "
#ifndef {len_name}
#define {len_name} {len}

{about}
QUEENS_TABLE uint8_t {name}{shape} = {{
{rows}}};

#endif
"
        );
    }
    text
}

fn rust(export: &Export) -> String {
    let table = |about: &str, name: &str, shape: String, rows: String| {
        let attributes = "#[allow(dead_code)]\n#[rustfmt::skip]";
        format!("\n{about}\n{attributes}\npub static {name}: {shape} = [\n{rows}];\n")
    };
    let counts = |about: &str, name: &str, pick: fn(&Counts) -> String| {
        let shape = format!("[u64; {}]", export.counts.len());
        table(&format!("/// {about}"), name, shape, count_lines(export, pick))
    };
    let mut text = counts(TOTAL, "TOTAL", |counts| counts.total.to_string());
    text += &counts(UNIQUE, "UNIQUE", |counts| counts.unique.to_string());
    if let Some(solutions) = &export.solutions {
        let name = table_name(solutions).to_uppercase();
        let shape = format!("[[u8; {}]; {}]", solutions.size, solutions.list.len());
        let rows = solution_lines(solutions, ['[', ']']);
        text += &table(&describe(solutions, "///"), &name, shape, rows);
    }
    text
}

/// Laid out by hand for one entry a line. No string in it comes from the user.
fn json(export: &Export, command: &str) -> String {
    let counts = json_array(export.counts.iter().enumerate().map(|(size, counts)| {
        let Counts { total, unique, source } = counts;
        format!(
            r#"{{"n": {size}, "count": "{total}", "unique_count": "{unique}", "source": "{source}"}}"#
        )
    }));
    let mut fields = vec![
        format!(r#""generator": "{GENERATOR}""#),
        format!(r#""command": "{command} --out FILE""#),
        format!(r#""counts": {counts}"#),
    ];
    if let Some(Solutions { size, unique, list: solutions }) = &export.solutions {
        let rows = json_array(solutions.iter().map(|solution| {
            format!("[{}]", list(solution.columns().iter().map(|column| column + 1)))
        }));
        fields.push(format!(r#""n": {size}"#));
        fields.push(format!(r#""unique": {unique}"#));
        fields.push(r#""first_column": 1"#.into());
        fields.push(format!(r#""solutions": {rows}"#));
    }
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}

fn json_array(items: impl Iterator<Item = String>) -> String {
    format!("[{}\n  ]", Vec::from_iter(items.map(|item| format!("\n    {item}"))).join(","))
}

fn count_lines(export: &Export, literal: impl Fn(&Counts) -> String) -> String {
    let line = |(size, counts): (usize, &Counts)| {
        format!("    {}, // {size}: {}\n", literal(counts), counts.source)
    };
    export.counts.iter().enumerate().map(line).collect()
}

fn solution_lines(solutions: &Solutions, [open, close]: [char; 2]) -> String {
    let rows = solutions.list.iter().map(|solution| list(solution.columns()));
    rows.map(|columns| format!("    {open}{columns}{close},\n")).collect()
}

fn table_name(solutions: &Solutions) -> String {
    format!("{}solutions_{}", if solutions.unique { "unique_" } else { "" }, solutions.size)
}

fn describe(solutions: &Solutions, comment: &str) -> String {
    let which = if solutions.unique {
        "The least solution of each symmetry class"
    } else {
        "Every solution"
    };
    format!(
        "{comment} {which} of size {}, found by search, in lexicographic order.\n\
         {comment} Each gives the column of each row's queen, counted from 0.",
        solutions.size
    )
}

#[cfg(test)]
mod tests {
    use anyhow::Result;
    use serde_json::{Value, json};
    use xshell::{Shell, cmd};

    use super::*;

    /// Tables with no columns, with no rows, and of both kinds for one size.
    const CASES: [(usize, bool); 4] = [(0, false), (3, false), (8, false), (8, true)];

    fn write(language: Language, (size, unique): (usize, bool)) -> Result<String> {
        Ok(language.write(&Export::new(Some(size), unique)?))
    }

    /// Builds `program` beside the exports `0.EXTENSION`, `1.EXTENSION`, …, and gives its output.
    fn run(language: Language, extension: &str, compiler: &str, program: &str) -> Result<String> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        sh.change_dir(folder.path());
        for (index, case) in CASES.into_iter().enumerate() {
            sh.write_file(format!("{index}.{extension}"), write(language, case)?)?;
        }
        sh.write_file("program", program)?;
        let mut words = compiler.split(' ');
        sh.cmd(words.next().unwrap()).args(words).args(["program", "-o", "run"]).run()?;
        Ok(cmd!(sh, "./run").read()?)
    }

    #[test]
    #[cfg(unix)]
    fn c_headers_compile_together() -> Result<()> {
        let program = r#"
            #include "0.h"
            #include "1.h"
            #include "2.h"
            #include "3.h"
            #include "3.h"
            #include <stdio.h>
            int main(void) {
                printf("%llu %d %d %d %d", (unsigned long long)queens_total[27],
                       QUEENS_SOLUTIONS_0_LEN, QUEENS_SOLUTIONS_3_LEN,
                       queens_solutions_8[91][1], QUEENS_UNIQUE_SOLUTIONS_8_LEN);
            }
        "#;
        let compiler = "cc -std=c99 -pedantic -Wall -Wextra -Werror -x c";
        assert_eq!(run(Language::C, "h", compiler, program)?, "234907967154122528 1 0 3 12");
        Ok(())
    }

    #[test]
    #[cfg(unix)]
    fn rust_works_as_a_module_or_included() -> Result<()> {
        let program = r#"
            #[path = "0.rs"] mod zero;
            #[path = "1.rs"] mod three;
            #[path = "2.rs"] mod eight;
            include!("3.rs");
            fn main() {
                print!("{} {:?} {:?} ", UNIQUE[8], zero::SOLUTIONS_0, three::SOLUTIONS_3);
                print!("{:?} {}", eight::SOLUTIONS_8[91], UNIQUE_SOLUTIONS_8.len());
            }
        "#;
        let output = run(Language::Rust, "rs", "rustc --edition 2024 -D warnings", program)?;
        assert_eq!(output, "12 [[]] [] [7, 3, 0, 2, 5, 1, 6, 4] 12");
        Ok(())
    }

    #[test]
    fn json_parses_and_says_how_it_was_made() -> Result<()> {
        let six: Value = serde_json::from_str(&write(Language::Json, (6, true))?)?;
        assert_eq!(six["solutions"], json!([[2, 4, 6, 1, 3, 5]]));
        assert_eq!(six["counts"][27]["count"], "234907967154122528");
        assert_eq!(six["counts"][8]["source"], "computed");
        let command = "cargo xtask tables --emit json --solutions 6 --unique --out FILE";
        assert_eq!(six["command"], command);

        let three: Value = serde_json::from_str(&write(Language::Json, (3, false))?)?;
        assert_eq!(three["solutions"], json!([]));
        let counts: Value =
            serde_json::from_str(&Language::Json.write(&Export::new(None, false)?))?;
        assert_eq!((&counts["counts"], counts.get("solutions")), (&six["counts"], None));
        Ok(())
    }
}
