//! Values that a request leaves to be understood: "there", "that link", the person's own town.

use serde_json::Value;

use super::candidates::candidates;
use super::card::{Card, Slot};
use super::clause::Clause;
use super::form::Form;
use super::{Picker, Request, Step};
use crate::english::Word;

pub const REFERRING: [&str; 11] = ["there", "that", "it", "its", "them", "they", "he", "him", "she", "her", "same"];
/// Words for where the person is, which no service could look up.
const HERE: [&str; 12] =
    ["here", "there", "outside", "out", "home", "me", "us", "town", "my town", "my area", "my location", "today"];

impl Picker<'_> {
    /// `before` is the last turn's steps.
    pub(super) fn borrow(&self, requests: &mut [Request], before: &[Step]) {
        for index in 0..requests.len() {
            let Some(step) = requests[index].decision.step.clone() else { continue };
            let Some(card) = self.card(&step.tool) else { continue };
            let clause = &requests[index].clause;
            let others = requests[..index].iter().rev().chain(&requests[index + 1..]);
            let siblings: Vec<_> = others.filter_map(|request| request.decision.step.as_ref()).collect();
            let refers_back = clause.says(&REFERRING);
            let lenders: Vec<_> = siblings.iter().copied().chain(before.iter().rev().filter(|_| refers_back)).collect();
            let is_there = clause.words.iter().enumerate().any(|(index, word)| {
                word.plain == "there"
                    && !["is", "are", "'s", "will", "be", "any"]
                        .iter()
                        .any(|verb| [clause.near(index, -1), clause.near(index, 1)].contains(verb))
            });
            let place = self.place_in(&lenders);

            let mut arguments = step.arguments;
            for slot in &card.slots {
                let said = arguments.get(&slot.key).and_then(Value::as_str).map(str::to_owned);
                if slot.form == Form::Place && said.as_ref().is_some_and(|said| HERE.contains(&&*said.to_lowercase())) {
                    arguments.remove(&slot.key);
                } else if let Some((said, place)) =
                    said.zip(place.as_ref()).filter(|_| is_there && slot.form == Form::Text)
                {
                    arguments.insert(slot.key.clone(), said.replace(" there", &format!(" in {place}")).into());
                }
                if arguments.contains_key(&slot.key) {
                    continue;
                }
                let value = if slot.form.is_about_a_place() && slot.rank.starts_with('1')
                    || matches!(slot.form, Form::Longitude)
                {
                    // "The time and the weather in Paris" names one place for both.
                    let is_shared =
                        is_there || slot.is_required || index + 1 < requests.len() && clause.words.len() <= 4;
                    let home = Some(self.town).filter(|town| {
                        !town.is_empty() && (slot.is_required || slot.form == Form::Place && slot.default.is_null())
                    });
                    place.as_deref().filter(|_| is_shared).or(home).and_then(|name| self.place_as(slot, name))
                } else {
                    lenders
                        .iter()
                        .filter(|_| slot.is_required && refers_back)
                        .find_map(|lender| self.lent(lender, card, slot))
                };
                arguments.extend(value.map(|value| (slot.key.clone(), value)));
            }
            let mut step = Step::new(card, arguments);
            step.missing.extend(unknown_place(card, &step, clause));
            requests[index].decision.step = Some(step);
        }
    }

    fn values<'a>(&'a self, step: &'a Step) -> impl DoubleEndedIterator<Item = (&'a Slot, &'a Value)> {
        let slots = self.card(&step.tool).into_iter().flat_map(|card| &card.slots);
        slots.filter_map(|slot| Some((slot, step.arguments.get(&slot.key)?)))
    }

    fn place_in(&self, steps: &[&Step]) -> Option<String> {
        steps.iter().flat_map(|step| self.values(step).rev()).find_map(|(slot, value)| match slot.form {
            Form::Zone => Some(value.as_str()?.rsplit_once('/')?.1.replace('_', " ")),
            _ if slot.form == Form::Place || slot.name == "destination" => value.as_str().map(String::from),
            _ => None,
        })
    }

    fn place_as(&self, slot: &Slot, name: &str) -> Option<Value> {
        if slot.form == Form::Place {
            return Some(name.into());
        }
        let clause = Clause::read(self.encoder, &[name], self.today).pop()?;
        candidates(slot, &clause, None).into_iter().next().map(|candidate| candidate.value)
    }

    /// The lender's main value, if it is of the kind that `slot` takes.
    fn lent(&self, lender: &Step, borrower: &Card, slot: &Slot) -> Option<Value> {
        let takes_words = slot.form == Form::Text && slot.rank.starts_with('1') && lender.tool != borrower.tool.id;
        let fits = |(own, _): &(&Slot, _)| {
            own.is_list == slot.is_list
                && if slot.form == Form::Text {
                    takes_words && matches!(own.form, Form::Text | Form::Link)
                } else {
                    own.form == slot.form
                }
        };
        self.values(lender).find(fits).map(|(_, value)| value.clone())
    }
}

/// "The time in Tenby" must not get local time just because Tenby is not in the gazetteer.
fn unknown_place(card: &Card, step: &Step, clause: &Clause) -> Option<String> {
    let zone = card.slots.iter().find(|slot| slot.form == Form::Zone).filter(|_| step.arguments.is_empty())?;
    let is_name = |(index, word): (usize, &Word)| {
        let is_last = clause.words[index + 1..].iter().all(|word| !word.is_content());
        clause.near(index, -1) == "in"
            && word.is_content()
            && (word.shape == "capital" || is_last && word.shape == "letters")
    };
    (!zone.is_required && clause.words.iter().enumerate().any(is_name)).then(|| zone.key.clone())
}
