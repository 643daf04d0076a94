//! Getting the built-in model onto this computer, and off it.

use std::sync::Arc;
use std::time::Duration;

use inference::{BuiltIn, DownloadStage, ModelFolder};
use protocol::{Code, Problem, Result};
use tokio_util::sync::CancellationToken;

use crate::Panel;
use crate::view::{BuiltInView, Topic};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Download {
    running: Option<(DownloadStage, CancellationToken)>,
    /// Why the latest one failed.
    problem: Option<Problem>,
}

impl Panel {
    pub(crate) fn model_folder(&self) -> ModelFolder {
        let shared = std::env::var_os("REACHY_PANEL_MODELS").and_then(|folder| std::path::absolute(folder).ok());
        ModelFolder(shared.unwrap_or_else(|| self.home.join("models")))
    }

    pub(crate) fn built_in_model(&self) -> Result<BuiltIn> {
        BuiltIn::new(self.model_folder())
    }

    pub fn built_in_view(&self) -> BuiltInView {
        let download = self.download.lock();
        BuiltInView {
            stock: self.model_folder().stock(),
            stage: download.running.as_ref().map(|(stage, _)| *stage),
            problem: download.problem.clone(),
        }
    }

    /// Starts a download, which goes on whether or not anyone waits for it.
    pub fn download_models(self: &Arc<Self>) -> Result<tokio::task::JoinHandle<()>> {
        let (mut download, pause) = (self.download.lock(), CancellationToken::new());
        if download.running.is_some() {
            return Err(Code::DownloadBusy.into());
        }
        *download = Download { running: Some((DownloadStage::Checking, pause.clone())), problem: None };
        let panel = self.clone();
        Ok(tokio::spawn(async move {
            let announce = async {
                loop {
                    panel.changed(&[Topic::BuiltIn]);
                    tokio::time::sleep(PROGRESS_EVERY).await;
                }
            };
            let problem = tokio::select! {
                ended = pause.run_until_cancelled(panel.fetch_and_prepare()) => ended.and_then(Result::err),
                never = announce => never,
            };
            *panel.download.lock() = Download { running: None, problem };
            panel.changed(&[Topic::BuiltIn]);
        }))
    }

    async fn fetch_and_prepare(&self) -> Result<()> {
        let report = |stage| self.download.lock().running.iter_mut().for_each(|running| running.0 = stage);
        self.model_folder().download(self.catalog.hub().endpoint(), &report).await?;
        report(DownloadStage::Preparing);
        // A profile that cannot be read says so when it is used.
        let gate = self.gate(&self.active_profile());
        self.built_in_model()?.prepare(gate.iter().flat_map(|gate| gate.tools(true)).cloned().collect()).await
    }

    pub fn pause_download(&self) {
        self.download.lock().running.iter().for_each(|(_, pause)| pause.cancel());
    }

    pub async fn remove_models(&self) -> Result<BuiltInView> {
        // A loaded model holds a file open, which Windows would not let go.
        self.model.lock().await.take();
        self.talk.lock().idle.iter_mut().for_each(agent::Session::unlink);
        self.model_folder().remove()?;
        self.download.lock().problem = None;
        self.changed(&[Topic::BuiltIn]);
        Ok(self.built_in_view())
    }
}
