//! One connection to the robot, from the first signal until it breaks.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use protocol::{Code, Problem, Result};
use str0m::Event;
use str0m::format::Codec;
use str0m::media::MediaData;
use tokio::time::sleep_until;

use super::microphone::Microphone;
use super::peer::{Peer, has_video};
use super::route::Route;
use super::senses::{SensesLink, Shared};
use super::signalling::{Signal, Signalling};
use super::video::Video;
use super::{lost, not_connected};

/// The daemon gives up after 12 seconds.
const NEGOTIATION_TIME: Duration = Duration::from_secs(10);
/// The robot streams all the time, so a link this quiet is lost.
const SILENCE: Duration = Duration::from_secs(3);

/// Succeeds only by being told to stop.
pub(super) async fn run(address: SocketAddr, shared: &Shared) -> Result<()> {
    let Some(opened) = shared.dropped.run_until_cancelled(Signalling::open(address)).await else { return Ok(()) };
    let signalling = opened?;
    let mut session = Session {
        peer: Peer::new(Route { local: signalling.local, robot: address.ip() }),
        signalling,
        microphone: Microphone::default(),
        video: Video::start(shared.eyes.clone()).map_err(not_connected)?,
        is_live: false,
        shared,
    };
    let ended = shared.dropped.run_until_cancelled(session.carry()).await;
    let outcome = ended.map_or(Ok(()), |Err(problem)| Err(session.explain(problem)));
    session.signalling.end_session().await;
    outcome
}

struct Session<'a> {
    signalling: Signalling,
    peer: Peer,
    microphone: Microphone,
    video: Video,
    is_live: bool,
    shared: &'a Shared,
}

impl Session<'_> {
    async fn carry(&mut self) -> Result<Infallible> {
        let started = Instant::now();
        let mut speech = self.shared.speaker.packets();
        loop {
            while let Some(event) = self.peer.next_event()? {
                self.on_event(event)?;
            }
            let deadline = if self.is_live { self.peer.last_heard + SILENCE } else { started + NEGOTIATION_TIME };
            tokio::select! {
                advanced = self.peer.advance() => advanced?,
                signal = self.signalling.next() => self.on_signal(signal?).await?,
                packet = speech.recv() => {
                    if self.is_live && let Ok(packet) = packet {
                        self.peer.speak(packet)?;
                    }
                }
                () = sleep_until(deadline.into()) => return Err(lost(match self.peer.has_route() {
                    true => "nothing came from the robot over UDP",
                    false => "the robot offered no address that this computer can use",
                })),
            }
        }
    }

    async fn on_signal(&mut self, signal: Signal) -> Result<()> {
        match signal {
            Signal::Offer(offer) => {
                self.shared.eyes.set_blind(!has_video(&offer));
                self.signalling.answer(&self.peer.answer(&offer)?).await
            }
            Signal::Candidate(theirs) => match self.peer.meet(&theirs).await {
                Some(ours) => self.signalling.offer_candidate(&ours).await,
                None => Ok(()),
            },
        }
    }

    fn on_event(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Connected => {
                self.is_live = true;
                self.shared.report(SensesLink::Live);
            }
            Event::MediaData(media) => self.on_media(media),
            Event::Closed => return Err(lost("the robot closed the connection")),
            _ => {}
        }
        Ok(())
    }

    fn on_media(&mut self, media: MediaData) {
        match media.params.spec().codec {
            Codec::Opus => self.microphone.receive(**media.seq_range.start(), &media.data, &self.shared.microphone),
            Codec::H264 => {
                self.video.receive(&media);
                if self.video.take_keyframe_request(media.network_time) {
                    self.peer.ask_for_keyframe(media.mid);
                }
            }
            _ => {}
        }
    }

    /// A link that never worked was not lost.
    fn explain(&self, problem: Problem) -> Problem {
        if self.is_live || problem.code != Code::SensesLinkLost {
            return problem;
        }
        not_connected(problem.detail.unwrap_or_default())
    }
}
