//! Keeps a request inside the model's context: old turns go first, whole,
//! and then the present turn's results are shortened.

use std::sync::Arc;

use protocol::{token_sevenths, tokens};

use super::transcript::Entry;
use crate::wire::result_text;

const MESSAGE_TOKENS: usize = 8;
const SHORTEST_RESULT_TOKENS: usize = 100;

pub(super) struct Fit {
    /// The first entry to send.
    pub first: usize,
    pub tokens: usize,
    result_tokens: usize,
}

impl Fit {
    pub fn shorten(&self, mut result: String) -> String {
        let mut spent = 0;
        let overflow = result.char_indices().find(|&(_, character)| {
            spent += token_sevenths(character);
            spent / 7 > self.result_tokens
        });
        if let Some((end, _)) = overflow {
            result.replace_range(end.., "\n[The rest was left out]");
        }
        result
    }
}

pub(super) fn room_for_answer(context_tokens: usize) -> usize {
    (context_tokens / 4).min(4096)
}

pub(super) fn fit(fixed_tokens: usize, entries: &[Arc<Entry>], context_tokens: usize) -> Fit {
    let budget = context_tokens - room_for_answer(context_tokens);
    let size = |entries: &[Arc<Entry>], cap| entries.iter().map(|entry| entry_tokens(entry, cap)).sum::<usize>();
    let turn_before = |end: usize| entries[..end].iter().rposition(|entry| matches!(**entry, Entry::Person(_)));

    let first = turn_before(entries.len()).unwrap_or(0);
    let mut fit = Fit { first, tokens: fixed_tokens + size(&entries[first..], usize::MAX), result_tokens: usize::MAX };
    while fit.tokens > budget && fit.result_tokens > SHORTEST_RESULT_TOKENS {
        fit.result_tokens = (fit.result_tokens.min(budget) * 3 / 4).max(SHORTEST_RESULT_TOKENS);
        fit.tokens = fixed_tokens + size(&entries[first..], fit.result_tokens);
    }
    while let Some(earlier) = turn_before(fit.first) {
        let tokens = fit.tokens + size(&entries[earlier..fit.first], fit.result_tokens);
        if tokens > budget {
            break;
        }
        (fit.first, fit.tokens) = (earlier, tokens);
    }
    fit
}

fn entry_tokens(entry: &Entry, result_cap: usize) -> usize {
    match entry {
        Entry::Person(text) => MESSAGE_TOKENS + tokens(text),
        Entry::Model { text, calls } => {
            let each = calls.iter().map(|(call, result)| {
                let asked = tokens(&call.name) + tokens(&call.arguments.to_string());
                2 * MESSAGE_TOKENS + asked + tokens(&result_text(result)).min(result_cap)
            });
            MESSAGE_TOKENS + tokens(text) + each.sum::<usize>()
        }
    }
}
