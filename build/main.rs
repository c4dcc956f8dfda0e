//! Links the release binary on Linux so that it starts sooner and holds less memory. `docs/performance.md` has the price.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const OPT_OUT: &str = "ARCADE_PLAIN_LINK";

/// Each shared library that rustc asks for, and the archives that hold the same code.
const ARCHIVES: [(&str, &str); 7] = [
    ("c", "-l:libc.a -l:libgcc_eh.a -l:libgcc.a"),
    ("dl", "-l:libdl.a"),
    ("gcc_s", "-l:libgcc_eh.a"),
    ("m", "-l:libm.a"),
    ("pthread", "-l:libpthread.a"),
    ("rt", "-l:librt.a"),
    ("util", "-l:libutil.a"),
];

/// Under `RUST_BACKTRACE` every error takes a backtrace, which aborts a program that is linked wrongly.
const TRIAL: &str =
    "fn main() { std::thread::spawn(std::backtrace::Backtrace::force_capture).join().unwrap(); }";

fn main() -> io::Result<()> {
    let mut cargo = io::stdout();
    writeln!(cargo, "cargo::rerun-if-changed=build")?;
    writeln!(cargo, "cargo::rerun-if-env-changed={OPT_OUT}")?;
    let is_for_this_linux = setting("TARGET") == setting("HOST") && setting("TARGET").ends_with("-linux-gnu");
    if setting("PROFILE") != "release" || !is_for_this_linux || !setting(OPT_OUT).is_empty() {
        return Ok(());
    }
    let script = |name| format!("-T{}/build/{name}", setting("CARGO_MANIFEST_DIR"));
    let choices = [
        // A fixed address spares thousands of relocations, and the pages that they dirty.
        vec!["-no-pie".to_owned()],
        vec![script("order.ld")],
        // Spares loading any library.
        vec!["-static".to_owned(), format!("-L{}", write_redirects_to_archives()?.display())],
        // LLD can drop only all unwind tables or none.
        vec!["-fuse-ld=bfd".to_owned(), script("no-unwinding.ld")],
    ];
    let mut accepted = Vec::new();
    for choice in choices {
        let extended = [accepted.clone(), choice].concat();
        if links_and_runs(&extended).unwrap_or(false) {
            accepted = extended;
        }
    }
    accepted.iter().try_for_each(|argument| writeln!(cargo, "cargo::rustc-link-arg-bins={argument}"))
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// A package cannot turn on `crt-static` for itself, so linker scripts take the shared libraries' names.
fn write_redirects_to_archives() -> io::Result<PathBuf> {
    let folder = Path::new(&setting("OUT_DIR")).join("redirects");
    fs::create_dir_all(&folder)?;
    for (library, archives) in ARCHIVES {
        fs::write(folder.join(format!("lib{library}.so")), format!("GROUP({archives})\n"))?;
    }
    Ok(folder)
}

/// Linkers differ in what they accept, and not every system has the archives.
fn links_and_runs(arguments: &[String]) -> io::Result<bool> {
    let program = Path::new(&setting("OUT_DIR")).join("trial");
    let source = program.with_extension("rs");
    fs::write(&source, TRIAL)?;
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg(&source).arg("-o").arg(&program);
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    Ok(rustc.output()?.status.success() && Command::new(program).status()?.success())
}
