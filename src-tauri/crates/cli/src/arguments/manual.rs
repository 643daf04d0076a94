//! Holds the docs and `--help` to what the command line really takes.

use std::fs;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;

use super::help::{ENVIRONMENT, command, examples};

const PROGRAM: &str = "reachy-panel ";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

fn pages() -> Vec<PathBuf> {
    let files = ["", "docs", "tests"].into_iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

/// `line` follows the program's name. What is in [brackets] is optional, and is tried too.
fn parse(line: &str) -> Result<(), ErrorKind> {
    let words = shell_words::split(&line.replace(['[', ']'], "")).unwrap();
    let own = words.iter().map(String::as_str).take_while(|word| !["|", ">", ">>", "<", "&&"].contains(word));
    match command().try_get_matches_from([PROGRAM].into_iter().chain(own)).map_err(|error| error.kind()) {
        Ok(_) | Err(ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => Ok(()),
        Err(kind) => Err(kind),
    }
}

/// The command and all below it, each with the words that lead to it.
fn tree<'a>(command: &'a clap::Command, path: &[&'a str]) -> Vec<(Vec<&'a str>, &'a clap::Command)> {
    let below = command.get_subcommands().flat_map(|inner| tree(inner, &[path, &[inner.get_name()]].concat()));
    below.chain([(path.to_vec(), command)]).collect()
}

#[test]
fn every_command_in_the_docs_parses() {
    let (mut count, mut wrong) = (0, Vec::new());
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for (index, part) in text.split("```").enumerate() {
            let is_block = index % 2 == 1;
            let code: Vec<_> =
                if is_block { part.lines().collect() } else { part.split('`').skip(1).step_by(2).collect() };
            let lines = code.iter().filter_map(|code| code.split_once(PROGRAM));
            for (_, line) in lines.filter(|(before, _)| before.is_empty() || before.ends_with("-- ")) {
                count += 1;
                match parse(line) {
                    // A sentence may name a command without its arguments.
                    Err(ErrorKind::MissingRequiredArgument | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand)
                        if !is_block => {}
                    parsed => wrong.extend(parsed.err().map(|kind| format!("{}: {line}: {kind}", page.display()))),
                }
            }
        }
    }
    assert!(count > 30 && wrong.is_empty(), "of {count}: {wrong:#?}");
}

#[test]
fn every_command_has_examples_that_parse_and_explains_its_arguments() {
    for (path, command) in tree(&command(), &[]) {
        assert!(examples(&path).next().is_some(), "{path:?} needs an example in help.rs");
        examples(&path).for_each(|line| assert_eq!(parse(line), Ok(()), "{line}"));
        command.get_arguments().for_each(|it| assert!(it.get_help().is_some(), "{path:?} {}", it.get_id()));
    }
}

#[test]
fn the_reference_names_every_command_and_variable() {
    let page = fs::read_to_string(root().join("docs/command-line.md")).unwrap();
    let commands = command();
    for name in commands.get_subcommands().map(clap::Command::get_name).chain(ENVIRONMENT.iter().map(|it| it.0)) {
        assert!(page.contains(&format!("`{name}")), "docs/command-line.md leaves out {name}");
    }
}
