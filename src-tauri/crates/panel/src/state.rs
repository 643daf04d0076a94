use std::collections::HashMap;
use std::env;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use agent::{Store, Tasks};
use futures::FutureExt;
use futures::future::join_all;
use local_tools::LocalTools;
use media::Camera;
use parking_lot::Mutex;
use profiles::{Library, Memory};
use protocol::{Code, Problem, Result, ToolSource};
use reqwest::redirect::Policy;
use robot::{BodyTools, Shelf};
use spaces::{Catalog, Hub, RemoteSource, Surroundings};
use storage::Home;
use tokio::sync::broadcast;
use tokio_util::sync::CancellationToken;

use crate::built_in::Download;
use crate::check_up::CheckUp;
use crate::debug::{Previews, Rehearsals};
use crate::keys::Keys;
use crate::model::ModelInUse;
use crate::replacement::Replacements;
use crate::robot_link::{self, RobotSlot};
use crate::senses::SensesSlot;
use crate::settings::Settings;
use crate::sources::CachedRegistry;
use crate::speaking::VoiceSlot;
use crate::speaking::view::VoiceOverride;
use crate::talk::Talk;
use crate::travel::Arrivals;
use crate::view::{Notice, Status, Topic};
use crate::{ModelOverride, backup};

/// What a front end may choose for its own run, in place of the saved settings.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub profile: Option<String>,
    pub model: ModelOverride,
    /// `virtual`, or a robot's address.
    pub robot: Option<String>,
    pub voice: VoiceOverride,
}

pub struct Panel {
    pub(crate) home: Home,
    pub(crate) http: reqwest::Client,
    pub(crate) keys: Arc<Keys>,
    pub(crate) library: Library,
    pub(crate) catalog: Catalog,
    /// The servers of agents that were run without being installed.
    pub(crate) standalone: Mutex<Vec<Arc<RemoteSource>>>,
    /// What ends the wait for each sign-in page, by its address.
    pub(crate) sign_in_pages: Mutex<HashMap<String, CancellationToken>>,
    pub(crate) robot: Arc<RobotSlot>,
    pub(crate) senses: Arc<SensesSlot>,
    pub(crate) memory: Arc<Memory>,
    pub(crate) tasks: Arc<Tasks>,
    pub(crate) built_in: Vec<Arc<dyn ToolSource>>,
    pub(crate) local: LocalTools,
    pub(crate) store: Store,
    /// Boxed, because the channel sets all its room aside at the start.
    pub(crate) notices: broadcast::Sender<Box<Notice>>,
    /// Beats the saved choice until the person activates another.
    pub(crate) profile_override: Mutex<Option<String>>,
    pub(crate) model_override: ModelOverride,
    pub(crate) model: tokio::sync::Mutex<Option<ModelInUse>>,
    pub(crate) download: Mutex<Option<Download>>,
    pub(crate) registry: Mutex<Option<CachedRegistry>>,
    pub(crate) rehearsals: Rehearsals,
    pub(crate) previews: Previews,
    pub(crate) arrivals: Arrivals,
    pub(crate) talk: Mutex<Talk>,
    pub(crate) voice: VoiceSlot,
    pub(crate) check_up: CheckUp,
    pub(crate) replacements: Replacements,
    /// What was found damaged at the start.
    recovered: Vec<Problem>,
    /// Why the latest event could not be stored. The turn goes on regardless.
    pub(crate) history_problem: Mutex<Option<Problem>>,
}

