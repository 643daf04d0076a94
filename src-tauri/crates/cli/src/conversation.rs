//! `ask` and `chat`.

use std::process::ExitCode;
use std::sync::Arc;

use panel::{Ask, Cue, Panel};
use protocol::{Result, TurnEnd};

use crate::arguments::{AskCommand, ChatCommand};
use crate::input::Input;
use crate::talk::Talk;
use crate::transcript::Format;
use crate::{INTERRUPTED, profiles};

pub async fn ask(panel: Arc<Panel>, command: AskCommand) -> Result<ExitCode> {
    let mut input = Input::new();
    command.speak_to.as_ref().map_or(Ok(()), |_| panel.check_local_voice())?;
    let (mut text, cue) = match command.audio.clone() {
        Some(file) => (panel.transcribe(file).await?, Cue::Spoken),
        None => (command.text.join(" "), Cue::Typed),
    };
    let reads_input = text.is_empty();
    while reads_input
        && (text.is_empty() || !input.is_person)
        && let Some(line) = input.line("› ").await
    {
        text += &format!("{line}\n");
    }
    profiles::warn_of_unresolved(&panel);
    let format = match command {
        AskCommand { json: true, .. } => Format::Json,
        AskCommand { dry_run: true, .. } => Format::CallsOnly,
        _ => Format::Text,
    };
    let mut talk = Talk::new(panel.clone(), input, format, Ask { cue, dry_run: command.dry_run, ..Ask::default() });
    let ended = talk.turn(text).await?;
    if let Some(file) = command.speak_to.filter(|_| ended == TurnEnd::Done) {
        panel.speak_to_file(talk.replies.join("\n"), file).await?;
    }
    let ended = if talk.finish_moving().await { ended } else { TurnEnd::Stopped };
    Ok(match ended {
        TurnEnd::Done | TurnEnd::DryRun => ExitCode::SUCCESS,
        TurnEnd::Stopped => INTERRUPTED.into(),
        TurnEnd::Failed => ExitCode::FAILURE,
    })
}

pub async fn chat(panel: Arc<Panel>, command: ChatCommand) -> Result<ExitCode> {
    profiles::warn_of_unresolved(&panel);
    // A realtime service must be told of edits to the profile before its next answer.
    match command.voice {
        true => tokio::spawn(panel.clone().attend()),
        false => tokio::spawn(panel.clone().attend_robot()),
    };
    let format = if command.json { Format::Json } else { Format::Text };
    let talk = Talk::new(panel, Input::new(), format, Ask::default());
    if command.voice { talk.aloud().await } else { talk.until_input_ends().await }
}
