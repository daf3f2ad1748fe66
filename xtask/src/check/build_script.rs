//! Builds and runs the project of `docs/tables.md` whose build script exports a table.

use anyhow::Result;
use xshell::Shell;

use crate::support::cross::{self, cargo};
use crate::support::markdown::block;

const MANIFEST: &str = r#"
package = { name = "exported", edition = "2024" }
build-dependencies.queens.path = "../../../crates/queens"
workspace = {}
"#;

pub(crate) fn run(sh: &Shell) -> Result<()> {
    let page = sh.read_file("docs/tables.md")?.replace("\r\n", "\n");
    let project = cross::target_dir().join("build-script");
    for name in ["build.rs", "src/main.rs"] {
        sh.write_file(project.join(name), block(&page, name)?)?;
    }
    sh.write_file(project.join("Cargo.toml"), MANIFEST)?;
    sh.copy_file("Cargo.lock", &project)?;
    let _folder = sh.push_dir(project);
    Ok(cargo(sh).arg("run").run()?)
}
