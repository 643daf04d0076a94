//! "Check my set-up": tries each part side by side. It moves no robot and runs no tool.

mod diagnostics;
pub mod view;

use std::sync::Arc;
use std::time::Duration;

use futures::future::{BoxFuture, join_all};
use futures::{FutureExt, TryFutureExt};
use models::{ModelChoice, Provider};
use parking_lot::Mutex;
use protocol::{Code, Problem, Result};
use robot::Link;
use spaces::Kind;

use self::view::{Finding, FindingState, Part};
use crate::Panel;
use crate::view::Topic;

/// Long enough for a local server to load its model.
const MODEL_PATIENCE: Duration = Duration::from_secs(90);

#[derive(Default)]
pub(crate) struct CheckUp {
    latest: Mutex<Vec<Finding>>,
    running: tokio::sync::Mutex<()>,
}

/// What a part that works has to say.
#[derive(Default)]
pub(crate) struct Answer {
    /// Its own name, where that is known only by trying.
    pub name: Option<String>,
    pub warning: Option<Problem>,
}

type Trial<'a> = (Part, Option<String>, BoxFuture<'a, Result<Answer>>);

fn begun((part, name, _): &Trial) -> Finding {
    Finding { part: *part, name: name.clone(), state: FindingState::Trying, problem: None }
}

impl Panel {
    /// Those of the check-up under way, or else of the latest in this run.
    pub fn findings(&self) -> Vec<Finding> {
        self.check_up.latest.lock().clone()
    }

    /// `on_found` hears of each part as it ends.
    pub async fn check_up(self: &Arc<Self>, on_found: &(dyn Fn(&Finding) + Sync)) -> Vec<Finding> {
        let _running = self.check_up.running.lock().await;
        // Some sound cards can be opened only once, and the microphone should not hear the speaker.
        let card = tokio::sync::Mutex::new(());
        let trials = self.trials(&card);
        *self.check_up.latest.lock() = trials.iter().map(begun).collect();
        self.changed(&[Topic::CheckUp]);
        let mut endings = Vec::new();
        for (index, trial) in trials.into_iter().enumerate() {
            endings.push(self.conclude(index, trial, on_found).boxed());
        }
        join_all(endings).await;
        self.findings()
    }

    async fn conclude(&self, index: usize, (part, name, trial): Trial<'_>, on_found: &(dyn Fn(&Finding) + Sync)) {
        let (state, name, problem) = match trial.await {
            Ok(Answer { name: own, warning: None }) => (FindingState::Good, own.or(name), None),
            Ok(Answer { name: own, warning }) => (FindingState::Warning, own.or(name), warning),
            Err(problem) => (FindingState::Failed, name, Some(problem)),
        };
        let finding = Finding { part, name, state, problem };
        on_found(&finding);
        self.check_up.latest.lock()[index] = finding;
        self.changed(&[Topic::CheckUp]);
    }

    fn trials<'a>(self: &'a Arc<Self>, card: &'a tokio::sync::Mutex<()>) -> Vec<Trial<'a>> {
        let (address, model) = (self.robot().view().borrow().address.clone(), self.model_choice());
        let hosted = model.as_ref().ok().filter(|model| model.provider != Provider::BuiltIn);
        let model_name = hosted.map(|model| if model.name.is_empty() { &model.endpoint } else { &model.name }).cloned();
        let sound = |listens| async move {
            let _card = card.lock().await;
            self.probe_sound(listens).await
        };
        let mut trials: Vec<Trial> = vec![
            (Part::Robot, address.clone(), self.try_robot(address).boxed()),
            (Part::Microphone, None, sound(true).boxed()),
            (Part::Speaker, None, sound(false).boxed()),
            (Part::Model, model_name, async move { self.try_model(&model?).await }.boxed()),
            (Part::Profile, Some(self.active_profile()), async move { self.try_profile() }.boxed()),
        ];
        // If the sources cannot be read, the profile's finding says so.
        for source in self.catalog.sources().unwrap_or_default().to_vec() {
            let part = if matches!(source.listing().kind, Kind::Space(_)) { Part::Space } else { Part::Server };
            let name = source.listing().name.clone();
            trials.push((part, Some(name), async move { source.check().await }.map_ok(|()| Answer::default()).boxed()));
        }
        trials
    }

    async fn try_robot(&self, address: Option<String>) -> Result<Answer> {
        let Some(address) = address else { return Ok(Answer::default()) };
        let (identity, holder) = robot::inspect(&address).await?;
        // A window has a link of its own, which goes further than `inspect` may.
        if let Link::Failing { problem } = self.robot().view().borrow().link.clone() {
            return Err(problem);
        }
        Ok(Answer {
            name: Some(format!("{} ({address}, {})", identity.name, identity.version)),
            warning: holder.map(|app| Code::RobotHeld.about(app)),
        })
    }

    async fn try_model(&self, choice: &ModelChoice) -> Result<Answer> {
        if choice.provider == Provider::BuiltIn {
            return self.built_in_model()?.prepare(Vec::new()).await.map(|()| Answer::default());
        }
        let tried = tokio::time::timeout(MODEL_PATIENCE, self.test_model(choice)).await;
        let test = tried.map_err(|_| Code::ModelSilent.about(&choice.endpoint))??;
        let pitfall = self.model_pitfall(choice).await.ok().flatten();
        Ok(Answer { name: None, warning: pitfall.or((!test.called_tool).then(|| Code::ModelIgnoredTool.into())) })
    }

    /// What a turn would read.
    fn try_profile(&self) -> Result<Answer> {
        let name = self.active_profile();
        self.gate(&name).and(self.setup(&name))?;
        let unresolved = self.profile(&name)?.unresolved.into_iter().next();
        Ok(Answer { name: None, warning: unresolved.map(|line| Code::ToolNotHere.about(line.id)) })
    }
}
