//! `robot`.

use panel::{Link, Panel, RobotView};
use protocol::{Body, BodyCommand, Result};
use serde_json::json;

use crate::arguments::RobotCommand;
use crate::terminal::{self, say};

pub async fn run(panel: &Panel, command: RobotCommand) -> Result<()> {
    let robot = panel.robot();
    match command {
        RobotCommand::Find => return find().await,
        RobotCommand::Use { address } => return show(&panel.use_robot(&address).await?),
        RobotCommand::App { command } => return crate::travel::app(panel, command).await,
        RobotCommand::Status => {}
        RobotCommand::Wake => drop(robot.command(BodyCommand::Wake).await?),
        RobotCommand::Sleep => drop(robot.command(BodyCommand::Sleep).await?),
        RobotCommand::StopApp => robot.stop_other_app().await?,
    }
    show(&robot.contact().await)
}

async fn find() -> Result<()> {
    for robot in panel::discover().await? {
        say(&format!("{}  {}", robot.address, terminal::one_line(&robot.name, 80)));
        robot.problem.iter().for_each(terminal::warn);
    }
    Ok(())
}

fn show(view: &RobotView) -> Result<()> {
    let word = |value: serde_json::Value| value.as_str().unwrap_or_default().to_owned();
    let who = match (&view.address, &view.identity) {
        (Some(address), Some(identity)) => {
            format!("{} ({}, daemon {}) at {address}", identity.name, word(json!(identity.model)), identity.version)
        }
        _ => "The virtual robot".to_owned(),
    };
    match &view.link {
        Link::Failing { problem } => return Err(problem.clone()),
        Link::Held { app } => {
            say(&format!("{who}: held by the app {app}. To end that app: reachy-panel robot stop-app"))
        }
        Link::Connecting | Link::Connected => say(&format!("{who}: {}", word(json!(view.posture)))),
    }
    Ok(())
}
