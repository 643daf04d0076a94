//! Arithmetic, said in words or symbols, as an expression that a calculator takes.

use super::words::after;
use super::{Mention, Word, longest};

/// Longer phrases come before their beginnings.
const OPERATORS: [(&str, &str); 29] = [
    ("plus", "+"),
    ("add", "+"),
    ("added to", "+"),
    ("+", "+"),
    ("minus", "-"),
    ("take away", "-"),
    ("-", "-"),
    ("times", "*"),
    ("multiplied by", "*"),
    ("lots of", "*"),
    ("x", "*"),
    ("×", "*"),
    ("* *", "**"),
    ("*", "*"),
    ("divided by", "/"),
    ("over", "/"),
    ("÷", "/"),
    ("/", "/"),
    ("to the power of", "**"),
    ("raised to", "**"),
    ("to the", "**"),
    ("^", "**"),
    ("mod", "%"),
    ("percent of", "/ 100 *"),
    ("per cent of", "/ 100 *"),
    ("% of", "/ 100 *"),
    ("squared", "** 2"),
    ("cubed", "** 3"),
    (")", ")"),
];

/// "Multiply 3 by 4": the verb, the word between the numbers, and the operator.
const COMMANDS: [(&str, &[&str], &str); 8] = [
    ("add", &["and", "to"], "+"),
    ("sum of", &["and"], "+"),
    ("multiply", &["by", "and"], "*"),
    ("product of", &["and"], "*"),
    ("divide", &["by", "between"], "/"),
    ("split", &["between"], "/"),
    ("subtract", &["from"], "-"),
    ("take", &["away from", "from"], "-"),
];

pub(super) fn find(words: &[Word], numbers: &[Mention<f64>]) -> Vec<Mention<String>> {
    let operand = |index: usize| {
        let root = ["the square root of", "square root of"].into_iter().find_map(|root| after(words, index, root));
        let here = numbers.iter().filter(|number| number.words.start == root.unwrap_or(index));
        let number = here.filter(|number| number.manner != "article").max_by_key(|number| number.words.end)?;
        let text = if root.is_some() { format!("sqrt({})", number.value) } else { number.value.to_string() };
        Some((text, number.words.end))
    };
    let chain = |start: usize| {
        let (mut parts, mut index, mut whole) = (Vec::new(), start, None);
        loop {
            while let Some(next) = after(words, index, "(") {
                parts.push("(".to_owned());
                index = next;
            }
            let Some((number, end)) = operand(index) else { return whole };
            parts.push(number);
            index = end;
            loop {
                if parts.len() > 1 || parts[0].starts_with("sqrt") {
                    let text = parts.join(" ").replace("( ", "(").replace(" )", ")");
                    whole = Some(Mention::new(text, start..index, "chain"));
                }
                let next = OPERATORS.iter().find_map(|(said, symbol)| Some((*symbol, after(words, index, said)?)));
                let Some((symbol, end)) = next else { return whole };
                parts.push(symbol.to_owned());
                index = end;
                if !symbol.ends_with([')', '2', '3']) {
                    break;
                }
            }
        }
    };
    let command = |start: usize, &(verb, links, symbol): &(&str, &[&str], &str)| {
        let (first, end) = operand(after(words, start, verb)?)?;
        let (second, end) = operand(links.iter().find_map(|link| after(words, end, link))?)?;
        let (first, second) = if symbol == "-" { (second, first) } else { (first, second) };
        Some(Mention::new(format!("{first} {symbol} {second}"), start..end, "command"))
    };
    let at = |start| COMMANDS.iter().filter_map(move |said| command(start, said)).chain(chain(start));
    longest((0..words.len()).flat_map(at).collect())
}
