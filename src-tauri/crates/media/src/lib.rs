//! Cameras.

mod picture;
mod webcam;

use std::sync::Arc;

use async_trait::async_trait;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use protocol::{Arguments, CAMERA_TOOL, Caller, Caution, Code, Content, Problem, Result, Tool, ToolOutput, ToolSource};
use serde_json::json;

/// The `camera` tool, on this computer's webcam. The webcam is on only during a call.
pub struct Camera([Tool; 1]);

impl Default for Camera {
    fn default() -> Self {
        let question = json!({ "question": { "type": "string", "description": "What you want to find out from it." } });
        Self([Tool::built_in(CAMERA_TOOL, "Take a picture, to see what is in front of you.", question, &[])])
    }
}

#[async_trait]
impl ToolSource for Camera {
    fn name(&self) -> &str {
        protocol::BUILT_IN
    }

    fn tools(&self) -> &[Tool] {
        &self.0
    }

    fn caution(&self, _: &Tool) -> Caution {
        Caution::Always
    }

    async fn call(&self, _: &str, _: Arguments, _: Arc<dyn Caller>) -> Result<ToolOutput> {
        let taking = tokio::task::spawn_blocking(|| picture::to_jpeg(&webcam::capture()?));
        let jpeg = taking.await.map_err(|error| Problem::from(Code::CameraFailed).detail(error))??;
        let picture = Content::Image { data: BASE64_STANDARD.encode(jpeg), mime_type: "image/jpeg".into() };
        Ok(ToolOutput { content: vec![picture], is_error: false })
    }
}
