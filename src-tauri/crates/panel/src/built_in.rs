//! Getting the models that run in this process onto this computer, and off it.

use std::sync::Arc;
use std::time::Duration;

use inference::{BuiltIn, DownloadStage, ModelFolder, Pack};
use models::Provider;
use protocol::{Code, Problem, Result};
use tokio_util::sync::CancellationToken;

use crate::Panel;
use crate::view::{BuiltInView, Notice, Topic};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// The latest one.
pub(crate) struct Download {
    pack: Pack,
    running: Option<(DownloadStage, CancellationToken)>,
    problem: Option<Problem>,
}

impl Panel {
    pub(crate) fn model_folder(&self) -> ModelFolder {
        let shared = std::env::var_os("REACHY_PANEL_MODELS").and_then(|folder| std::path::absolute(folder).ok());
        ModelFolder(shared.unwrap_or_else(|| self.home.join("models")))
    }

    pub(crate) fn built_in_model(&self) -> Result<BuiltIn> {
        let notices = self.notices.clone();
        let report = move |done, total| drop(notices.send(Notice::ReadingTools { done, total }.into()));
        Ok(BuiltIn::new(self.model_folder())?.reporting(report))
    }

    pub fn pack_view(&self, pack: Pack) -> BuiltInView {
        let download = self.download.lock();
        let download = download.as_ref().filter(|download| download.pack == pack);
        BuiltInView {
            stock: self.model_folder().stock(pack),
            stage: download.and_then(|download| Some(download.running.as_ref()?.0)),
            problem: download.and_then(|download| download.problem.clone()),
        }
    }

    /// Starts a download, which goes on whether or not anyone waits for it.
    pub fn download_models(self: &Arc<Self>, pack: Pack) -> Result<tokio::task::JoinHandle<()>> {
        let (mut download, pause) = (self.download.lock(), CancellationToken::new());
        if download.as_ref().is_some_and(|download| download.running.is_some()) {
            return Err(Code::DownloadBusy.into());
        }
        *download = Some(Download { pack, running: Some((DownloadStage::Checking, pause.clone())), problem: None });
        let panel = self.clone();
        Ok(tokio::spawn(async move {
            let announce = async {
                loop {
                    panel.changed(&[Topic::BuiltIn]);
                    tokio::time::sleep(PROGRESS_EVERY).await;
                }
            };
            let problem = tokio::select! {
                ended = pause.run_until_cancelled(panel.fetch_and_prepare(pack)) => ended.and_then(Result::err),
                never = announce => never,
            };
            *panel.download.lock() = Some(Download { pack, running: None, problem });
            panel.changed(&[Topic::BuiltIn]);
        }))
    }

    async fn fetch_and_prepare(&self, pack: Pack) -> Result<()> {
        let report = |stage| self.download.lock().iter_mut().flat_map(|it| &mut it.running).for_each(|it| it.0 = stage);
        self.model_folder().download(pack, self.catalog.hub().endpoint(), &report).await?;
        if pack == Pack::Speech {
            return Ok(());
        }
        report(DownloadStage::Preparing);
        // A profile that cannot be read says so when it is used.
        let gate = self.gate(&self.active_profile());
        self.built_in_model()?.prepare(gate.iter().flat_map(|gate| gate.tools(true)).cloned().collect()).await
    }

    pub fn pause_download(&self) {
        self.download.lock().iter().flat_map(|download| &download.running).for_each(|(_, pause)| pause.cancel());
    }

    pub async fn remove_models(&self, pack: Pack) -> Result<BuiltInView> {
        // A loaded model holds a file open, which Windows would not let go.
        self.model.lock().await.take();
        self.talk.lock().idle.iter_mut().for_each(agent::Session::unlink);
        self.model_folder().remove(pack)?;
        self.download.lock().take_if(|download| download.running.is_none());
        self.changed(&[Topic::BuiltIn]);
        Ok(self.pack_view(pack))
    }

    /// Fails if the chosen model cannot be had. The built-in one is loaded now, so that no sentence waits for that.
    pub(crate) async fn warm_model(&self) -> Result<()> {
        let backend = self.backend().await?;
        if self.model_choice()?.provider == Provider::BuiltIn {
            agent::rehearse(backend.as_ref(), self.setup(&self.active_profile())?, &[], "Hello").await?;
        }
        Ok(())
    }
}
