//! Blocks of the manual.

use anyhow::{Context, Result};

/// The first fenced block after `lead`.
pub(crate) fn block_after<'a>(guide: &'a str, lead: &str) -> Result<&'a str> {
    let block = guide.split_once(lead).and_then(|(_, rest)| rest.split("```").nth(1));
    let body = block.and_then(|block| block.split_once('\n'));
    Ok(body.with_context(|| format!("the manual has no block after \"{lead}\""))?.1)
}
