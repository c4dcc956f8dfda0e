//! Links the release binary on Linux so that it starts sooner and holds less memory.

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

fn main() -> io::Result<()> {
    let mut cargo = io::stdout();
    writeln!(cargo, "cargo::rerun-if-changed=build")?;
    let is_for_this_machine = setting("TARGET") == setting("HOST");
    if setting("PROFILE") != "release" || !setting("TARGET").ends_with("-linux-gnu") || !is_for_this_machine {
        return Ok(());
    }
    let arguments = [
        // A fixed address spares thousands of relocations, and the pages that they dirty.
        "-no-pie".to_owned(),
        // Spares loading a library for the unwinder.
        "-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive".to_owned(),
        format!("-T{}/build/order.ld", setting("CARGO_MANIFEST_DIR")),
    ];
    for argument in arguments.iter().filter(|argument| links_and_runs(argument).unwrap_or(false)) {
        writeln!(cargo, "cargo::rustc-link-arg-bins={argument}")?;
    }
    Ok(())
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Linkers differ in what they accept, so an empty program tries each argument first.
fn links_and_runs(argument: &str) -> io::Result<bool> {
    let program = Path::new(&setting("OUT_DIR")).join("trial");
    let source = program.with_extension("rs");
    std::fs::write(&source, "fn main() {}")?;
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg(&source).arg("-o").arg(&program).arg(format!("-Clink-arg={argument}"));
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    Ok(rustc.output()?.status.success() && Command::new(program).status()?.success())
}
