//! What the model is given of a call's result, the same in a live turn and in a resumed one.

use protocol::{CallResult, Content, Outcome};

/// How much of one result's text the model is given.
const RESULT_CHARACTERS: usize = 16_000;
/// Room for the note that says what was left out.
const NOTE_BYTES: usize = 50;

/// One text of bounded length. Given its own result, it changes nothing.
pub(crate) fn words_for_model(content: &[Content]) -> String {
    let mut text = content.iter().map(Content::as_words).collect::<Vec<_>>().join("\n");
    if let Some((end, _)) = text.char_indices().nth(RESULT_CHARACTERS)
        && text.len() - end > NOTE_BYTES
    {
        let left_out = text[end..].chars().count();
        text = format!("{}\n[{left_out} more characters were left out]", &text[..end]);
    }
    text
}

/// Pictures, and all the rest as words.
pub(crate) fn result_for_model(outcome: Outcome, content: &[Content]) -> CallResult {
    let text = words_for_model(content);
    let pictures = content.iter().filter(|block| matches!(block, Content::Image { .. })).cloned();
    CallResult {
        content: std::iter::once(Content::text(text)).chain(pictures).collect(),
        is_error: outcome != Outcome::Ok,
    }
}

pub(crate) fn result_so_far(task: u32) -> CallResult {
    let text = format!(
        "Running in the background as task-{task}. There is no result yet; the person will see it when it comes."
    );
    CallResult { content: vec![Content::text(text)], is_error: false }
}
