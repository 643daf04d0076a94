//! Trains the picker's three choices in turn: slots, tools, cuts.

use inference::encoder::Encoder;
use inference::picker::card::Card;
use inference::picker::choosing::{Contender, tool_choice};
use inference::picker::clause::Clause;
use inference::picker::evidence::{Choice, Weights};
use inference::picker::slot_cues::slot_choice;
use inference::picker::{Mode, Picker, Step};
use protocol::id_name;
use rayon::prelude::*;
use serde_json::Value;

use crate::fitting::{Lesson, Pace, fit};
use crate::kit::{Case, Kit, Label, TODAY};
use crate::labels::argument_is_right;

/// A later choice learns from what the earlier ones make of kits that they have not seen, as they will in use.
const FOLDS: usize = 3;
/// How often a sentence is shown again without its tool, to teach that nothing fits.
const WITHOUT_THE_TOOL: f32 = 0.12;

struct Course<'a> {
    number: usize,
    kit: &'a Kit,
    cards: Vec<Card>,
    encoder: &'a Encoder,
}

type Stage = fn(&Course, &Weights) -> Vec<Lesson>;

pub fn train(encoder: &Encoder, kits: &[Kit]) -> Weights {
    let courses: Vec<_> = kits.iter().enumerate().map(|(number, kit)| Course::new(number, kit, encoder)).collect();
    let stages: [(&str, Stage, Pace); 3] = [
        ("slots", slot_lessons, Pace { passes: 6, step: 0.25, direction_step: 1.5 }),
        ("tools", tool_lessons, Pace { passes: 6, step: 0.12, direction_step: 1.5 }),
        ("cuts", cut_lessons, Pace { passes: 8, step: 0.15, direction_step: 1.0 }),
    ];
    // The last has seen every kit.
    let mut weights = vec![Weights::default(); FOLDS + 1];
    for (name, lessons, pace) in stages {
        let lessons: Vec<_> =
            courses.par_iter().flat_map(|course| lessons(course, &weights[course.number % FOLDS])).collect();
        weights.par_iter_mut().enumerate().for_each(|(fold, weights)| {
            let others: Vec<_> = lessons.iter().filter(|lesson| lesson.kit % FOLDS != fold).collect();
            weights.0.extend(fit(&others, &pace).0);
        });
        let is_learned = |lesson: &&Lesson| {
            let scores = weights[lesson.kit % FOLDS].scores(&lesson.choice).into_iter().zip(&lesson.is_right);
            scores.max_by(|a, b| a.0.total_cmp(&b.0)).is_some_and(|(_, right)| *right)
        };
        let whole: Vec<_> = lessons.iter().filter(|lesson| lesson.importance == 1.0).collect();
        let right = whole.iter().copied().filter(is_learned).count();
        println!(
            "{name}: {right} of {} right in kits left out ({:.1}%)",
            whole.len(),
            100.0 * right as f32 / whole.len() as f32
        );
    }
    weights.swap_remove(FOLDS)
}

impl<'a> Course<'a> {
    fn new(number: usize, kit: &'a Kit, encoder: &'a Encoder) -> Self {
        let sentences: Vec<_> = kit.cases.iter().map(Case::sentence).collect();
        let requests = kit.cases.iter().flat_map(Case::requests).map(|(text, _)| text);
        // One large batch fills the encoder's notebook far sooner than many small ones.
        encoder
            .read(&sentences.iter().flat_map(|sentence| Picker::parts(sentence)).chain(requests).collect::<Vec<_>>());
        Self { number, kit, cards: Card::read(encoder, &kit.tools.iter().collect::<Vec<_>>()), encoder }
    }

    fn card(&self, (name, _): &Label) -> &Card {
        self.cards.iter().find(|card| id_name(&card.tool.id) == name).expect("a label names a tool of its kit")
    }

    fn step(&self, label: &Label) -> Step {
        let plain = |value: &Value| value["any"].get(0).or(value["has"].get(0)).unwrap_or(value).clone();
        Step::new(self.card(label), label.1.iter().map(|(key, value)| (key.clone(), plain(value))).collect())
    }

    /// Each case, with the steps of the turn before it.
    fn turns(&self) -> impl Iterator<Item = (&Case, Vec<Step>)> {
        let cases = &self.kit.cases;
        cases.iter().enumerate().map(move |(index, case)| {
            let earlier = cases[..index].last().filter(|_| case.follows).map(Case::requests).unwrap_or_default();
            (case, earlier.into_iter().filter_map(|(_, label)| Some(self.step(label?))).collect())
        })
    }

    /// Each request, with its label and what came before it.
    fn requests(&self) -> Vec<(Clause, Option<&Label>, Vec<Step>)> {
        let mut all = Vec::new();
        for (case, mut before) in self.turns() {
            for (text, label) in case.requests() {
                let next = label.map(|label| self.step(label)).into_iter().collect();
                all.extend(Clause::read(self.encoder, &[text], TODAY).pop().map(|clause| (clause, label, before)));
                before = next;
            }
        }
        all
    }

