//! Finding the cause of a wrong pick by changing one thing at a time, and keeping the change that worked.

use profiles::Check;
use protocol::{Code, Result};

use super::causes::suspects;
use super::checking::requests;
use super::view::{Applied, Change, Cost, Effect, Experiment, ExperimentPlan, Trial};
use crate::Panel;
use crate::view::Topic;

const LUCK: f64 = 0.05;

impl Panel {
    /// `check.forbid` is the tools that were wrongly picked.
    pub fn plan_experiment(&self, profile: &str, check: &Check, runs: u32) -> Result<ExperimentPlan> {
        crate::talk::message(&check.say)?;
        let registry = self.registry(Some(profile))?;
        if let Some(unknown) = check.expect.iter().find(|id| registry.find(id).is_none()) {
            return Err(Code::CheckToolUnknown.about(unknown));
        }
        let (cost, instructions) = (self.cost(0)?, self.library.read(profile)?.instructions);
        let instructions = Some(instructions.as_str()).filter(|_| !cost.is_deterministic);
        let (changes, runs) = (suspects(check, &self.setup(profile)?, instructions), cost.runs(runs));
        let requests = (1 + changes.len() as u32) * runs * requests(check);
        Ok(ExperimentPlan { changes, runs, cost: Cost { requests, ..cost } })
    }

    pub async fn run_experiment(&self, profile: &str, check: &Check, runs: u32) -> Result<Experiment> {
        let ExperimentPlan { changes, runs, cost } = self.plan_experiment(profile, check, runs)?;
        let stage = self.stage(cost.requests).await?;
        let baseline = stage.judge(&self.setup(profile)?, check, runs).await?;
        let mut trials = Vec::new();
        for change in changes.into_iter().filter(|_| baseline.passed < runs) {
            let verdict = stage.judge(&self.setup_with(profile, Some(&change))?, check, runs).await?;
            let effect = match verdict.passed > baseline.passed {
                false => Effect::NoHelp,
                true if cost.is_deterministic || luck(baseline.passed, verdict.passed, runs) < LUCK => Effect::Helped,
                true => Effect::MaybeChance,
            };
            trials.push(Trial { change, verdict, effect });
        }
        // The sort is stable, so among equals the gentlest change stays first.
        trials.sort_by_key(|trial| (trial.effect, std::cmp::Reverse(trial.verdict.passed)));
        Ok(Experiment { model: stage.cost.model, baseline, trials })
    }

    /// Makes the change and saves `check`, unless the change breaks another check and `insist` is off.
    /// That takes up to two requests for each of the profile's checks.
    pub async fn apply_change(
        &self,
        profile: &str,
        change: Option<Change>,
        check: Option<Check>,
        insist: bool,
    ) -> Result<Applied> {
        let mut others = self.library.checks(profile)?;
        let is_same =
            |old: &Check| check.as_ref().is_some_and(|new| (&new.say, &new.before) == (&old.say, &old.before));
        let replaced = others.iter().position(is_same).map(|index| others.remove(index));
        let mut broken = Vec::new();
        if change.is_some() && !insist && !others.is_empty() {
            let (now, changed) = (self.setup(profile)?, self.setup_with(profile, change.as_ref())?);
            let stage = self.stage(others.iter().map(requests).sum()).await?;
            for other in &others {
                let verdict = stage.judge(&changed, other, 1).await?;
                if verdict.passed == 0 && stage.judge(&now, other, 1).await?.passed == 1 {
                    broken.push(verdict);
                }
            }
        }
        if !broken.is_empty() {
            return Ok(Applied { broken, edits: 0 });
        }
        let changed = change.map(|change| self.make_change(profile, &change)).transpose()?;
        let saved = check.map(|check| self.library.swap_check(profile, replaced.as_ref(), Some(check))).transpose()?;
        self.changed(&[Topic::Profiles]);
        Ok(Applied { broken, edits: [changed, saved].into_iter().flatten().map(u32::from).sum() })
    }
}

/// Fisher's exact test, one-sided: the chance of a gain this large if the change did nothing.
fn luck(before: u32, after: u32, runs: u32) -> f64 {
    let ways =
        |all: u32, taken: u32| (0..taken).map(|index| f64::from(all - index) / f64::from(index + 1)).product::<f64>();
    let passes = before + after;
    (after..=passes.min(runs)).map(|later| ways(runs, later) * ways(runs, passes - later)).sum::<f64>()
        / ways(2 * runs, passes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_fishers_exact_test() {
        assert!((luck(2, 9, 10) - 460.0 / 167_960.0).abs() < 1e-9);
        assert!((luck(0, 3, 3) - 0.05).abs() < 1e-9);
        assert!(luck(5, 7, 10) > 0.3);
    }
}
