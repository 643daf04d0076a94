//! `privacy`.

use std::sync::Arc;

use panel::privacy::view::{Disclosed, Erasable, Recipient, RecipientRole, Route};
use panel::{Panel, SettingChange};
use protocol::{Code, Result};
use serde_json::json;

use crate::arguments::{Erased, PrivacyAction, PrivacyCommand};
use crate::input::Input;
use crate::terminal::{self, one_line, say};

pub async fn run(panel: &Arc<Panel>, command: PrivacyCommand) -> Result<()> {
    match command.action {
        Some(PrivacyAction::Keep { days }) => {
            show_keeping(panel.change_setting(SettingChange::KeepDays { days })?.keep_days)
        }
        Some(PrivacyAction::Erase { what, yes }) => erase(panel, what, yes).await?,
        None if command.json => terminal::line(json!(panel.privacy().await?)),
        None => {
            let view = panel.privacy().await?;
            say(&format!("With the profile “{}”:\n", one_line(&view.profile, 200)));
            view.recipients.iter().for_each(show);
            say("\nNothing is sent to the makers of Reachy Panel.");
            show_keeping(view.keep_days);
        }
    }
    Ok(())
}

async fn erase(panel: &Arc<Panel>, what: Erased, yes: bool) -> Result<()> {
    let (what, words) = match what {
        Erased::History => (Erasable::History, "every conversation, bookmarked and exported ones too"),
        Erased::Memories => (Erasable::Memories, "every memory"),
    };
    let mut input = Input::new();
    if !(yes || input.is_person && input.confirm(&format!("Erase {words}? It cannot be undone.")).await) {
        return Err(Code::EraseNotAgreed.into());
    }
    panel.erase(what).await?;
    say(&format!("Erased {words}."));
    Ok(())
}

fn show_keeping(days: u32) {
    say(&match days {
        0 => "Conversations are kept on this computer for ever.".to_owned(),
        1 => "Conversations are kept on this computer for a day.".to_owned(),
        _ => format!("Conversations are kept on this computer for {days} days."),
    });
}

fn show(Recipient { role, name, address, route, gets }: &Recipient) {
    let name = match (name.as_str(), role) {
        ("", RecipientRole::Robot) => "virtual",
        ("", _) => "built-in",
        (name, _) => name,
    };
    let address = address.as_ref().filter(|address| *address != name).map_or(String::new(), |at| format!(" ({at})"));
    let route = match route {
        Route::Stays => "stays on this computer",
        Route::Encrypted => "leaves this computer, encrypted",
        Route::Unencrypted => "leaves this computer, not encrypted",
        Route::Unknown => "runs on this computer, as you",
    };
    say(&format!("{role:?}: {}, {route}", one_line(&format!("{name}{address}"), 300)));
    gets.iter().for_each(|&disclosed| say(&format!("  - {}", in_words(disclosed))));
}

fn in_words(disclosed: Disclosed) -> &'static str {
    match disclosed {
        Disclosed::Conversation => "what you say, the answers, and what tools return",
        Disclosed::Instructions => "the profile's instructions and list of tools",
        Disclosed::Memories => "your memories",
        Disclosed::Town => "your town",
        Disclosed::Pictures => "camera pictures, each after your yes",
        Disclosed::PicturesUnasked => "camera pictures, without asking",
        Disclosed::Microphone => "the microphone's sound, while it is on",
        Disclosed::Key => "your key for this service",
        Disclosed::HubToken => "your Hugging Face token",
        Disclosed::Secrets => "the keys and values that you gave it",
        Disclosed::Arguments => "what the model puts in a call, which may be your words, town or memories",
        Disclosed::Presence => "that you are talking to Reachy, even when it is not called",
        Disclosed::Movements => "movements",
        Disclosed::Speech => "Reachy's spoken answers, if its speaker is used",
        Disclosed::PushedProfiles => "profiles that you push to it",
        Disclosed::Searches => "what you search for, and which Spaces you add or wake",
        Disclosed::Downloads => "which models, dances and emotions are downloaded",
        Disclosed::TokenForLookups => "your token, only to look up a Space that is not public",
        Disclosed::Anything => "anything that you can read, which it could send anywhere",
    }
}
