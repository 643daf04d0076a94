//! While voice is on: what is heard becomes turns, and the service follows the profile.

use std::future::pending;
use std::sync::Arc;
use std::time::{Duration, Instant};

use agent::Cue;
use inference::{Pack, Piper, Whisper};
use models::{Overheard, Reach, Realtime, VoiceChoice, VoiceService};
use protocol::{Code, Result, Synthesizer};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::{broadcast, watch};
use voice::{Audio, Ears, Heard, Levels, Understanding, Voice};

use super::view::{VoiceSettings, VoiceState};
use super::{Engine, blocking};
use crate::view::{Notice, Topic};
use crate::{Ask, Panel};

const TICK: Duration = Duration::from_millis(50);

pub(super) struct Listening {
    panel: Arc<Panel>,
    audio: Audio,
    ears: Ears,
    server: Option<Server>,
    /// As they were last read.
    settings: VoiceSettings,
    voice: &'static str,
    levels: Levels,
    busy_at: Instant,
}

struct Server {
    session: Arc<Realtime>,
    overheard: UnboundedReceiver<Overheard>,
    reach: watch::Receiver<Reach>,
}

enum Happening {
    Overheard(Overheard),
    Reached,
}

impl Server {
    async fn next(server: &mut Option<Self>) -> Happening {
        let Some(Self { overheard, reach, .. }) = server else { return pending().await };
        tokio::select! {
            Some(overheard) = overheard.recv() => Happening::Overheard(overheard),
            _ = reach.changed() => Happening::Reached,
        }
    }
}

impl Panel {
    /// The active profile's voice at this service.
    pub(super) fn voice_name(&self, service: VoiceService) -> Result<&'static str> {
        let profile = self.library.read(&self.active_profile())?;
        let language = profile.language.trim();
        let is_english = language
            .to_lowercase()
            .split(|letter: char| !letter.is_alphabetic())
            .any(|word| ["en", "english"].contains(&word));
        if service == VoiceService::Offline && !language.is_empty() && !is_english {
            return Err(Code::VoiceEnglishOnly.about(language));
        }
        Ok(service.voice_for(&profile.voice))
    }

    pub(super) async fn load_voice(&self, name: &'static str) -> Result<Arc<dyn Synthesizer>> {
        let folder = self.model_folder();
        Ok(Arc::new(blocking(move || Piper::load(&folder, name)).await?))
    }
}

impl Listening {
    pub async fn start(panel: Arc<Panel>, choice: VoiceChoice) -> Result<Self> {
        let (voice, folder) = (panel.voice_name(choice.service)?, panel.model_folder());
        let (audio, understanding, synthesizer, server);
        if choice.service == VoiceService::Offline {
            folder.require(Pack::Speech)?;
            let (whisper, piper, ()) = tokio::try_join!(
                blocking(move || Whisper::load(&folder)),
                panel.load_voice(voice),
                panel.warm_model()
            )?;
            (understanding, synthesizer, server) = (Understanding::Here(Arc::new(whisper)), Some(piper), None);
            audio = panel.open_audio(true).await?;
        } else {
            // First, so that no session is paid for without a microphone.
            audio = panel.open_audio(true).await?;
            let (setup, recalling) = (panel.setup(&panel.active_profile())?, Arc::downgrade(&panel));
            let history = move || {
                let events =
                    recalling.upgrade().and_then(|panel| panel.store.events(&panel.voice.conversation()?).ok());
                agent::messages(&events.unwrap_or_default())
            };
            let (session, overheard) =
                Realtime::connect(&choice, panel.voice_key(&choice).await?, (setup, voice), history)?;
            let (reach, session) = (session.reach.clone(), Arc::new(session));
            (understanding, synthesizer) = (Understanding::Server(session.clone()), None);
            server = Some(Server { session, overheard, reach });
        }
        let (ears, settings) = (Ears::new(&audio, understanding)?, VoiceSettings { choice, ..panel.voice_settings()? });
        let mut listening =
            Self { panel, audio, ears, server, settings, voice, levels: Levels::default(), busy_at: Instant::now() };
        listening.speak_with(synthesizer);
        listening.show_state()?;
        Ok(listening)
    }

    /// Returns when the person chooses another service, which they must then turn on themselves.
    pub async fn run(mut self) -> Result<()> {
        let (mut notices, mut controls) = (self.panel.notices.subscribe(), self.panel.voice.controls.subscribe());
        let (mut tick, mut devices, mut is_outdated) = (tokio::time::interval(TICK), self.audio.devices.clone(), false);
        tick.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
        loop {
            tokio::select! {
                heard = self.ears.next() => self.on_heard(heard?).await,
                happening = Server::next(&mut self.server) => match happening {
                    Happening::Overheard(overheard) => self.on_overheard(overheard).await,
                    Happening::Reached => self.show_state()?,
                },
                Ok(()) = devices.changed() => self.show_state()?,
                _ = controls.changed() => self.show_state()?,
                notice = notices.recv() => is_outdated |= touches_the_model(notice),
                _ = tick.tick() => {
                    if std::mem::take(&mut is_outdated) && !self.catch_up().await? {
                        return Ok(());
                    }
                    self.on_tick().await?;
                }
            }
        }
    }

