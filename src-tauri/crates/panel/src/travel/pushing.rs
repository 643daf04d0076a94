//! Profiles to and from the running conversation app, and a record of what was pushed, because updating it can erase them.

use std::time::{Duration, Instant};

use profiles::{Carried, Parcel, ProfileFile};
use protocol::{Code, Problem, Result};
use robot::{APP_PORT, App, AppProfile};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use storage::Document;

use super::view::{AppView, ExportFormat, ImportPreview, PushPlan, Pushed, Restored};
use crate::Panel;
use crate::state::variable;

const USER_PROFILES: &str = "user_personalities/";
const STARTING: Duration = Duration::from_secs(90);

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    version: u32,
    pushes: Vec<Push>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Push {
    /// The app's address.
    app: String,
    id: String,
    profile: AppProfile,
    spaces: Vec<String>,
    at_startup: bool,
}

impl Document for Record {
    const FILE: &'static str = "pushed.json";
    const VERSION: u32 = 1;
}

impl Default for Record {
    fn default() -> Self {
        Self { version: Self::VERSION, pushes: Vec::new() }
    }
}

/// The app takes only letters from A to Z, digits, `_` and `-`. A name that loses more than its spaces gets a mark, to stay distinct.
pub(super) fn app_name(name: &str) -> String {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    let spaced = name.replace(' ', "_");
    let kept: String = spaced.chars().filter(|&letter| is_allowed(letter)).collect();
    if kept == spaced { kept } else { format!("{kept}_{:.6x}", Sha256::digest(name)).trim_start_matches('_').into() }
}

impl Panel {
    pub async fn app_view(&self) -> Result<AppView> {
        let mut app = App::connect(&self.app_address()?).await?;
        let (profiles, spaces) = (app.profiles().await?, app.spaces().await?);
        let mut lost = Vec::new();
        for Push { id, .. } in self.pushes()? {
            if !profiles.choices.contains(&id) && app.load(&id).await?.is_none() {
                lost.push(id);
            }
        }
        let robot::AppProfiles { choices, current, startup, locked } = profiles;
        Ok(AppView { profiles: choices, current, startup, spaces, locked, lost })
    }

