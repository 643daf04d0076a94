//! Who gets what. It is worked out from the settings and the gate, and contacts no one.

use std::collections::HashSet;

use models::{Preset, Provider, VoiceService, api_base};
use protocol::{CAMERA_TOOL, Caution, Result, ToolSource, is_this_computer, web_address};
use spaces::{Kind, Launch, Listing};
use url::{Position, Url};

use super::view::{Disclosed, PrivacyView, Recipient, RecipientRole as Role, Route};
use crate::Panel;

impl Recipient {
    fn built_in(role: Role) -> Self {
        Self { role, name: String::new(), address: None, route: Route::Stays, gets: Vec::new() }
    }

    fn at(role: Role, name: &str, url: &Url, gets: Vec<Disclosed>) -> Self {
        let route = match url.scheme() {
            _ if is_this_computer(url) => Route::Stays,
            "https" => Route::Encrypted,
            _ => Route::Unencrypted,
        };
        Self {
            role,
            name: name.into(),
            address: Some(url[Position::BeforeHost..Position::AfterPort].into()),
            route,
            gets,
        }
    }

    fn code(role: Role, name: &str, address: Option<String>, mut gets: Vec<Disclosed>) -> Self {
        gets.push(Disclosed::Anything);
        Self { role, name: name.into(), address, route: Route::Unknown, gets }
    }
}

impl Panel {
    pub async fn privacy(&self) -> Result<PrivacyView> {
        let (profile, settings) = (self.active_profile(), self.settings()?);
        let ticked: HashSet<_> = self.gate(&profile)?.tools(true).map(|tool| tool.id.clone()).collect();
        let is_ticked = |source: &dyn ToolSource| source.tools().iter().any(|tool| ticked.contains(&tool.id));

        let person = self.person();
        let camera_asks =
            settings.tools.get(CAMERA_TOOL).copied().unwrap_or_default().asks_first(Caution::Always, false);
        let mut told = vec![Disclosed::Conversation, Disclosed::Instructions];
        told.extend((!person.memories.is_empty()).then_some(Disclosed::Memories));
        told.extend((!person.town.is_empty()).then_some(Disclosed::Town));
        if ticked.contains(CAMERA_TOOL) {
            told.push(if camera_asks { Disclosed::Pictures } else { Disclosed::PicturesUnasked });
        }

        let mut recipients = vec![self.model_recipient(&told).await?, self.voice_recipient(&told).await?];
        recipients.push(self.robot_recipient()?);
        let has_token = spaces::Vault::hub_token(self.keys.as_ref()).await.is_some();
        for source in self.catalog.sources()?.iter().filter(|source| is_ticked(source.as_ref())) {
            recipients.push(self.source_recipient(source.listing(), has_token)?);
        }
        for script in self.local_sources(&self.local_files_for(Some(&profile))?) {
            if is_ticked(script.as_ref()) {
                recipients.push(Recipient::code(Role::Python, script.name(), None, vec![Disclosed::Arguments]));
            }
        }
        let mut asked = vec![Disclosed::Searches, Disclosed::Downloads];
        asked.extend(has_token.then_some(Disclosed::TokenForLookups));
        recipients.push(Recipient::at(Role::Hub, "Hugging Face", self.catalog.hub().endpoint(), asked));
        Ok(PrivacyView { profile, recipients, keep_days: settings.keep_days })
    }

    async fn model_recipient(&self, told: &[Disclosed]) -> Result<Recipient> {
        let choice = self.model_choice()?;
        if choice.provider == Provider::BuiltIn {
            return Ok(Recipient::built_in(Role::Model));
        }
        let address = api_base(&choice.endpoint)?;
        let (preset, gets) = (Preset::at(&address), [told, self.key_for(&address).await].concat());
        let host = &address[Position::BeforeHost..Position::AfterPort];
        Ok(Recipient::at(
            Role::Model,
            if preset.provider == Provider::Custom { host } else { preset.title },
            &address,
            gets,
        ))
    }

    /// An online voice service does the thinking too, so it is told all that a model is.
    async fn voice_recipient(&self, told: &[Disclosed]) -> Result<Recipient> {
        let choice = self.voice_settings()?.choice;
        if choice.service == VoiceService::Offline {
            return Ok(Recipient::built_in(Role::Voice));
        }
        let gets =
            [&[Disclosed::Microphone][..], told, self.key_for(&Self::voice_key_address(&choice)?).await].concat();
        Ok(Recipient::at(Role::Voice, &choice.destination().unwrap_or_default(), &choice.address()?, gets))
    }

    async fn key_for(&self, address: &Url) -> &'static [Disclosed] {
        if self.keys.for_service(address).await.0.is_some() { &[Disclosed::Key] } else { &[] }
    }

    fn robot_recipient(&self) -> Result<Recipient> {
        let Some(address) = self.robot().view().borrow().address.clone() else {
            return Ok(Recipient::built_in(Role::Robot));
        };
        let gets = vec![Disclosed::Movements, Disclosed::Speech, Disclosed::PushedProfiles];
        Ok(Recipient::at(Role::Robot, "Reachy Mini", &web_address(&format!("http://{address}"))?, gets))
    }

    fn source_recipient(&self, listing: &Listing, has_token: bool) -> Result<Recipient> {
        let mut gets = vec![Disclosed::Arguments];
        let has_secrets = listing.server_summary().is_some_and(|server| !server.values.is_empty());
        gets.extend(has_secrets.then_some(Disclosed::Secrets));
        let (role, url) = match &listing.kind {
            Kind::Space(setup) => {
                let url = web_address(&setup.mcp_url)?;
                gets.extend((has_token && setup.wants_token(self.catalog.hub(), &url)).then_some(Disclosed::HubToken));
                (Role::Space, url)
            }
            Kind::Server(setup) => match &setup.launch {
                Launch::Web { url, .. } => (Role::Server, web_address(url)?),
                Launch::Program { command, .. } => {
                    return Ok(Recipient::code(Role::Program, &listing.name, Some(command.clone()), gets));
                }
            },
        };
        gets.push(Disclosed::Presence);
        Ok(Recipient::at(role, &listing.name, &url, gets))
    }
}
