//! Trying a Space before it is added: its tools by hand, and what it would take over.

use std::sync::Arc;

use agent::{Pick, TurnFilter};
use parking_lot::Mutex;
use profiles::Check;
use protocol::{Arguments, Content, EventKind, ProposedCall, Result, Setup, Tool, ToolSource};
use spaces::{RemoteSource, Watcher};

use super::checking::{faults, requests};
use super::view::{NewcomerReport, PricedTool, SpacePreview, Takeover, TriedCall};
use crate::Panel;

const RECENT_SENTENCES: usize = 20;
const PREVIEWS_KEPT: usize = 4;

/// Spaces that are being looked at, and are not installed.
#[derive(Default)]
pub(crate) struct Previews(Mutex<Vec<Arc<RemoteSource>>>);

impl Panel {
    /// Writes nothing. It also takes the name of an installed Space or server.
    pub async fn preview_space(&self, space: &str, watcher: Watcher<'_>) -> Result<SpacePreview> {
        let source = self.catalog.preview_space(space, watcher).await?;
        let mut previews = self.previews.0.lock();
        previews.insert(0, source.clone());
        previews.truncate(PREVIEWS_KEPT);
        drop(previews);
        let tools =
            source.tools().iter().map(|tool| PricedTool { tokens: tool.tokens(), tool: tool.clone() }).collect();
        // A checks file that cannot be read should not stand in the way of trying a tool.
        let sentences = self.sentences(&self.active_profile()).unwrap_or_default();
        let cost = self.cost(2 * sentences.iter().map(|(check, _)| requests(check)).sum::<u32>())?;
        Ok(SpacePreview { name: source.name().to_owned(), tools, cost })
    }

    fn previewed(&self, name: &str) -> Result<Arc<RemoteSource>> {
        let previewed = || self.previews.0.lock().iter().find(|source| source.name() == name).cloned();
        self.catalog.find(name).or_else(|problem| previewed().ok_or(problem))
    }

    /// The person's click stands for both the tick and the approval. Nothing is stored.
    pub async fn try_tool(&self, source: &str, tool: String, arguments: Arguments) -> Result<TriedCall> {
        let call = ProposedCall { tool, arguments: arguments.into() };
        let cancel = self.rehearsals.token();
        let EventKind::CallEnded { outcome, content, problem, duration_ms, .. } =
            agent::call_by_hand(self.previewed(source)?, call, cancel).await?
        else {
            return Err(protocol::Code::BadRequest.into());
        };
        let tokens = content.iter().map(Content::as_words).map(|text| protocol::tokens(&text) as u32).sum();
        Ok(TriedCall { outcome, content, problem, duration_ms, tokens })
    }

    /// The profile's checks, then what was lately said to it. Each with whether it is a check.
    fn sentences(&self, profile: &str) -> Result<Vec<(Check, bool)>> {
        let mut sentences: Vec<_> = self.library.checks(profile)?.into_iter().map(|check| (check, true)).collect();
        let most = sentences.len() + RECENT_SENTENCES;
        for turn in self.store.turns(&TurnFilter { profile: Some(profile.into()), ..TurnFilter::default() })? {
            if sentences.len() < most && !sentences.iter().any(|(known, _)| known.say == turn.heard) {
                sentences.push((Check { say: turn.heard, ..Check::default() }, false));
            }
        }
        Ok(sentences)
    }

    pub async fn rehearse_newcomer(&self, source: &str, profile: &str) -> Result<NewcomerReport> {
        let (source, sentences) = (self.previewed(source)?, self.sentences(profile)?);
        let is_new = |id: &str| source.tools().iter().any(|tool| tool.id == id);
        let mut without = self.setup(profile)?;
        without.tools.retain(|tool| !is_new(&tool.id));
        without.unticked.retain(|tool| !is_new(&tool.id));
        let tools: Vec<Tool> = without.tools.iter().chain(source.tools()).cloned().collect();
        let with = Setup { tools, ..without.clone() };
        let stage = self.stage(sentences.iter().map(|(check, _)| requests(check)).sum()).await?;
        let mut takeovers = Vec::new();
        for (check, is_check) in &sentences {
            let after = stage.pick(&with, check).await?;
            if after.calls.iter().any(|call| is_new(&call.tool)) {
                let before = stage.pick(&without, check).await?;
                let breaks_check = *is_check
                    && faults(check, &before.calls, &without).is_empty()
                    && !faults(check, &after.calls, &with).is_empty();
                let tools = |pick: Pick| pick.calls.into_iter().map(|call| call.tool).collect();
                takeovers.push(Takeover {
                    say: check.say.clone(),
                    before: tools(before),
                    after: tools(after),
                    breaks_check,
                });
            }
        }
        Ok(NewcomerReport { model: stage.cost.model, tried: sentences.len() as u32, takeovers })
    }
}
