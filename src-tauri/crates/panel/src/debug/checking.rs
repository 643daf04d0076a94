//! Running checks. No tool runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use agent::{Pick, PickedCall, rehearse};
use futures::{StreamExt, TryStreamExt, stream};
use models::{ModelChoice, Provider};
use parking_lot::Mutex;
use profiles::Check;
use protocol::{Backend, Code, Result, Setup, id_key};
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::view::{CheckList, Cost, Fault, Verdict};
use crate::Panel;
use crate::view::Notice;

const MOST_RUNS: u32 = 100;
/// A server on this computer would only queue them.
const HOSTED_REQUESTS_AT_ONCE: usize = 4;

/// Cancels every rehearsal under way.
#[derive(Default)]
pub(crate) struct Rehearsals(Mutex<CancellationToken>);

impl Rehearsals {
    pub(super) fn token(&self) -> CancellationToken {
        self.0.lock().clone()
    }
}

/// A batch of rehearsals with one model, which reports its progress and can be cancelled.
pub(super) struct Stage<'a> {
    panel: &'a Panel,
    backend: Arc<dyn Backend>,
    cancel: CancellationToken,
    done: AtomicU32,
    pub cost: Cost,
}

impl Stage<'_> {
    pub async fn pick(&self, setup: &Setup, check: &Check) -> Result<Pick> {
        let asking = rehearse(self.backend.as_ref(), setup.clone(), &check.before, &check.say);
        let pick = self.cancel.run_until_cancelled(asking).await.ok_or(Code::RehearsalCancelled)??;
        let done = self.done.fetch_add(requests(check), Relaxed) + requests(check);
        self.panel.notify(Notice::Rehearsed { done, total: self.cost.requests.max(done) });
        Ok(pick)
    }

    pub async fn judge(&self, setup: &Setup, check: &Check, runs: u32) -> Result<Verdict> {
        let at_once = if self.cost.may_be_paid { HOSTED_REQUESTS_AT_ONCE } else { 1 };
        let picks: Vec<_> =
            stream::iter(0..runs).map(|_| self.pick(setup, check)).buffered(at_once).try_collect().await?;
        let judged: Vec<_> = picks.into_iter().map(|pick| (faults(check, &pick.calls, setup), pick)).collect();
        let passed = judged.iter().filter(|(faults, _)| faults.is_empty()).count() as u32;
        let (faults, sample) = judged.into_iter().max_by_key(|(faults, _)| faults.len()).unwrap_or_default();
        Ok(Verdict { check: check.clone(), passed, runs, sample, faults })
    }
}

pub(super) fn requests(check: &Check) -> u32 {
    1 + check.before.len() as u32
}

impl Cost {
    fn of(ModelChoice { provider, endpoint, name, .. }: ModelChoice, requests: u32) -> Result<Self> {
        let is_deterministic = provider == Provider::BuiltIn;
        let may_be_paid = !is_deterministic && !protocol::is_this_computer(&models::api_base(&endpoint)?);
        Ok(Self { model: name, requests, may_be_paid, is_deterministic })
    }

    pub(super) fn runs(&self, wanted: u32) -> u32 {
        if self.is_deterministic { 1 } else { wanted.clamp(1, MOST_RUNS) }
    }
}

impl Panel {
    pub(super) fn cost(&self, requests: u32) -> Result<Cost> {
        Cost::of(self.model_choice()?, requests)
    }

