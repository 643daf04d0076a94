//! A backup may be a stranger's. What it would start, or send somewhere new, waits for the person's agreement.
//! Agreements to Python files and Hub agents are never taken from one: this computer's own go on.

use models::{Provider, VoiceService, api_base};
use protocol::Result;
use spaces::{Catalog, Kind, Launch, Listing};
use storage::Home;
use url::Url;

use super::view::Grant;
use crate::Panel;
use crate::settings::Settings;

/// Decides on each grant in turn.
struct Judge<'a> {
    agreed: &'a [Grant],
    withheld: Vec<Grant>,
}

impl Judge<'_> {
    fn refuses(&mut self, grant: Grant) -> bool {
        let is_refused = !self.agreed.contains(&grant);
        self.withheld.extend(is_refused.then_some(grant));
        is_refused
    }
}

impl Panel {
    /// Takes from the unpacked backup in `draft` each grant that is not `agreed`, and returns those.
    pub(super) async fn withhold(&self, draft: &Home, agreed: &[Grant]) -> Result<Vec<Grant>> {
        let mut judge = Judge { agreed, withheld: Vec::new() };
        let settings = self.judge_settings(draft.read()?, &mut judge).await?;
        draft.write(&draft.lock()?, &settings)?;
        let here = Catalog::listings_in(&self.home).unwrap_or_default();
        Catalog::change_listings_in(draft, |listings| {
            listings.retain_mut(|listing| self.judge_source(listing, &here, &mut judge));
            Ok(())
        })?;
        Ok(judge.withheld)
    }

    async fn judge_settings(&self, mut theirs: Settings, judge: &mut Judge<'_>) -> Result<Settings> {
        let ours = self.settings().unwrap_or_default();
        let gets_key = async |address: &Url| self.keys.for_service(address).await.0.is_some();
        let model = |settings: &Settings| {
            let model = settings.model.as_ref().filter(|model| model.provider != Provider::BuiltIn);
            model.map(|model| api_base(&model.endpoint)).transpose()
        };
        if let Some(address) = model(&theirs)?.filter(|address| Ok(Some(address.clone())) != model(&ours))
            && judge.refuses(Grant::Model { gets_key: gets_key(&address).await, address: address.into() })
        {
            theirs.model.clone_from(&ours.model);
        }
        let (voice, usual) = (&theirs.voice.choice, &ours.voice.choice);
        if voice.service != VoiceService::Offline
            && (voice.service, &voice.endpoint) != (usual.service, &usual.endpoint)
        {
            let gets_key = gets_key(&Self::voice_key_address(voice)?).await;
            if judge.refuses(Grant::Voice { address: voice.address()?.into(), gets_key }) {
                theirs.voice.choice = usual.clone();
            }
        }
        if let Some(address) = theirs.robot.clone().filter(|_| theirs.robot != ours.robot)
            && judge.refuses(Grant::Robot { address })
        {
            theirs.robot = ours.robot;
        }
        for (tool, rule) in &mut theirs.tools {
            let usual = ours.tools.get(tool).and_then(|rule| rule.ask_first);
            if rule.ask_first == Some(false)
                && usual != Some(false)
                && judge.refuses(Grant::Unasked { tool: tool.clone() })
            {
                rule.ask_first = usual;
            }
        }
        theirs.agreed_agents = ours.agreed_agents;
        Ok(theirs)
    }

    /// Whether it stays installed.
    fn judge_source(&self, listing: &mut Listing, here: &[Listing], judge: &mut Judge) -> bool {
        let is_here = here.iter().any(|ours| (&ours.alias, &ours.kind) == (&listing.alias, &listing.kind));
        let (name, values) = (listing.name.clone(), listing.server_summary().map_or(Vec::new(), |it| it.values));
        match &mut listing.kind {
            Kind::Space(setup) => {
                let grant = Grant::HubToken { space: name, address: setup.mcp_url.clone() };
                if (setup.private || setup.share_token) && !is_here && judge.refuses(grant) {
                    (setup.private, setup.share_token) = (false, false);
                }
                true
            }
            Kind::Server(setup) => match &setup.launch {
                Launch::Web { url, .. } => {
                    is_here || values.is_empty() || !judge.refuses(Grant::Server { name, address: url.clone(), values })
                }
                launch @ Launch::Program { cwd, .. } => {
                    let (command, home) = (launch.to_string(), self.home.root().to_string_lossy());
                    // The backup may bring other code to the same place.
                    let runs_from_home = cwd.iter().chain([&command]).any(|text| text.contains(&*home));
                    is_here && !runs_from_home
                        || !judge.refuses(Grant::Program { name, command, folder: cwd.clone(), values })
                }
            },
        }
    }
}