    /// Asks the daemon to start it, and waits until it answers. The app then holds the robot.
    pub async fn start_app(&self) -> Result<AppView> {
        let (began, mut has_asked, mut is_first_answer) = (Instant::now(), false, false);
        loop {
            match self.app_view().await {
                Err(problem) if problem.code == Code::AppNotRunning && began.elapsed() < STARTING => {}
                // Its methods appear one after another.
                Err(problem) if problem.code == Code::AppTooOld && std::mem::take(&mut is_first_answer) => {}
                view => return view,
            }
            if !std::mem::replace(&mut has_asked, true) {
                self.robot().start_conversation_app().await?;
                is_first_answer = true;
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    /// `name` is an ID, or a user profile's bare name.
    pub async fn preview_pull(&self, name: &str) -> Result<ImportPreview> {
        let mut app = App::connect(&self.app_address()?).await?;
        let bare = |id: &str| id.strip_prefix(USER_PROFILES).unwrap_or(id).to_owned();
        let matching =
            app.profiles().await?.choices.into_iter().filter(|id| id == name || bare(id).eq_ignore_ascii_case(name));
        let id = matching.min_by_key(|id| id != name).ok_or_else(|| Code::ProfileMissing.about(name))?;
        let (loaded, known_spaces) = (app.load(&id).await?, app.spaces().await?);
        let (AppProfile { instructions, greeting, voice, tools }, _) =
            loaded.ok_or_else(|| Code::ProfileMissing.about(name))?;
        let mut profile = Carried { name: bare(&id), ..Carried::default() };
        profile.set(ProfileFile::Instructions, &instructions);
        profile.set(ProfileFile::Greeting, &greeting);
        profile.set(ProfileFile::Voice, &voice);
        profile.set(ProfileFile::Tools, &tools.join("\n"));
        self.preview_parcel(Parcel { profiles: vec![profile], known_spaces, ..Parcel::default() })
    }

    pub async fn plan_push(&self, name: &str) -> Result<PushPlan> {
        let outgoing = self.outgoing(name, ExportFormat::ProfileMd)?;
        let id = format!("{USER_PROFILES}{}", app_name(&outgoing.profile.name));
        let mut app = App::connect(&self.app_address()?).await?;
        let (profiles, installed) = (app.profiles().await?, app.spaces().await?);
        if profiles.locked {
            return Err(Code::AppLocked.into());
        }
        let mut before = app.load(&id).await?.map(|(profile, _)| profile);
        let (after, last) = (outgoing.for_app(), self.pushes()?.into_iter().find(|push| push.id == id));
        // The app stores its default voice by name.
        before
            .iter_mut()
            .filter(|before| voice_of(before) == voice_of(&after))
            .for_each(|before| before.voice.clone_from(&after.voice));
        let is_ours = |before: &AppProfile| {
            last.iter().map(|push| &push.profile).chain([&after]).any(|ours| differences(ours, before).is_empty())
        };
        Ok(PushPlan {
            overwrites: before.as_ref().is_some_and(|before| !is_ours(before)),
            spaces_to_add: outgoing.spaces.into_iter().filter(|slug| !is_among(slug, &installed)).collect(),
            remarks: outgoing.profile.remarks,
            id,
            before,
            after,
        })
    }

    /// With `activate` the app switches to it, and starts with it from now on.
    pub async fn push_profile(&self, name: &str, activate: bool, overwrite: bool) -> Result<Pushed> {
        // Asked again, since the robot's copy may have changed while the plan was shown.
        if let PushPlan { overwrites: true, id, .. } = self.plan_push(name).await?
            && !overwrite
        {
            return Err(Code::PushNotAgreed.about(id));
        }
        let outgoing = self.outgoing(name, ExportFormat::ProfileMd)?;
        let (app, id) = (self.app_address()?, format!("{USER_PROFILES}{}", app_name(&outgoing.profile.name)));
        let push = Push { app, id, profile: outgoing.for_app(), spaces: outgoing.spaces, at_startup: activate };
        let Pushed { id, remarks } = self.deliver(push).await?;
        Ok(Pushed { id, remarks: [outgoing.profile.remarks, remarks].concat() })
    }

    /// Pushes again what has gone, as it was when it was last pushed.
    pub async fn restore_pushed(&self) -> Result<Restored> {
        let (lost, mut restored) = (self.app_view().await?.lost, Restored::default());
        for push in self.pushes()?.into_iter().filter(|push| lost.contains(&push.id)) {
            match self.deliver(push).await {
                Ok(pushed) => restored.pushed.push(pushed),
                Err(problem) => restored.problems.push(problem),
            }
        }
        Ok(restored)
    }

    /// For a profile that was deleted there on purpose.
    pub fn forget_pushed(&self, id: &str) -> Result<()> {
        let app = self.app_address()?;
        self.home.update(|Record { pushes, .. }| {
            pushes.retain(|push| push.app != app || push.id != id);
            Ok(())
        })
    }

    /// Spaces go first, so that a failure leaves the profile there as it was.
    async fn deliver(&self, mut push: Push) -> Result<Pushed> {
        let mut app = App::connect(&push.app).await?;
        let (profiles, installed) = (app.profiles().await?, app.spaces().await?);
        for slug in push.spaces.iter().filter(|slug| !is_among(slug, &installed)) {
            app.add_space(slug).await?;
        }
        push.id = app.save(push.id.trim_start_matches(USER_PROFILES), &push.profile).await?;
        if push.at_startup || profiles.current == push.id {
            app.activate(&push.id, voice_of(&push.profile), push.at_startup).await?;
        }
        let (held, missing_tools) = app.load(&push.id).await?.unwrap_or_default();
        let mut wrong = differences(&push.profile, &held);
        let starts_with_it = app.profiles().await?.startup == push.id;
        wrong.extend((push.at_startup && !starts_with_it).then_some("the profile to start with"));
        if !wrong.is_empty() {
            return Err(Problem::from(Code::AppDiffers).detail(wrong.join(", ")));
        }
        let remarks = missing_tools.iter().map(|tool| Code::AppLacksTool.about(tool)).collect();
        let id = push.id.clone();
        self.home.update(|Record { pushes, .. }| {
            pushes.retain(|old| old.app != push.app || old.id != push.id);
            pushes.iter_mut().filter(|old| old.app == push.app).for_each(|old| old.at_startup &= !starts_with_it);
            pushes.push(Push { at_startup: starts_with_it, ..push });
            Ok(())
        })?;
        Ok(Pushed { id, remarks })
    }

    fn pushes(&self) -> Result<Vec<Push>> {
        let app = self.app_address()?;
        Ok(self.home.read::<Record>()?.pushes.into_iter().filter(|push| push.app == app).collect())
    }

    fn app_address(&self) -> Result<String> {
        if let Some(elsewhere) = variable("REACHY_PANEL_APP") {
            return robot::address_with_port(&elsewhere, APP_PORT);
        }
        let robot = self.robot().view().borrow().address.clone().ok_or(Code::AppNeedsRobot)?;
        Ok(format!("{}:{APP_PORT}", robot.rsplit_once(':').map_or(robot.as_str(), |(host, _)| host)))
    }
}

fn voice_of(profile: &AppProfile) -> &'static str {
    models::VoiceService::HuggingFace.voice_for(&profile.voice)
}

fn is_among(slug: &str, installed: &[String]) -> bool {
    installed.iter().any(|other| other.eq_ignore_ascii_case(slug))
}

/// The app turns every kind of line break into one, and may fill in its default voice.
fn differences(sent: &AppProfile, held: &AppProfile) -> Vec<&'static str> {
    let is_same = |sent: &str, held: &str| sent.split_whitespace().eq(held.split_whitespace());
    let parts = [
        ("instructions", is_same(&sent.instructions, &held.instructions)),
        ("greeting", is_same(&sent.greeting, &held.greeting)),
        ("voice", voice_of(sent) == voice_of(held)),
        ("tools", sent.tools == held.tools),
    ];
    parts.into_iter().filter(|(_, is_same)| !is_same).map(|(part, _)| part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_the_app_cannot_spell_stay_distinct() {
        assert_eq!(app_name("Sea captain-2"), "Sea_captain-2");
        let names = ["날씨", "도우미", "Météo", "Mtéo"].map(app_name);
        assert!(names[0] != names[1] && names[2] != names[3]);
        assert!(names.iter().all(|name| name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')));
    }
}