    pub(super) async fn stage(&self, requests: u32) -> Result<Stage<'_>> {
        let (cancel, backend) = (self.rehearsals.token(), self.backend().await?);
        let cost = Cost { model: backend.name().to_owned(), ..self.cost(requests)? };
        Ok(Stage { panel: self, backend, cancel, done: 0.into(), cost })
    }

    pub fn cancel_rehearsals(&self) {
        std::mem::take(&mut *self.rehearsals.0.lock()).cancel();
    }

    pub fn checks(&self, profile: &str) -> Result<CheckList> {
        let checks = self.library.checks(profile)?;
        Ok(CheckList { cost: self.cost(checks.iter().map(requests).sum())?, checks })
    }

    /// Fails, and so passes nothing, if a check cannot be run at all.
    pub async fn run_checks(&self, profile: &str, repeats: u32) -> Result<Vec<Verdict>> {
        let (CheckList { checks, cost }, setup) = (self.checks(profile)?, self.setup(profile)?);
        if checks.is_empty() {
            return Err(Code::NoChecks.about(profile));
        }
        let registry = self.registry(Some(profile))?;
        if let Some(unknown) = checks.iter().flat_map(|check| &check.expect).find(|id| registry.find(id).is_none()) {
            return Err(Code::CheckToolUnknown.about(unknown));
        }
        let runs = cost.runs(repeats);
        let (stage, mut verdicts) = (self.stage(cost.requests * runs).await?, Vec::new());
        for check in &checks {
            verdicts.push(stage.judge(&setup, check, runs).await?);
        }
        Ok(verdicts)
    }

    /// Which tools a sentence would use. Without `model`, the one in use is asked.
    pub async fn pick_tools(&self, profile: &str, model: Option<ModelChoice>, say: &str) -> Result<Pick> {
        let (say, cancel) = (crate::talk::message(say)?, self.rehearsals.token());
        let backend = match model {
            Some(model) if self.model_choice().ok().as_ref() != Some(&model) => self.backend_for(&model).await?,
            _ => self.backend().await?,
        };
        let asking = rehearse(backend.as_ref(), self.setup(profile)?, &[], say);
        cancel.run_until_cancelled(asking).await.ok_or(Code::RehearsalCancelled)?
    }

    pub fn pick_cost(&self, model: Option<ModelChoice>) -> Result<Cost> {
        model.map_or_else(|| self.cost(1), |model| Cost::of(model, 1))
    }
}

pub(super) fn faults(check: &Check, calls: &[PickedCall], setup: &Setup) -> Vec<Fault> {
    let is = |a: &str, b: &str| id_key(a) == id_key(b);
    let (mut faults, mut left) = (Vec::new(), calls.iter().collect::<Vec<_>>());
    for tool in check.expect.iter().cloned() {
        let wrong_arguments = |call: &PickedCall| -> Vec<String> {
            let wanted = check.arguments_for(&tool).into_iter().flatten();
            wanted
                .filter(|(name, value)| !call.arguments.get(*name).is_some_and(|given| holds(given, value)))
                .map(|(name, _)| name.clone())
                .collect()
        };
        let own = left.iter().enumerate().filter(|(_, call)| is(&call.tool, &tool));
        match own.min_by_key(|(_, call)| wrong_arguments(call).len()).map(|(index, _)| index) {
            _ if !setup.tools.iter().any(|ticked| is(&ticked.id, &tool)) => faults.push(Fault::NotTicked { tool }),
            None => faults.push(Fault::NotCalled { tool }),
            // A tool expected twice is called with two sets of arguments, and one of them must fit.
            Some(index) => {
                let has_a_fit = calls.iter().any(|call| is(&call.tool, &tool) && wrong_arguments(call).is_empty());
                let wrong = wrong_arguments(left.remove(index)).into_iter().filter(|_| !has_a_fit);
                faults.extend(wrong.map(|name| Fault::WrongArgument { tool: tool.clone(), name }));
            }
        }
    }
    left.retain(|call| check.expect.is_empty() || check.forbid.iter().any(|tool| is(tool, &call.tool)));
    faults.extend(left.into_iter().map(|call| Fault::Unwanted { tool: call.tool.clone() }));
    faults
}

fn holds(given: &Value, wanted: &Value) -> bool {
    match (given, wanted) {
        (Value::String(given), Value::String(wanted)) => given.to_lowercase().contains(&wanted.to_lowercase()),
        (Value::Number(_), Value::Number(_)) => given.as_f64() == wanted.as_f64(),
        _ => given == wanted,
    }
}
