//! Replies that need no tool: courtesies, what the robot can do, and what it remembers.

use protocol::{Setup, id_name};

use super::listed;
use crate::encoder::{Encoder, Vector, dot};
use crate::english::content_stems;
use crate::picker::card::in_words;
use crate::picker::clause::Clause;

const NEAR_ENOUGH: f32 = 0.55;
/// The encoder sees little in a phrase as short as "thanks", so its words count too.
const SAME_WORDS: f32 = 0.3;
const MOST_NAMED: usize = 8;

/// Each sentence that has a reply, with that reply, and the sentence's meaning.
pub struct SmallTalk(Vec<((&'static str, &'static str), Vector)>);

impl SmallTalk {
    pub fn read(encoder: &Encoder) -> Self {
        let lines = include_str!("small_talk.txt").lines().filter_map(|line| line.split_once(" => "));
        let pairs: Vec<_> = lines.flat_map(|(cues, reply)| cues.split(" | ").map(move |cue| (cue, reply))).collect();
        let meanings = encoder.meanings(&pairs.iter().map(|(cue, _)| cue).collect::<Vec<_>>());
        Self(pairs.into_iter().zip(meanings).collect())
    }

    pub fn reply(&self, clause: &Clause, setup: &Setup) -> Option<String> {
        let said = content_stems(&clause.text);
        let likeness = self.0.iter().map(|((cue, reply), meaning)| {
            let stems = content_stems(cue);
            let is_said =
                !stems.is_empty() && said.len() <= stems.len() + 2 && stems.iter().all(|stem| said.contains(stem));
            (*reply, dot(meaning, &clause.reading.meaning) + SAME_WORDS * f32::from(is_said))
        });
        let (reply, likeness) = likeness.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (likeness > NEAR_ENOUGH).then(|| match reply {
            "[tools]" => abilities(setup),
            "[memories]" if setup.person.memories.is_empty() => "You haven't asked me to remember anything.".into(),
            "[memories]" => {
                format!("You told me: {}.", some(setup.person.memories.iter().map(|fact| format!("“{fact}”"))))
            }
            reply => reply.to_owned(),
        })
    }
}

/// The fact that answers a question about the person.
pub fn recalled(encoder: &Encoder, clause: &Clause, facts: &[String]) -> Option<String> {
    let is_question = clause.is_question() && clause.says(&["my", "i", "our", "we"]);
    let asked = content_stems(&clause.text);
    let related = |fact: &&String| content_stems(fact).iter().any(|stem| asked.contains(stem));
    let facts: Vec<_> = facts.iter().filter(|_| is_question).filter(related).take(MOST_NAMED).collect();
    let likeness = encoder.read(&facts).into_iter().map(|fact| dot(&fact.meaning, &clause.reading.meaning));
    let (fact, likeness) = facts.into_iter().zip(likeness).max_by(|a, b| a.1.total_cmp(&b.1))?;
    (likeness > NEAR_ENOUGH).then(|| format!("You told me: “{}”.", fact.trim_end_matches('.')))
}

fn abilities(setup: &Setup) -> String {
    // What the person added comes last in the list, and is what they want to hear about.
    let names = setup.tools.iter().rev().map(|tool| in_words(id_name(&tool.id)));
    match some(names) {
        none if none.is_empty() => "No tool is ticked yet. Tick some in my profile, or add one from Spaces.".into(),
        names => format!("My tools are {names}."),
    }
}

fn some(all: impl ExactSizeIterator<Item = String>) -> String {
    let more = (all.len() > MOST_NAMED).then(|| format!("{} more", all.len() - MOST_NAMED));
    listed(all.take(MOST_NAMED).chain(more).collect(), "and")
}
