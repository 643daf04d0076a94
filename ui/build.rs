//! Builds the interface with npm, so that `cargo build` is enough on its own.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn main() {
    for input in ["src", "index.html", "package-lock.json", "vite.config.ts", "../icons"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    let dist = Path::new(&env::var("OUT_DIR").expect("cargo sets OUT_DIR")).join("dist");
    npm(&["exec", "--no", "--", "vite", "build", "--emptyOutDir", "--outDir", &dist.to_string_lossy()]);
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program)
        .args(arguments)
        .status()
        .expect("the interface needs Node.js 20 or later, with npm on the PATH");
    assert!(status.success(), "npm {} failed", arguments.join(" "));
}
