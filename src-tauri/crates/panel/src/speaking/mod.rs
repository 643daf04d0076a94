//! Turning voice on and off. While it is on, every turn is answered aloud, typed ones too.

mod listening;
mod probes;
mod trials;
pub mod view;

use std::sync::Arc;

use models::{Realtime, VoiceChoice, VoiceService};
use parking_lot::Mutex;
use protocol::{Code, Mouth, Problem, Result};
use secrecy::SecretString;
use tokio::sync::{OwnedMutexGuard, watch};
use tokio_util::sync::CancellationToken;
use voice::{Audio, DeviceList, ROBOT_DEVICE, Sides, Wishes};

use self::listening::Listening;
use self::view::{VoiceOffer, VoiceOverride, VoiceSettings, VoiceState, VoiceView};
use crate::Panel;
use crate::senses::RobotSound;
use crate::view::Topic;

#[derive(Default)]
pub(crate) struct VoiceSlot {
    overrides: VoiceOverride,
    view: Mutex<VoiceView>,
    controls: watch::Sender<Controls>,
    stop: Mutex<CancellationToken>,
    engine: Mutex<Option<Engine>>,
    /// Held by whatever has the devices open.
    devices: Arc<tokio::sync::Mutex<()>>,
    preview: Mutex<Option<trials::PreviewLink>>,
}

#[derive(Clone, Copy, Default)]
struct Controls {
    is_muted: bool,
    is_held: bool,
    wants_greeting: bool,
}

/// What a turn needs in order to be spoken.
#[derive(Clone)]
pub(crate) struct Engine {
    pub mouth: Arc<dyn Mouth>,
    /// Stands in for the chosen model.
    pub realtime: Option<Arc<Realtime>>,
}

impl VoiceSlot {
    pub fn new(overrides: VoiceOverride) -> Self {
        Self { overrides, ..Self::default() }
    }

    pub fn engine(&self) -> Option<Engine> {
        self.engine.lock().clone()
    }

    pub fn conversation(&self) -> Option<String> {
        self.view.lock().conversation.clone()
    }
}

pub(crate) fn offers() -> Vec<VoiceOffer> {
    let offer = |service: VoiceService| VoiceOffer {
        service,
        title: service.title(),
        model: service.usual_model(),
        voices: service.voices(),
    };
    VoiceService::ALL.map(offer).into()
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Code::ModelFailed.about("A speech model").detail(error))?
}

impl Panel {
    pub fn voice_view(&self) -> VoiceView {
        let mut view = self.voice.view.lock().clone();
        if view.state == VoiceState::Off {
            view.destination = self.voice_settings().ok().and_then(|settings| settings.choice.destination());
        }
        view
    }

    pub async fn sound_devices(&self) -> Result<DeviceList> {
        let has_robot = self.robot().ip().is_some();
        blocking(move || Ok(voice::list_devices(has_robot))).await
    }

    /// A new conversation opens with the profile's greeting.
    pub async fn start_voice(self: &Arc<Self>, conversation: Option<String>) -> Result<VoiceView> {
        let wants_greeting = conversation.is_none();
        let (choice, stop, devices) = (self.voice_settings()?.choice, CancellationToken::new(), self.claim_devices()?);
        *self.voice.stop.lock() = stop.clone();
        self.voice.preview.lock().take();
        self.voice.controls.send_replace(Controls { wants_greeting, ..Controls::default() });
        let starting = VoiceView {
            state: VoiceState::Starting,
            destination: choice.destination(),
            conversation,
            ..VoiceView::default()
        };
        self.show_voice(|view| *view = starting);
        let (panel, (tell, started)) = (self.clone(), tokio::sync::oneshot::channel());
        // On its own task, so that it ends tidily even if the caller goes away.
        tokio::spawn(async move {
            let listening = async {
                let listening = Listening::start(panel.clone(), choice).await;
                let _ = tell.send(listening.as_ref().err().cloned());
                listening.ok()?.run().await.err()
            };
            let problem = stop.run_until_cancelled(listening).await.flatten();
            panel.end_voice(problem).await;
            drop(devices);
        });
        match started.await.ok().flatten() {
            Some(problem) => {
                self.stop_voice().await;
                Err(problem)
            }
            None => Ok(self.voice_view()),
        }
    }