    fn lesson(&self, choice: Choice, is_right: Vec<bool>, importance: f32) -> Option<Lesson> {
        is_right.contains(&true).then_some(Lesson { kit: self.number, choice, is_right, importance })
    }
}

/// Whether `step` can be amended into the label: an argument is never taken back.
fn leads_to(step: &Step, card: &Card, label: &Label) -> bool {
    let is_kept = |(key, value): (&String, &Value)| {
        label.1.contains_key(key) || argument_is_right(&card.tool, key, Some(value), &label.1)
    };
    step.tool == card.tool.id && step.arguments.iter().all(is_kept)
}

fn slot_lessons(course: &Course, _: &Weights) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    for (clause, label, before) in course.requests() {
        let Some(label) = label else { continue };
        let card = course.card(label);
        let earlier = before.iter().find(|step| leads_to(step, card, label));
        let mode = earlier.map_or(Mode::Fresh, Mode::Continuing);
        for slot in &card.slots {
            let (candidates, choice) = slot_choice(card, slot, &clause, mode);
            let is_right = |value: Option<&Value>| argument_is_right(&card.tool, &slot.key, value, &label.1);
            let may_be_left_out = is_right(earlier.and_then(|step| step.arguments.get(&slot.key)));
            let mut right: Vec<_> = candidates.iter().map(|candidate| is_right(Some(&candidate.value))).collect();
            if may_be_left_out && slot.form.is_free() && !label.1.contains_key(&slot.key) {
                right.fill(false);
            }
            // A value that the clause only refers to is left out here, and borrowed afterwards.
            let is_borrowed =
                !right.contains(&true) && !before.is_empty() && label.1.get(&slot.key).is_some_and(Value::is_string);
            right.push(may_be_left_out || is_borrowed);
            lessons.extend(course.lesson(choice, right, 1.0));
        }
    }
    lessons
}

fn tool_lessons(course: &Course, weights: &Weights) -> Vec<Lesson> {
    let (mut lessons, mut random) = (Vec::new(), fastrand::Rng::with_seed(course.number as u64));
    let cards: Vec<_> = course.cards.iter().collect();
    for (clause, label, before) in course.requests() {
        let wanted = label.map(|label| (course.card(label), label));
        let (contenders, choice) = tool_choice(weights, &cards, &clause, &before);
        let is_tool = |card: &Card| wanted.is_some_and(|(wanted, _)| wanted.tool.id == card.tool.id);
        let mistakes = |contender: &Contender| {
            let (card, label) = wanted.filter(|_| is_tool(contender.card))?;
            let arguments = contender.filling.step(card, contender.mode).arguments;
            Some(
                card.slots
                    .iter()
                    .filter(|slot| !argument_is_right(&card.tool, &slot.key, arguments.get(&slot.key), &label.1))
                    .count(),
            )
        };
        let fewest = contenders.iter().filter_map(mistakes).min();
        let right = contenders.iter().map(|contender| fewest.is_some() && mistakes(contender) == fewest);
        lessons.extend(course.lesson(choice, right.chain([label.is_none()]).collect(), 1.0));

        if wanted.is_some() && before.is_empty() && random.f32() < WITHOUT_THE_TOOL {
            let others: Vec<_> = cards.iter().copied().filter(|card| !is_tool(card)).collect();
            let (contenders, choice) = tool_choice(weights, &others, &clause, &[]);
            let right = contenders.iter().map(|contender| {
                contender.card.is_general_search() && wanted.is_some_and(|(card, _)| card.tool.id.contains("__"))
            });
            lessons.extend(course.lesson(choice, right.chain([true]).collect(), 0.4));
        }
    }
    lessons
}

fn cut_lessons(course: &Course, weights: &Weights) -> Vec<Lesson> {
    let cards: Vec<_> = course.cards.iter().collect();
    let picker = Picker { encoder: course.encoder, weights, cards: &cards, today: TODAY, town: "" };
    let mut lessons = Vec::new();
    for (case, mut before) in course.turns() {
        let requests = case.requests();
        for (index, (first, label)) in requests.iter().enumerate() {
            let rest = requests[index..].iter().map(|(text, _)| *text).collect::<Vec<_>>().join(" ");
            if Picker::parts(&rest).len() > 1 {
                for cut in picker.cuts(&rest, &before).1.into_iter().filter(|cut| cut.at <= first.len() + 1) {
                    let is_cut = cut.at == first.len() + 1;
                    lessons.extend(course.lesson(cut.choice, vec![is_cut, !is_cut], 1.0));
                }
            }
            before = label.map(|label| course.step(label)).into_iter().collect();
        }
    }
    lessons
}
