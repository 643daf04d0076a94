//! Sound outside a conversation: tests of the devices, previews of voices, and files.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use inference::{Pack, Whisper};
use models::{Realtime, VoiceChoice, VoiceService};
use protocol::{Backend, Input, Mouth, Output, Result, Setup, Speech};
use tokio_util::sync::CancellationToken;
use voice::{Audio, Levels, Voice};

use super::blocking;
use crate::Panel;

const SAMPLE: &str = "Hello, I am Reachy. This is how I sound.";
const METER_EVERY: Duration = Duration::from_millis(50);
/// Hugging Face locks out a network that holds several sessions of under ten seconds, so previews share one.
const LINGER: Duration = Duration::from_secs(15);

pub(super) struct PreviewLink {
    choice: VoiceChoice,
    session: Arc<Realtime>,
}

impl Panel {
    pub async fn test_speaker(self: &Arc<Self>) -> Result<()> {
        self.with_meters(false, voice::chime).await
    }

    /// Records for three seconds and plays that back.
    pub async fn test_microphone(self: &Arc<Self>) -> Result<()> {
        self.with_meters(true, voice::echo_back).await
    }

    /// Says a sentence in that voice of the chosen service.
    pub async fn preview_voice(self: &Arc<Self>, name: &str) -> Result<()> {
        let choice = self.voice_settings()?.choice;
        let voice = choice.service.voice_for(name);
        self.with_meters(false, async |audio| {
            let synthesizer =
                if choice.service == VoiceService::Offline { Some(self.load_voice(voice).await?) } else { None };
            let mut speech = Voice::new(audio, synthesizer).open();
            match choice.service {
                VoiceService::Offline => speech.add_text(SAMPLE),
                _ => self.sample_from_server(&choice, voice, speech.as_mut()).await?,
            }
            speech.finish();
            while speech.heard().await?.is_some() {}
            Ok(())
        })
        .await
    }

    pub async fn transcribe(&self, file: PathBuf) -> Result<String> {
        let folder = self.model_folder();
        blocking(move || voice::transcribe_file(&file, || Whisper::load(&folder))).await
    }

    /// Fails now if `speak_to_file` would, so that no turn is spent on an answer that cannot be said.
    pub fn check_local_voice(&self) -> Result<()> {
        self.voice_name(VoiceService::Offline).and(self.model_folder().require(Pack::Speech))
    }

    pub async fn speak_to_file(&self, text: String, file: PathBuf) -> Result<()> {
        let synthesizer = self.load_voice(self.voice_name(VoiceService::Offline)?).await?;
        blocking(move || voice::speak_to_file(&text, synthesizer.as_ref(), &file)).await
    }

    async fn sample_from_server(
        self: &Arc<Self>,
        choice: &VoiceChoice,
        voice: &str,
        speech: &mut dyn Speech,
    ) -> Result<()> {
        let kept = self.voice.preview.lock().take().filter(|kept| kept.choice == *choice && !kept.session.has_failed());
        let session = match kept {
            Some(kept) => Arc::new(Realtime::clone(&kept.session)),
            None => {
                let setup = Setup { instructions: "Say exactly what you are asked to say.".into(), ..Setup::default() };
                Arc::new(Realtime::connect(choice, self.voice_key(choice).await?, (setup, voice), Vec::new)?.0)
            }
        };
        session.use_voice(voice);
        *self.voice.preview.lock() = Some(PreviewLink { choice: choice.clone(), session: session.clone() });
        let (panel, ours) = (self.clone(), Arc::downgrade(&session));
        tokio::spawn(async move {
            tokio::time::sleep(LINGER).await;
            panel.voice.preview.lock().take_if(|kept| Arc::as_ptr(&kept.session) == ours.as_ptr());
        });
        let mut conversation = session.open(Vec::new());
        conversation.send(Input::Say(format!("Say: {SAMPLE}"))).await?;
        loop {
            match conversation.next().await? {
                Output::Sound(sound) => speech.add_sound(sound),
                Output::Done | Output::Calls(_) => return Ok(()),
                _ => {}
            }
        }
    }

    /// `stop_voice` ends it early.
    async fn with_meters(self: &Arc<Self>, listens: bool, work: impl AsyncFnOnce(&Audio) -> Result<()>) -> Result<()> {
        let (_devices, stop) = (self.claim_devices()?, CancellationToken::new());
        *self.voice.stop.lock() = stop.clone();
        let audio = self.open_audio(listens).await?;
        let meters = async {
            while !stop.is_cancelled() {
                self.show_levels(audio.levels());
                tokio::time::sleep(METER_EVERY).await;
            }
        };
        let ended = tokio::select! {
            ended = work(&audio) => ended,
            () = meters => Ok(()),
        };
        self.show_levels(Levels::default());
        ended
    }
}