    /// The person has opened another conversation. It never turns voice on.
    pub async fn switch_voice_to(&self, conversation: Option<String>) -> VoiceView {
        if self.voice.view.lock().state != VoiceState::Off && self.voice.conversation() != conversation {
            self.stop_turn().await;
            self.move_voice(conversation.as_deref(), conversation.as_deref());
            self.voice.controls.send_modify(|controls| controls.wants_greeting = conversation.is_none());
        }
        self.voice_view()
    }

    /// Returns once the devices are let go.
    pub async fn stop_voice(&self) {
        self.voice.stop.lock().cancel();
        drop(self.voice.devices.lock().await);
        self.show_voice(|view| view.problem = None);
    }

    pub fn mute(&self, is_muted: bool) {
        self.voice.controls.send_modify(|controls| controls.is_muted = is_muted);
    }

    pub fn hold_to_talk(&self, is_held: bool) {
        self.voice.controls.send_modify(|controls| controls.is_held = is_held);
    }

    /// Speech now belongs to conversation `to`, which was known as `from` until its first turn gave it an ID.
    pub(crate) fn move_voice(&self, from: Option<&str>, to: Option<&str>) {
        let has_moved = self.voice.conversation().as_deref() != from;
        self.show_voice(|view| view.conversation = to.map(String::from));
        if let Some(realtime) = self.voice.engine().and_then(|engine| engine.realtime).filter(|_| has_moved) {
            realtime.forget();
        }
    }

    pub(crate) fn voice_settings(&self) -> Result<VoiceSettings> {
        let (saved, VoiceOverride { choice, microphone, speaker }) =
            (self.settings()?.voice, self.voice.overrides.clone());
        let (microphone, speaker) = (microphone.or(saved.microphone), speaker.or(saved.speaker));
        Ok(VoiceSettings { choice: choice.unwrap_or(saved.choice), microphone, speaker, ..saved })
    }

    async fn end_voice(&self, problem: Option<Problem>) {
        if self.voice.engine.lock().take().is_some() {
            self.stop_turn().await;
            self.talk.lock().idle.iter_mut().for_each(agent::Session::unlink);
        }
        self.robot().set_listening(false);
        self.show_levels(voice::Levels::default());
        self.show_voice(|view| *view = VoiceView { problem, ..VoiceView::default() });
    }

    fn claim_devices(&self) -> Result<OwnedMutexGuard<()>> {
        Ok(self.voice.devices.clone().try_lock_owned().map_err(|_| Code::VoiceInUse)?)
    }

    async fn open_audio(self: &Arc<Self>, listens: bool) -> Result<Audio> {
        self.open_sides(if listens { Sides::Both } else { Sides::Speaker }, true).await
    }

    async fn open_sides(self: &Arc<Self>, sides: Sides, may_use_robot: bool) -> Result<Audio> {
        let wants_robot = move |settings: &VoiceSettings| {
            may_use_robot
                && [&settings.microphone, &settings.speaker]
                    .into_iter()
                    .any(|id| id.as_deref().is_none_or(|id| id == ROBOT_DEVICE))
        };
        let (mut robot, panel) =
            (RobotSound::reach(self, wants_robot(&self.voice_settings()?)).await, Arc::downgrade(self));
        let wishes = move || {
            let settings = panel.upgrade().and_then(|panel| panel.voice_settings().ok()).unwrap_or_default();
            Wishes {
                robot: robot.audio(wants_robot(&settings)),
                microphone: settings.microphone,
                speaker: settings.speaker,
            }
        };
        Audio::open(wishes, sides).await
    }

    /// The address under which the service's key is filed. Hugging Face's takes the Hub token.
    pub(crate) fn voice_key_address(choice: &VoiceChoice) -> Result<url::Url> {
        match choice.service {
            VoiceService::HuggingFace if choice.is_usual() => {
                models::api_base(models::Preset::of(models::Provider::HuggingFace).endpoint)
            }
            _ => choice.address(),
        }
    }

    async fn voice_key(&self, choice: &VoiceChoice) -> Result<Option<SecretString>> {
        Ok(self.keys.for_service(&Self::voice_key_address(choice)?).await.0)
    }

    fn show_voice(&self, change: impl FnOnce(&mut VoiceView)) {
        let mut view = self.voice.view.lock();
        let before = view.clone();
        change(&mut view);
        if *view != before {
            self.changed(&[Topic::Voice]);
        }
    }

    fn show_levels(&self, levels: voice::Levels) {
        self.robot().set_speech_level(levels.speaker.into());
        self.notify(crate::view::Notice::Levels { levels });
    }
}