impl Panel {
    /// Contacts nothing.
    pub fn open(options: Options) -> Result<Arc<Self>> {
        let home = Home::new(data_folder()?);
        let store = Store::new(home.join(backup::HISTORY));
        let mut recovered = Vec::from_iter(backup::recover(&home, &store).err());
        let (http, keys) = (http_client()?, Arc::new(Keys::default()));
        let notices = broadcast::Sender::new(4096);
        let health_notices = notices.clone();
        let surroundings = Surroundings {
            http: http.clone(),
            hub: Hub::new(http.clone(), keys.clone())?,
            vault: keys.clone(),
            on_change: Box::new(move || drop(health_notices.send(Notice::Changed { topic: Topic::Sources }.into()))),
        };
        let address = match &options.robot {
            Some(typed) => robot_link::read_choice(typed)?,
            None => home.read::<Settings>().ok().and_then(|settings| settings.robot),
        };
        let shelf = Shelf::new(surroundings.hub.endpoint().clone(), home.join("moves"), spaces::hub_cache());
        let robot = Arc::new(RobotSlot::new(address, shelf));
        let (memory, tasks) = (Arc::new(Memory::new(home.clone())), Arc::<Tasks>::default());
        let (for_tools, for_scripts) = (robot.clone(), robot.clone());
        let senses = Arc::new(SensesSlot::new(robot.clone()));
        let for_camera = senses.clone();
        let camera = Camera::new(move || {
            let senses = for_camera.clone();
            async move { senses.picture().await }.boxed()
        });
        let body = Arc::new(BodyTools::new(move || for_tools.get()));
        let (library, catalog) = (Library::new(home.clone()), Catalog::new(home.clone(), surroundings));
        recovered.extend(catalog.set_aside_damaged_files());
        recovered.extend(library.recover().err());
        store.check();
        Ok(Arc::new(Self {
            library,
            catalog,
            recovered,
            standalone: Mutex::default(),
            sign_in_pages: Mutex::default(),
            built_in: vec![body, Arc::new(camera), memory.clone(), tasks.clone()],
            local: LocalTools::new(home.clone(), move || for_scripts.get()),
            robot,
            senses,
            memory,
            tasks,
            store,
            profile_override: Mutex::new(options.profile.or(variable("REACHY_MINI_CUSTOM_PROFILE"))),
            model_override: options.model,
            model: Default::default(),
            download: Mutex::default(),
            registry: Mutex::default(),
            rehearsals: Rehearsals::default(),
            previews: Previews::default(),
            arrivals: Arrivals::default(),
            talk: Mutex::default(),
            voice: VoiceSlot::new(options.voice),
            check_up: CheckUp::default(),
            replacements: Replacements::new(&home, options.robot.is_some()),
            history_problem: Mutex::default(),
            home,
            http,
            keys,
            notices,
        }))
    }

    /// Stops the turn under way, lets go of the robot and ends every child process. Call it before the program ends.
    pub async fn close(&self) {
        self.stop_talking();
        self.stop_voice().await;
        self.local.close();
        let standalone = std::mem::take(&mut *self.standalone.lock());
        let programs = standalone.iter().filter(|source| source.listing().is_program());
        tokio::join!(self.robot.release(), self.catalog.close(), join_all(programs.map(|source| source.close())));
    }

    pub fn status(&self) -> Status {
        let settings = self.settings();
        Status {
            version: env!("CARGO_PKG_VERSION"),
            home: self.home.root().display().to_string(),
            active_profile: self.active_profile(),
            profile_from_environment: self.profile_override.lock().is_some(),
            model: self.model_choice().ok(),
            busy_with: self.busy_with(),
            banner: variable("REACHY_PANEL_BANNER"),
            problem: settings.err().or(self.history_problem.lock().clone()).or(self.damage_found().pop()),
        }
    }

    /// The files that were set aside in this run.
    pub fn damage_found(&self) -> Vec<Problem> {
        self.recovered.iter().cloned().chain(self.store.set_aside()).collect()
    }

    /// Where the command line saves the pictures and sounds that tools return.
    pub fn results_folder(&self) -> PathBuf {
        self.home.join("results")
    }

    /// The link to a real robot's camera and sound, while something uses it.
    pub fn senses_link(&self) -> Option<media::SensesLink> {
        self.senses.link()
    }

    pub(crate) fn notify(&self, notice: Notice) {
        // It fails only when no front end is listening.
        let _ = self.notices.send(notice.into());
    }

    pub(crate) fn changed(&self, topics: &[Topic]) {
        topics.iter().for_each(|&topic| self.notify(Notice::Changed { topic }));
    }
}

/// An environment variable that is set to something.
pub(crate) fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

pub fn data_folder() -> Result<PathBuf> {
    let chosen = env::var_os("REACHY_PANEL_HOME").and_then(|folder| std::path::absolute(folder).ok());
    let usual = || Some(directories::ProjectDirs::from("", "", "Reachy Panel")?.data_dir().to_owned());
    Ok(chosen.or_else(usual).ok_or(Code::NoDataFolder)?)
}

/// One pool for everything. Requests carry keys, so redirects stay on their origin.
fn http_client() -> Result<reqwest::Client> {
    let same_origin = Policy::custom(|hop| match hop.previous() {
        [first, ..] if hop.previous().len() < 10 && first.origin() == hop.url().origin() => hop.follow(),
        _ => hop.stop(),
    });
    let builder = reqwest::Client::builder()
        .user_agent(concat!("reachy-panel/", env!("CARGO_PKG_VERSION")))
        .redirect(same_origin)
        .connect_timeout(Duration::from_secs(5))
        // Below the five seconds after which Gradio's server hangs up, so a call never meets a closing socket.
        .pool_idle_timeout(Duration::from_millis(4500));
    builder.build().map_err(|error| Problem::from(Code::HubUnreachable).caused_by(&error))
}
