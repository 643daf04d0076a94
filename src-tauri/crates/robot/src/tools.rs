//! The body's tools, with the conversation app's names and parameters.

use std::sync::Arc;

use async_trait::async_trait;
use protocol::{Arguments, Body, BodyCommand, Caller, Code, Result, Tool, ToolOutput, ToolSource};
use serde_json::{Value, json};

use crate::Robot;
use crate::motion::{Axis, NEUTRAL, Track};
use crate::moves::{self, Genre};
use crate::robot::MOST_REPEATS;

/// Each with its axis and degrees.
const DIRECTIONS: [(&str, Axis, f64); 5] = [
    ("left", Axis::Yaw, 40.0),
    ("right", Axis::Yaw, -40.0),
    ("up", Axis::Pitch, -30.0),
    ("down", Axis::Pitch, 30.0),
    ("front", Axis::Yaw, 0.0),
];

pub struct BodyTools {
    /// Gives the robot that is chosen at the moment of a call.
    robot: Box<dyn Fn() -> Arc<Robot> + Send + Sync>,
    tools: Vec<Tool>,
}

impl BodyTools {
    pub fn new(robot: impl Fn() -> Arc<Robot> + Send + Sync + 'static) -> Self {
        let choice = |names: Vec<&str>, about: &str| json!({ "type": "string", "enum": names, "description": about });
        let or_random = |genre: Genre| choice([vec!["random"], genre.names()].concat(), "Leave out for any.");
        let ignored = json!({ "dummy": { "type": "boolean", "description": "Ignored." } });
        let repeat =
            json!({ "type": "integer", "minimum": 1, "description": format!("How many times, up to {MOST_REPEATS}.") });
        let direction = choice(DIRECTIONS.map(|(name, ..)| name).into(), "From your own point of view.");
        let tools = vec![
            Tool::built_in(
                "move_head",
                "Turn your head to look left, right, up, down or to the front.",
                json!({ "direction": direction }),
                &["direction"],
            ),
            Tool::built_in("sweep_look", "Look all around the room, turning head and body both ways.", json!({}), &[]),
            Tool::built_in("dance", "Do a dance.", json!({ "move": or_random(Genre::Dance), "repeat": repeat }), &[]),
            Tool::built_in("stop_dance", "Stop dancing.", ignored.clone(), &[]),
            Tool::built_in(
                "play_emotion",
                "Show a feeling with your head and antennas.",
                json!({ "emotion": or_random(Genre::Emotion) }),
                &[],
            ),
            Tool::built_in("stop_emotion", "Stop showing a feeling.", ignored, &[]),
            Tool::built_in(
                "head_tracking",
                "Start or stop following the person's face with your head.",
                json!({ "enabled": { "type": "boolean" } }),
                &["enabled"],
            ),
            Tool::built_in(
                "idle_do_nothing",
                "Stay still, when asked to wait or when nothing needs doing.",
                json!({ "reason": { "type": "string" } }),
                &[],
            ),
            Tool::built_in(
                "go_to_sleep",
                "Lower your head and turn your motors off. Only when the person asks you to sleep.",
                json!({}),
                &[],
            ),
        ];
        Self { robot: Box::new(robot), tools }
    }
}

#[async_trait]
impl ToolSource for BodyTools {
    fn name(&self) -> &str {
        protocol::BUILT_IN
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, id: &str, arguments: Arguments, _: Arc<dyn Caller>) -> Result<ToolOutput> {
        let (robot, arguments) = ((self.robot)(), Value::Object(arguments));
        let text = |key: &str| arguments[key].as_str().map(String::from);
        let said = match id {
            "move_head" => {
                let found = DIRECTIONS.into_iter().find(|(name, ..)| arguments["direction"] == *name);
                let (name, axis, degrees) = found.ok_or_else(|| Code::ArgumentsInvalid.about(id))?;
                robot
                    .perform(async |_| {
                        Ok(vec![Track::glide(&format!("look {name}"), NEUTRAL.plus(axis, degrees), 1.0)])
                    })
                    .await
            }
            "sweep_look" => {
                robot.command(BodyCommand::Rest).await?;
                robot.perform(async |_| Ok(vec![moves::sweep()])).await
            }
            "dance" => {
                robot
                    .command(BodyCommand::Dance {
                        name: text("move"),
                        repeat: arguments["repeat"].as_f64().unwrap_or(1.0) as u32,
                    })
                    .await
            }
            "play_emotion" => robot.command(BodyCommand::Emotion { name: text("emotion") }).await,
            "stop_dance" | "stop_emotion" => robot.command(BodyCommand::Rest).await,
            "head_tracking" => robot.command(BodyCommand::Track { enabled: arguments["enabled"] == true }).await,
            "go_to_sleep" => robot.command(BodyCommand::Sleep).await,
            "idle_do_nothing" => Ok("Staying still.".to_owned()),
            _ => Err(Code::ToolUnknown.about(id)),
        };
        said.map(ToolOutput::text)
    }
}