    async fn on_heard(&mut self, heard: Heard) {
        match heard {
            Heard::Began => self.show_caption(Some(String::new())),
            Heard::Caption(words) => self.show_caption(Some(words)),
            Heard::Nothing => self.show_caption(None),
            Heard::Words(words) => self.take_turn(Some(words), Cue::Spoken).await,
        }
    }

    async fn on_overheard(&mut self, overheard: Overheard) {
        match overheard {
            Overheard::Speech => {
                self.busy_at = Instant::now();
                self.panel.stop_turn().await;
            }
            Overheard::Caption(words) => self.show_caption(Some(words)),
            Overheard::Answering(words) => self.take_turn(Some(words), Cue::Overheard).await,
        }
    }

    async fn take_turn(&mut self, text: Option<String>, cue: Cue) {
        self.busy_at = Instant::now();
        let ask = Ask { conversation: self.panel.voice.conversation(), text, cue, ..Ask::attended() };
        let problem = self.panel.start_turn(ask).await.err().filter(|problem| problem.code != Code::EmptyMessage);
        self.ears.resume();
        self.panel.show_voice(|view| (view.caption, view.problem) = (None, problem));
    }

    async fn on_tick(&mut self) -> Result<()> {
        let (heard, view) = (self.audio.levels(), self.panel.voice.view.lock().clone());
        let levels = Levels { microphone: if view.is_microphone_open { heard.microphone } else { 0.0 }, ..heard };
        if std::mem::replace(&mut self.levels, levels) != levels {
            self.panel.show_levels(levels);
        }
        let is_busy = self.panel.busy_with().is_some();
        self.panel.robot().set_listening(view.caption.is_some());
        if is_busy || view.state != VoiceState::On {
            self.busy_at = Instant::now();
        } else if self.panel.voice.controls.send_if_modified(|controls| std::mem::take(&mut controls.wants_greeting)) {
            self.take_turn(None, Cue::Greeting).await;
        }
        match view.destination {
            Some(service) if self.busy_at.elapsed().as_secs() >= self.settings.idle_seconds.into() => {
                Err(Code::VoiceIdle.about(service))
            }
            _ => Ok(()),
        }
    }

    /// Follows the settings and the profile. False if another service has been chosen.
    async fn catch_up(&mut self) -> Result<bool> {
        let settings = self.panel.voice_settings()?;
        if settings.choice != self.settings.choice {
            return Ok(false);
        }
        let voice = self.panel.voice_name(settings.choice.service)?;
        if let Some(Server { session, .. }) = &self.server {
            // A profile that cannot be read says so in its next turn.
            self.panel.setup(&self.panel.active_profile()).map_or(Ok(()), |setup| session.configure(setup))?;
            session.use_voice(voice);
        } else if voice != self.voice {
            let synthesizer = self.panel.load_voice(voice).await?;
            self.speak_with(Some(synthesizer));
        }
        (self.settings, self.voice) = (settings, voice);
        self.show_state().map(|()| true)
    }

    fn speak_with(&self, synthesizer: Option<Arc<dyn Synthesizer>>) {
        let realtime = self.server.as_ref().map(|server| server.session.clone());
        *self.panel.voice.engine.lock() =
            Some(Engine { mouth: Arc::new(Voice::new(&self.audio, synthesizer)), realtime });
    }

    fn show_state(&mut self) -> Result<()> {
        let state = match self.server.as_ref().map_or(Reach::Live, |server| server.reach.borrow().clone()) {
            Reach::Connecting => VoiceState::Starting,
            Reach::Queued(position) => VoiceState::Queued { position },
            Reach::Live => VoiceState::On,
            Reach::Reconnecting => VoiceState::Reconnecting,
            Reach::Failed(problem) => return Err(problem),
        };
        let (controls, push_to_talk) = (*self.panel.voice.controls.borrow(), self.settings.push_to_talk);
        let is_open = state == VoiceState::On && !controls.is_muted && (controls.is_held || !push_to_talk);
        self.ears.set_open(is_open, push_to_talk);
        let devices = self.audio.devices.borrow().clone();
        self.panel.show_voice(|view| {
            (view.state, view.is_microphone_open, view.is_muted, view.devices) =
                (state, is_open, controls.is_muted, devices);
        });
        Ok(())
    }

    fn show_caption(&self, caption: Option<String>) {
        self.panel.show_voice(|view| view.caption = caption);
    }
}

fn touches_the_model(notice: Result<Box<Notice>, broadcast::error::RecvError>) -> bool {
    matches!(
        notice.as_deref(),
        Err(_) | Ok(Notice::Changed { topic: Topic::Profiles | Topic::Sources | Topic::Settings | Topic::Memory })
    )
}
