//! This computer's webcam, and the robot's camera, microphone and speaker.

mod picture;
mod webcam;
mod webrtc;

use std::sync::Arc;

use async_trait::async_trait;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures::future::BoxFuture;
use protocol::{Arguments, CAMERA_TOOL, Caller, Caution, Code, Content, Problem, Result, Tool, ToolOutput, ToolSource};
use serde_json::json;

pub use webrtc::{Senses, SensesLink};

/// A JPEG from the robot, or `None` if the webcam is to be used.
type RobotPicture = BoxFuture<'static, Result<Option<Vec<u8>>>>;

/// The `camera` tool. A camera is on only during a call.
pub struct Camera {
    tools: [Tool; 1],
    robot: Box<dyn Fn() -> RobotPicture + Send + Sync>,
}

impl Camera {
    pub fn new(robot: impl Fn() -> RobotPicture + Send + Sync + 'static) -> Self {
        let question = json!({ "question": { "type": "string", "description": "What you want to find out from it." } });
        let tools = [Tool::built_in(CAMERA_TOOL, "Take a picture, to see what is in front of you.", question, &[])];
        Self { tools, robot: Box::new(robot) }
    }
}

#[async_trait]
impl ToolSource for Camera {
    fn name(&self) -> &str {
        protocol::BUILT_IN
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    fn caution(&self, _: &Tool) -> Caution {
        Caution::Always
    }

    async fn call(&self, _: &str, _: Arguments, _: Arc<dyn Caller>) -> Result<ToolOutput> {
        let jpeg = match (self.robot)().await? {
            Some(jpeg) => jpeg,
            None => {
                let taking = tokio::task::spawn_blocking(|| picture::to_jpeg(&webcam::capture()?));
                taking.await.map_err(|error| Problem::from(Code::CameraFailed).detail(error))??
            }
        };
        let picture = Content::Image { data: BASE64_STANDARD.encode(jpeg), mime_type: "image/jpeg".into() };
        Ok(ToolOutput { content: vec![picture], is_error: false })
    }
}
