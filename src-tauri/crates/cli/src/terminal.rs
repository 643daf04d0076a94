//! Writing to the terminal. Text from Spaces and models must not be able to steer it.

use std::io::Write;

use console::style;
use protocol::Problem;

/// Keeps line breaks and tabs, and drops every other control character.
pub fn plain(text: &str) -> String {
    console::strip_ansi_codes(text).chars().filter(|&c| !c.is_control() || c == '\n' || c == '\t').collect()
}

pub fn one_line(text: &str, width: usize) -> String {
    let start: String = text.chars().take(width.saturating_mul(4)).collect();
    console::truncate_str(&plain(&start).split_whitespace().collect::<Vec<_>>().join(" "), width, "…").into_owned()
}

pub fn count_of_tools(count: usize) -> String {
    format!("{count} tool{}", if count == 1 { "" } else { "s" })
}

/// Unlike `print!`, does not panic when the reader has gone, as `head` does.
pub fn write(text: impl std::fmt::Display) {
    let mut out = std::io::stdout().lock();
    let _ = write!(out, "{text}").and_then(|()| out.flush());
}

pub fn line(text: impl std::fmt::Display) {
    write(format_args!("{text}\n"));
}

/// A line that may hold a stranger's text.
pub fn say(text: &str) {
    line(plain(text));
}

/// A line beside the output proper, on standard error.
pub fn aside(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

pub fn report(problem: &Problem) {
    aside(format_args!("{} {}", style("error:").for_stderr().red().bold(), plain(&problem.message)));
    explain(problem);
}

pub fn warn(problem: &Problem) {
    aside(format_args!("{} {}", style("warning:").for_stderr().yellow().bold(), plain(&problem.message)));
    explain(problem);
}

fn explain(problem: &Problem) {
    aside(format_args!("  {}", plain(&problem.advice)));
    if let Some(detail) = &problem.detail {
        aside(format_args!("  {}", style(one_line(detail, 500)).for_stderr().dim()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_removed_and_text_stays() {
        assert_eq!(plain("a\x1b[2Jb\x07\r\u{9b}é\n\tc"), "abé\n\tc");
        assert_eq!(one_line("one\n two three", 8), "one two…");
    }
}
