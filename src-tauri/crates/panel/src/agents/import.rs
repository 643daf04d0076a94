//! Turning an agent into a profile with its servers installed.

use futures::future::join_all;
use profiles::{ProfileFile, tool_list};
use protocol::{Code, Problem, Result};
use serde::Serialize;
use spaces::naming;
use ts_rs::TS;

use super::config::numbered_until;
use super::run::DEFAULT_PROMPT;
use super::{Agent, Answers};
use crate::Panel;
use crate::settings::SettingChange;
use crate::view::{Added, Topic};

#[derive(Clone, Debug, Serialize, TS)]
pub struct ImportedAgent {
    pub profile: String,
    pub added: Vec<Added>,
    /// Why some of its servers were left out.
    pub problems: Vec<Problem>,
}

impl Panel {
    /// `fingerprint` is that of the preview which the person agreed to.
    pub async fn import_agent(
        &self,
        named: &str,
        fingerprint: &str,
        answers: &Answers,
        use_model: bool,
    ) -> Result<ImportedAgent> {
        let agent = self.read_agent(Some(named)).await?;
        if agent.fingerprint() != fingerprint {
            return Err(Code::ChangedSinceShown.about(named));
        }
        let (added, mut problems) = self.install_servers_of(&agent, named, answers).await?;
        if added.is_empty() && !problems.is_empty() {
            return Err(problems.remove(0));
        }
        let short: String = agent.name.rsplit('/').next().unwrap_or_default().chars().take(50).collect();
        let ids: Vec<_> = added.iter().flat_map(|added| added.tools.clone()).collect();
        let files = [
            (ProfileFile::Instructions, agent.prompt.as_deref().unwrap_or(DEFAULT_PROMPT)),
            (ProfileFile::Tools, &tool_list::add("", &ids)),
        ];
        let profile = self
            .library
            .create_with(&numbered_until(&short, |name| self.library.stored_name(name).is_err()), &files)?;
        self.changed(&[Topic::Profiles, Topic::Sources]);

        if let Some(model) = agent.config.model()?.filter(|_| use_model) {
            if let Some(key) = agent.config.api_key(answers) {
                self.set_key(&model.endpoint, Some(&key)).await?;
            }
            self.change_setting(SettingChange::Model { model })?;
        }
        Ok(ImportedAgent { profile, added, problems })
    }

    /// A server that is installed already is shared, and a different one with the same name gets a number.
    async fn install_servers_of(
        &self,
        agent: &Agent,
        label: &str,
        answers: &Answers,
    ) -> Result<(Vec<Added>, Vec<Problem>)> {
        let installed = self.catalog.sources()?;
        let mut servers = agent.config.servers(Some(answers))?;
        let mut taken = std::collections::HashSet::new();
        for server in &mut servers {
            agent.folder.iter().for_each(|folder| server.anchor(folder));
            server.name = numbered_until(&server.name, |name| {
                let alias = naming::alias(name).to_lowercase();
                let holder = installed
                    .iter()
                    .map(|source| source.listing())
                    .find(|listing| listing.alias.eq_ignore_ascii_case(&alias));
                holder.is_none_or(|listing| listing.name == name && listing.is(server)) && taken.insert(alias)
            });
        }
        let watcher = self.announcing(label);
        let (mut added, mut problems) = (Vec::new(), Vec::new());
        for result in
            join_all(servers.into_iter().map(|server| self.add_server(server, crate::api::TickIn::Nowhere, &watcher)))
                .await
        {
            match result {
                Ok(one) => added.push(one),
                Err(problem) => problems.push(problem),
            }
        }
        Ok((added, problems))
    }
}
