use std::process::ExitCode;

use panel::Panel;
use panel::travel::view::ExportFormat;
use panel::view::{MissingSpace, Remedy};
use protocol::Result;

use crate::arguments::{FolderFormat, ProfileCommand};
use crate::terminal::{self, count_of_tools, one_line, plain};
use crate::travel;

pub async fn run(panel: &Panel, command: ProfileCommand) -> Result<ExitCode> {
    match command {
        ProfileCommand::List => list(panel)?,
        ProfileCommand::Import { path, arrival } => return travel::import(panel, path, arrival).await,
        ProfileCommand::Export { name, path, format: FolderFormat::Text } => {
            travel::export(panel, &name, ExportFormat::Text, path)?
        }
        ProfileCommand::Export { name, path, .. } => travel::export(panel, &name, ExportFormat::ProfileMd, path)?,
        ProfileCommand::Share { name, path } => travel::export(panel, &name, ExportFormat::Shared, path)?,
        ProfileCommand::Push { name, no_activate, yes, dry_run } => {
            travel::push(panel, &name, !no_activate, yes, dry_run).await?
        }
        ProfileCommand::Pull { id, arrival } => {
            return travel::take_in(panel, panel.preview_pull(&id).await?, arrival).await;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn list(panel: &Panel) -> Result<()> {
    let (active, profiles) = (panel.active_profile(), panel.profiles()?);
    let width = profiles.iter().map(|profile| console::measure_text_width(&profile.name)).max().unwrap_or(0);
    for profile in profiles {
        let mark = if profile.name == active { '*' } else { ' ' };
        let about = match profile.problem {
            Some(problem) => problem.to_string(),
            None => {
                format!("{}  {}", count_of_tools(profile.tools.len()), one_line(&profile.blurb, 70))
            }
        };
        let name = console::pad_str(&profile.name, width, console::Alignment::Left, None);
        terminal::line(plain(format!("{mark} {name}  {about}").trim_end()));
    }
    Ok(())
}

/// Says which lines of the active profile do nothing, and how to mend each.
pub fn warn_of_unresolved(panel: &Panel) {
    let Ok(view) = panel.profile(&panel.active_profile()) else { return };
    for line in view.unresolved {
        let remedy = match line.remedy {
            Remedy::AddSpace { space: MissingSpace { slug, .. } } => {
                format!(
                    "Add its Space: reachy-panel tool-spaces add {} --install-only",
                    slug.as_deref().unwrap_or("OWNER/NAME")
                )
            }
            Remedy::DidYouMean { id } => format!("Did you mean {id}?"),
            Remedy::None => "Correct or remove that line.".to_owned(),
            Remedy::AllowLocalFile { file } => format!("Allow its file: reachy-panel local-tools allow {file}"),
        };
        terminal::aside(plain(&format!("warning: tools.txt lists {}, and there is no such tool. {remedy}", line.id)));
    }
    for name in view.prompt.unknown_includes {
        terminal::aside(plain(&format!(
            "warning: instructions.txt includes [{name}], and there is no prompts/{name}.txt."
        )));
    }
}
