//! One answer of the model, on its way to the person. A spoken one is recorded
//! word by word as it is played, so the history holds only what was heard.

use protocol::{Code, Conversation, EventKind, MOST_CALLS, Mouth, Output, Played, ProposedCall, Result, Speech, Trace};

use crate::recorder::Recorder;

pub(crate) struct Answer<'a> {
    recorder: &'a Recorder,
    /// `None` once everything has been said.
    speech: Option<Box<dyn Speech>>,
    told: String,
}

impl<'a> Answer<'a> {
    pub fn new(recorder: &'a Recorder, mouth: Option<&dyn Mouth>) -> Self {
        Self { recorder, speech: mouth.map(Mouth::open), told: String::new() }
    }

    /// Takes the whole answer from the model and returns its calls, if any. Speech may go on after that.
    pub async fn take_from(&mut self, conversation: &mut dyn Conversation, round: u32) -> Result<Vec<ProposedCall>> {
        loop {
            let output = match &mut self.speech {
                None => conversation.next().await?,
                Some(speech) => tokio::select! {
                    output = conversation.next() => output?,
                    heard = speech.heard() => {
                        heard?.into_iter().for_each(|words| self.tell(words));
                        continue;
                    }
                },
            };
            match output {
                Output::Text(piece) => self.add(piece),
                Output::Sound(sound) => {
                    if let Some(speech) = &mut self.speech {
                        speech.add_sound(sound);
                    }
                }
                Output::Heard(text) => self.recorder.emit(EventKind::Heard { text }),
                Output::Weighed(requests) => self.recorder.emit(EventKind::Weighed { requests }),
                Output::Exchanged(exchange) => self.recorder.trace(|| Trace::Exchange { round, exchange }),
                Output::Calls(calls) if calls.len() > MOST_CALLS => return Err(Code::TooManyCalls.about(MOST_CALLS)),
                Output::Calls(calls) => return Ok(calls),
                Output::Done => return Ok(Vec::new()),
            }
        }
    }

    pub fn add(&mut self, piece: String) {
        match &mut self.speech {
            Some(speech) => speech.add_text(&piece),
            None if piece.is_empty() => {}
            None => self.tell(piece),
        }
    }

    pub async fn finish_speaking(&mut self) -> Result<()> {
        while let Some(speech) = &mut self.speech {
            speech.finish();
            match speech.heard().await? {
                Some(words) => self.tell(words),
                None => self.speech = None,
            }
        }
        Ok(())
    }

    /// Records what the person got. If speech was cut short, returns how much of it was played.
    pub fn end(self) -> Option<Played> {
        if !self.told.trim().is_empty() {
            self.recorder.emit(EventKind::Replied { text: self.told.trim().to_owned() });
        }
        self.speech.map(|speech| Played { sound: speech.played(), text: self.told.trim().to_owned() })
    }

    fn tell(&mut self, piece: String) {
        self.told += &piece;
        self.recorder.emit(EventKind::Replying { text: piece });
    }
}
