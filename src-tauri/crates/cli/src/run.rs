//! `run`: a tiny-agents agent in the terminal.

use std::process::ExitCode;
use std::sync::Arc;

use panel::agents::{AgentPreview, Answers};
use panel::{Ask, Panel, Step};
use protocol::{Code, Result, ToolSource};

use crate::arguments::RunCommand;
use crate::input::Input;
use crate::sources::show_step;
use crate::talk::Talk;
use crate::terminal::{self, aside, one_line, plain};
use crate::transcript::Format;

pub async fn run(panel: Arc<Panel>, command: RunCommand) -> Result<ExitCode> {
    let mut input = Input::new();
    let agent = panel.read_agent(command.agent.as_deref()).await?;
    let preview = agent.preview()?;
    if panel.needs_agreement(&preview)? {
        show_preview(&preview);
        if input.is_person && !command.yes && input.confirm("Go ahead?").await {
            panel.agree_to(&preview)?;
        } else if !command.yes {
            return Err(Code::AgentNotAgreed.about(&preview.name));
        }
    }
    let answers = ask_for_inputs(&preview, &mut input).await;

    let only_sign_in = |step| {
        if let Step::SignIn(..) = step {
            show_step(step);
        }
    };
    let starting = panel.start_agent(&agent, &answers, input.is_person.then_some(&only_sign_in), terminal::warn);
    let agent = tokio::select! {
        started = starting => Arc::new(started?),
        _ = tokio::signal::ctrl_c() => return Ok(crate::INTERRUPTED.into()),
    };
    for source in &agent.sources {
        aside(plain(&format!("{}: {}", source.name(), source.listing().ids().join(", "))));
    }
    let format = if command.json { Format::Json } else { Format::Text };
    let mut talk = Talk::new(panel, input, format, Ask { agent: Some(agent), ..Ask::default() });
    talk.allows_all = command.yes;
    talk.until_input_ends().await
}

fn show_preview(preview: &AgentPreview) {
    // Whole and on one line, so that nothing in a command can hide from the person agreeing to it.
    let whole = |text: &str| one_line(&text.replace(char::is_control, "\u{fffd}"), usize::MAX);
    aside(format_args!("{} comes from the Hub. It would:", whole(&preview.name)));
    for server in &preview.servers {
        let verb = if server.is_program { "start the program" } else { "connect to" };
        let values =
            if server.values.is_empty() { String::new() } else { format!("  (setting {})", server.values.join(", ")) };
        aside(whole(&format!("- {verb}: {}{values}", server.target)));
    }
    if let Some(model) = &preview.model {
        aside(whole(&format!("- send the conversation to: {}", model.endpoint)));
    }
    for input in &preview.inputs {
        aside(whole(&format!(
            "- give what you type for {}, or ${}, to: {}",
            input.id,
            input.variable,
            input.goes_to.join(" and ")
        )));
    }
}

/// In a script an input takes a line, as in tiny-agents, unless its variable is set.
async fn ask_for_inputs(preview: &AgentPreview, input: &mut Input) -> Answers {
    let mut answers = Answers::new();
    for wanted in &preview.inputs {
        if input.is_person || !wanted.variable_is_set {
            let prompt = plain(&format!("{} ({}; blank reads ${}): ", wanted.id, wanted.description, wanted.variable));
            let answer = if wanted.password { input.secret(&prompt).await } else { input.line(&prompt).await };
            answers.extend(answer.map(|answer| (wanted.id.clone(), answer)));
        }
    }
    answers
}
