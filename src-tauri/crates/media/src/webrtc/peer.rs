//! The WebRTC connection: str0m's state machine, and the UDP socket that it talks through.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use protocol::{Code, Result};
use str0m::change::SdpOffer;
use str0m::format::Codec;
use str0m::media::{Frequency, KeyframeRequestKind, MediaKind, MediaTime, Mid};
use str0m::net::{Protocol, Receive};
use str0m::{Candidate, Event, Input, Output, Rtc, RtcError};
use tokio::net::UdpSocket;
use tokio::time::sleep_until;

use super::route::{self, Route};
use super::speaker::Packet;
use super::{dtls, lost, not_connected};

/// Constrained baseline and baseline at level 3.1, which is all that OpenH264 is sure to read.
const H264_PROFILES: [u32; 2] = [0x42e01f, 0x42001f];
/// How long sound waits for a missing packet before that is concealed.
const REORDERING: Duration = Duration::from_millis(60);

pub(super) struct Peer {
    rtc: Rtc,
    route: Route,
    socket: Option<(UdpSocket, SocketAddr)>,
    wake_at: Instant,
    audio: Option<Mid>,
    pub last_heard: Instant,
}

pub(super) fn has_video(sdp: &str) -> bool {
    sdp.lines().any(|line| line.starts_with("m=video"))
}

impl Peer {
    pub fn new(route: Route) -> Self {
        let mut config = Rtc::builder()
            .set_crypto_provider(Arc::new(dtls::crypto()))
            .set_reordering_timeout_audio(Some(REORDERING))
            .clear_codecs()
            .enable_opus(true, false);
        for (payload_type, profile) in (120u8..).step_by(2).zip(H264_PROFILES) {
            config.codec_config().add_h264(payload_type.into(), Some((payload_type + 1).into()), true, profile);
        }
        let now = Instant::now();
        Self { rtc: config.build(now), route, socket: None, wake_at: now, audio: None, last_heard: now }
    }

    pub fn answer(&mut self, offer: &str) -> Result<String> {
        let offer = SdpOffer::from_sdp_string(offer).map_err(not_connected)?;
        let answer = self.rtc.sdp_api().accept_offer(offer).map_err(not_connected)?.to_sdp_string();
        // The robot ends a session whose video is refused, sound and all.
        if has_video(&answer) && !answer.contains("H264/") {
            return Err(Code::SensesWithoutH264.into());
        }
        Ok(answer)
    }

    /// Takes the first usable candidate of the robot's, and returns ours for it.
    pub async fn meet(&mut self, candidate: &str) -> Option<String> {
        let remote = Candidate::from_sdp_string(candidate).ok().filter(|_| self.socket.is_none())?;
        let (socket, local) = route::bind(self.route.local_for(&remote)?).await.ok()?;
        self.socket = Some((socket, local.addr()));
        self.rtc.add_remote_candidate(remote);
        self.rtc.add_local_candidate(local).map(Candidate::to_sdp_string)
    }

    pub fn has_route(&self) -> bool {
        self.socket.is_some()
    }

    /// Sends what is due. Call it until `None` after every change.
    pub fn next_event(&mut self) -> Result<Option<Event>> {
        loop {
            let output = match self.rtc.poll_output() {
                // One malformed frame does not end a connection.
                Err(RtcError::Packet(..)) => continue,
                output => output.map_err(lost)?,
            };
            match output {
                Output::Transmit(datagram) => {
                    if let Some((socket, _)) = &self.socket {
                        // A datagram that cannot be sent is one more that the network lost.
                        let _ = socket.try_send_to(&datagram.contents, datagram.destination);
                    }
                }
                Output::Event(Event::MediaAdded(media)) if media.kind == MediaKind::Audio => {
                    self.audio = Some(media.mid);
                }
                Output::Event(event) => return Ok(Some(event)),
                Output::Timeout(time) => {
                    self.wake_at = time;
                    return Ok(None);
                }
            }
        }
    }

    /// Takes in one datagram or timer. Dropping the future loses nothing.
    pub async fn advance(&mut self) -> Result<()> {
        if self.wake_at <= Instant::now() {
            return self.rtc.handle_input(Input::Timeout(Instant::now())).map_err(lost);
        }
        let timer = sleep_until(self.wake_at.into());
        let Some((socket, local)) = &self.socket else {
            timer.await;
            return Ok(());
        };
        let mut buffer = [0; 2048];
        let (length, source) = tokio::select! {
            () = timer => return Ok(()),
            received = socket.recv_from(&mut buffer) => match received {
                Ok(received) => received,
                // How Windows reports that an earlier datagram was refused.
                Err(error) if error.kind() == ErrorKind::ConnectionReset => return Ok(()),
                Err(error) => return Err(lost(error)),
            },
        };
        let Ok(datagram) = Receive::new(Protocol::Udp, source, *local, &buffer[..length]) else { return Ok(()) };
        let input = Input::Receive(Instant::now(), datagram);
        if self.rtc.accepts(&input) {
            self.last_heard = Instant::now();
            self.rtc.handle_input(input).map_err(lost)?;
        }
        Ok(())
    }

    pub fn speak(&mut self, packet: Packet) -> Result<()> {
        let mid = self.audio.filter(|&mid| self.rtc.media(mid).is_some_and(|media| media.direction().is_sending()));
        let Some(writer) = mid.and_then(|mid| self.rtc.writer(mid)) else { return Ok(()) };
        let opus = writer.payload_params().find(|params| params.spec().codec == Codec::Opus).map(|params| params.pt());
        let time = MediaTime::new(packet.position, Frequency::FORTY_EIGHT_KHZ);
        opus.map_or(Ok(()), |opus| writer.write(opus, packet.due, time, packet.data).map_err(lost))
    }

    pub fn ask_for_keyframe(&mut self, video: Mid) {
        let Some(mut writer) = self.rtc.writer(video) else { return };
        // A robot that takes neither request sends keyframes at its own pace.
        let kinds = [KeyframeRequestKind::Pli, KeyframeRequestKind::Fir];
        kinds.into_iter().any(|kind| writer.request_keyframe(None, kind).is_ok());
    }
}
