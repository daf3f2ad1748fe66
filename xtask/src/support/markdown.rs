//! The blocks of the manual that a check builds or runs.

use anyhow::{Context, Result};

/// The text of the fenced block under the line `<!-- xtask: NAME -->`.
pub(crate) fn block<'a>(page: &'a str, name: &str) -> Result<&'a str> {
    let marked = page.split_once(&format!("<!-- xtask: {name} -->\n```"));
    let body = marked.and_then(|(_, rest)| rest.split_once('\n')?.1.split_once("```"));
    Ok(body.with_context(|| format!("the manual has no block marked `{name}`"))?.0)
}
