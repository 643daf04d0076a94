//! Guesses at why a sentence got the wrong tool, each as the change that would test it.

use inference::english::{content_stems, words};
use inference::picker::card::in_words;
use profiles::Check;
use protocol::{Setup, Tool, id_key, id_name};

use super::view::Change;

const MOST_RIVALS: usize = 3;
const MOST_LINES: usize = 3;

/// The gentlest first: a change that mends the cause, before one that patches this sentence or takes a tool away.
/// The rivals are the check's `forbid`. `instructions` is absent for a model that does not read them.
pub fn suspects(check: &Check, setup: &Setup, instructions: Option<&str>) -> Vec<Change> {
    let find = |tools: &[Tool], ids: &[String]| -> Vec<Tool> {
        tools.iter().filter(|tool| ids.iter().any(|id| id_key(id) == id_key(&tool.id))).cloned().collect()
    };
    let (wanted, mut rivals) = (find(&setup.tools, &check.expect), find(&setup.tools, &check.forbid));
    rivals.truncate(MOST_RIVALS);
    let say = check.say.split_whitespace().collect::<Vec<_>>().join(" ");
    let wanted_words: Vec<_> = wanted.iter().map(|tool| format!("{} {}", name(tool), tool.description)).collect();
    let topic = content_stems(&format!("{say} {}", wanted_words.join(" ")));

    let mut changes: Vec<_> =
        find(&setup.unticked, &check.expect).into_iter().map(|tool| Change::Tick { tool: tool.id }).collect();
    changes.extend(rivals.iter().filter_map(|rival| without_topic(rival, &topic)));
    let said = content_stems(&say);
    let is_suspect = |line: &&str| {
        let names_a_rival = rivals.iter().any(|rival| line.to_lowercase().contains(&id_name(&rival.id).to_lowercase()));
        names_a_rival || !line.starts_with('[') && content_stems(line).iter().any(|stem| said.contains(stem))
    };
    let lines = instructions.into_iter().flat_map(str::lines).map(str::trim).filter(is_suspect).take(MOST_LINES);
    changes.extend(lines.map(|line| Change::DropInstruction { line: line.to_owned() }));
    changes.extend(wanted.iter().filter(|tool| tool.description.trim().is_empty()).map(described_by_name));
    // An example teaches a tool the whole sentence, which is wrong if the sentence needs two.
    if let [only] = &wanted[..] {
        changes.push(Change::AddExample { tool: only.id.clone(), example: say.clone() });
    }
    changes.extend(instructions.map(|_| Change::AddInstruction {
        line: match &check.expect[..] {
            [] => format!("Answer requests like “{say}” without calling a tool."),
            [only] => format!("For requests like “{say}”, call {only}."),
            all => format!("For requests like “{say}”, call {} together.", all.join(" and ")),
        },
    }));
    changes.extend(rivals.into_iter().map(|rival| Change::Untick { tool: rival.id }));
    changes
}

fn name(tool: &Tool) -> String {
    in_words(id_name(&tool.id))
}

/// For a tool whose own description is missing or misleading.
pub fn described_by_name(tool: &Tool) -> Change {
    Change::Describe { tool: tool.id.clone(), description: plain_description(tool), dropped: Vec::new() }
}

fn plain_description(tool: &Tool) -> String {
    let inputs: Vec<_> =
        tool.parameters["properties"].as_object().into_iter().flatten().take(3).map(|(key, _)| in_words(key)).collect();
    let (name, inputs) = (name(tool), inputs.join(", "));
    if inputs.is_empty() { format!("Use it to {name}.") } else { format!("Use it to {name}, given: {inputs}.") }
}

/// The rival's description, less each clause that strays into `topic`.
fn without_topic(rival: &Tool, topic: &[String]) -> Option<Change> {
    let own = content_stems(&name(rival));
    let straying = |text: &str| -> Vec<_> {
        let strays = words(text)
            .into_iter()
            .filter(|word| word.is_content() && topic.contains(&word.stem) && !own.contains(&word.stem));
        strays.map(|word| word.plain).collect()
    };
    let mut dropped = straying(&rival.description);
    let mut seen = std::collections::HashSet::new();
    dropped.retain(|word| seen.insert(word.clone()));
    let sentence = |sentence: &str| {
        let mut clauses = sentence.split([',', ';', ':']).map(str::trim);
        // What follows a dropped opening would not make sense alone.
        let opening = clauses.next().filter(|opening| !opening.is_empty() && straying(opening).is_empty())?;
        let kept: Vec<_> =
            std::iter::once(opening).chain(clauses.filter(|clause| straying(clause).is_empty())).collect();
        Some(format!("{}.", kept.join(", ").trim_end_matches('.')))
    };
    let kept: Vec<_> = rival.description.lines().flat_map(|line| line.split(". ")).filter_map(sentence).collect();
    let description = if kept.is_empty() { plain_description(rival) } else { kept.join(" ") };
    (!dropped.is_empty()).then(|| Change::Describe { tool: rival.id.clone(), description, dropped })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_rival_keeps_what_is_its_own() {
        let about = "Search the web for news, weather forecasts, and opening hours. Best for rain. Returns titles.";
        let rival = Tool::built_in("s__search_web", about, json!({}), &[]);
        let topic = content_stems("Will it rain? Get the weather forecast on the web");
        let (description, dropped) = (
            "Search the web for news, and opening hours. Returns titles.".into(),
            ["weather", "forecasts", "rain"].map(String::from).into(),
        );
        assert_eq!(
            without_topic(&rival, &topic),
            Some(Change::Describe { tool: rival.id.clone(), description, dropped })
        );
        assert_eq!(without_topic(&rival, &content_stems("do a dance")), None);
    }
}
