//! `profile import`, `export`, `share`, `push` and `pull`, and `robot app`.

use std::path::PathBuf;
use std::process::ExitCode;

use panel::Panel;
use panel::travel::view::{AppView, ExportFormat, ImportChoice, ImportPreview, PushPlan, Pushed, Restored};
use protocol::{Code, Result};

use crate::arguments::{AppCommand, Arrival};
use crate::input::Input;
use crate::terminal::{self, count_of_tools, one_line, say};

pub async fn import(panel: &Panel, path: Option<PathBuf>, options: Arrival) -> Result<ExitCode> {
    let Some(path) = path else {
        let found = Panel::installations();
        for it in &found {
            say(&format!("{}: {} profiles, {} Spaces, {} memories", it.path, it.profiles, it.spaces, it.memories));
        }
        say(if found.is_empty() {
            "No conversation app was found on this computer. Give a path."
        } else {
            "Import one by giving its path."
        });
        return Ok(ExitCode::SUCCESS);
    };
    take_in(panel, panel.preview_import(&path)?, options).await
}

pub async fn take_in(panel: &Panel, preview: ImportPreview, options: Arrival) -> Result<ExitCode> {
    if options.name.is_some() && preview.profiles.len() != 1 {
        return Err(protocol::Problem::from(Code::BadRequest).detail("--name needs exactly one profile"));
    }
    describe(&preview);
    if options.dry_run {
        return Ok(ExitCode::SUCCESS);
    }
    let (mut input, mut choices) = (Input::new(), Vec::new());
    for (index, profile) in (0..).zip(&preview.profiles).filter(|(_, it)| !it.is_here || options.name.is_some()) {
        let question = format!("Replace your “{}”? It goes to the trash.", terminal::plain(&profile.name));
        let is_asked = profile.clashes && options.name.is_none() && !options.replace && input.is_person;
        let replace = options.replace || is_asked && input.confirm(&question).await;
        let name =
            if is_asked && !replace { &profile.free_name } else { options.name.as_ref().unwrap_or(&profile.name) };
        choices.push(ImportChoice { index, name: name.clone(), replace });
    }
    let is_wanted = options.yes || preview.spaces.is_empty() || preview.spaces_were_installed && !input.is_person;
    let spaces = is_wanted || input.is_person && input.confirm("Add these Spaces?").await;
    let imported = panel.import_profiles(&preview.ticket, &choices, spaces, true).await?;
    imported.profiles.iter().for_each(|name| say(&format!("Imported the profile “{name}”.")));
    imported.spaces.iter().for_each(|slug| say(&format!("Added {slug}.")));
    if imported.memories > 0 {
        say(&format!("Memories added: {}.", imported.memories));
    }
    if !spaces {
        say("No Space was added. To add them, run this again with --yes.");
    }
    imported.problems.iter().for_each(terminal::report);
    if imported.problems.iter().any(|problem| problem.code == Code::ProfileExists) {
        terminal::aside("  Pass --name NAME to keep both, or --replace.");
    }
    Ok(if imported.problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn describe(preview: &ImportPreview) {
    for profile in &preview.profiles {
        let state = match (profile.is_here, profile.clashes) {
            (true, _) => ", already here",
            (_, true) => ", differs from yours of that name",
            _ => "",
        };
        say(&format!("Profile “{}”: {}{state}", profile.name, count_of_tools(profile.tools.len())));
        profile.remarks.iter().for_each(terminal::warn);
    }
    preview
        .spaces
        .iter()
        .for_each(|space| say(&format!("Space to add: {}", space.slug.as_ref().unwrap_or(&space.alias))));
    preview.memories.iter().for_each(|fact| say(&format!("Memory: {}", one_line(fact, 100))));
    preview.remarks.iter().for_each(terminal::warn);
}

pub fn export(panel: &Panel, name: &str, format: ExportFormat, path: PathBuf) -> Result<()> {
    let exported = panel.export_profile(name, format, Some(path))?;
    say(&format!("Wrote {}.", exported.path));
    exported.spaces.iter().for_each(|slug| say(&format!("It needs the Space {slug}.")));
    exported.remarks.iter().for_each(terminal::warn);
    Ok(())
}

pub async fn push(panel: &Panel, name: &str, activate: bool, yes: bool, dry_run: bool) -> Result<()> {
    let (plan, mut input) = (panel.plan_push(name).await?, Input::new());
    show_difference(&plan);
    plan.remarks.iter().for_each(terminal::warn);
    if dry_run {
        return Ok(());
    }
    let agrees = yes || if input.is_person { input.confirm("Push it?").await } else { !plan.overwrites };
    if !agrees {
        return Err(Code::PushNotAgreed.about(plan.id));
    }
    let mut pushed = panel.push_profile(name, activate, yes || plan.overwrites).await?;
    pushed.remarks.retain(|remark| !plan.remarks.contains(remark));
    tell(&pushed);
    Ok(())
}

fn show_difference(PushPlan { id, before, after, spaces_to_add, .. }: &PushPlan) {
    say(&format!("{id}: {}", if before.is_some() { "on the robot already" } else { "new on the robot" }));
    let before = before.clone().unwrap_or_default();
    let parts = [
        ("instructions", before.instructions, after.instructions.clone()),
        ("greeting", before.greeting, after.greeting.clone()),
        ("voice", before.voice, after.voice.clone()),
        ("tools", before.tools.join("\n"), after.tools.join("\n")),
    ];
    for (part, old, new) in parts.iter().filter(|(_, old, new)| old != new) {
        say(&format!("{part}:"));
        for (sign, these, others) in [('-', old, new), ('+', new, old)] {
            let others: std::collections::HashSet<_> = others.lines().collect();
            these
                .lines()
                .filter(|line| !others.contains(line))
                .for_each(|line| say(&format!("  {sign} {}", one_line(line, 110))));
        }
    }
    spaces_to_add.iter().for_each(|slug| say(&format!("Space to add there: {slug}")));
}

fn tell(pushed: &Pushed) {
    say(&format!("Pushed {}, and read it back.", pushed.id));
    pushed.remarks.iter().for_each(terminal::warn);
}

pub async fn app(panel: &Panel, command: Option<AppCommand>) -> Result<()> {
    match command {
        None => list(&panel.app_view().await?),
        Some(AppCommand::Start) => list(&panel.start_app().await?),
        Some(AppCommand::Restore) => {
            let Restored { pushed, mut problems } = panel.restore_pushed().await?;
            if pushed.is_empty() && problems.is_empty() {
                say("Nothing that was pushed from here is missing.");
            }
            pushed.iter().for_each(tell);
            let last = problems.pop();
            problems.iter().for_each(terminal::report);
            return last.map_or(Ok(()), Err);
        }
        Some(AppCommand::Forget { id }) => panel.forget_pushed(&id)?,
    }
    Ok(())
}

fn list(app: &AppView) {
    for id in &app.profiles {
        let startup = if *id == app.startup { "  (at start-up)" } else { "" };
        say(&format!("{} {id}{startup}", if *id == app.current { '*' } else { ' ' }));
    }
    app.spaces.iter().for_each(|slug| say(&format!("Space: {slug}")));
    app.lost.iter().for_each(|id| {
        say(&format!("Gone since it was pushed: {id}. Bring it back with: reachy-panel robot app restore"))
    });
}
