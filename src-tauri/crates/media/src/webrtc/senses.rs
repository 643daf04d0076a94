//! The handle that the rest of the program holds, and the thread behind it.

use std::net::SocketAddr;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use futures::{FutureExt, Stream};
use protocol::{Code, Problem, Result, SoundSource};
use serde::Serialize;
use tokio::sync::{broadcast, watch};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use ts_rs::TS;

use super::eyes::Eyes;
use super::speaker::Speaker;
use super::{lost, not_connected, session};

const PICTURE_TIME: Duration = Duration::from_millis(4500);
/// About five seconds, for a listener that falls behind.
const MICROPHONE_PACKETS: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "state", rename_all = "camelCase")]
pub enum SensesLink {
    /// The first try.
    Connecting,
    Live,
    /// Says which step failed. It keeps trying by itself.
    Failing {
        problem: Problem,
    },
}

/// Connects in the background, and again after a drop, until it is dropped.
pub struct Senses(Arc<Shared>);

/// What outlasts each session.
pub(super) struct Shared {
    pub link: watch::Sender<SensesLink>,
    pub microphone: broadcast::Sender<Arc<[f32]>>,
    pub speaker: Speaker,
    pub eyes: Arc<Eyes>,
    pub dropped: CancellationToken,
}

impl Senses {
    /// `signalling` is the robot's address with port 8443.
    pub fn connect(signalling: SocketAddr) -> Self {
        let shared = Arc::new(Shared {
            link: watch::Sender::new(SensesLink::Connecting),
            microphone: broadcast::Sender::new(MICROPHONE_PACKETS),
            speaker: Speaker::default(),
            eyes: Arc::default(),
            dropped: CancellationToken::new(),
        });
        if let Err(error) = start_thread(signalling, shared.clone()) {
            shared.report(SensesLink::Failing { problem: not_connected(error) });
        }
        Self(shared)
    }

    pub fn link(&self) -> watch::Receiver<SensesLink> {
        self.0.link.subscribe()
    }

    /// Mono at 16 kHz, with lost packets concealed. Decoded only while a receiver exists.
    pub fn microphone(&self) -> broadcast::Receiver<Arc<[f32]>> {
        self.0.microphone.subscribe()
    }

    /// `source` fills 20 ms of mono at 48 kHz in real time, and must not block. It is pulled
    /// while the link is down too, so that whoever waits for speech to end is not left waiting.
    pub fn speak_from(&self, source: Option<SoundSource>) {
        self.0.speaker.replace(source);
    }

    /// JPEGs for a live view. A slow reader gets the newest. It pauses while the link is down.
    pub fn watch(&self) -> impl Stream<Item = Arc<[u8]>> + Send + use<> {
        self.0.eyes.watch()
    }

    /// A full-size JPEG of a frame that arrives after this call.
    pub async fn picture(&self) -> Result<Vec<u8>> {
        let taking = async {
            tokio::select! {
                picture = self.0.eyes.picture() => picture,
                problem = self.failure() => Err(problem),
            }
        };
        timeout(PICTURE_TIME, taking).await.map_err(|_| Problem::from(Code::SensesNoPicture))?
    }

    async fn failure(&self) -> Problem {
        let mut link = self.link();
        loop {
            if let SensesLink::Failing { problem } = &*link.borrow_and_update() {
                return problem.clone();
            }
            if let Err(error) = link.changed().await {
                return lost(error);
            }
        }
    }
}

impl Drop for Senses {
    fn drop(&mut self) {
        self.0.dropped.cancel();
        self.0.speaker.replace(None);
    }
}

impl Shared {
    pub fn report(&self, link: SensesLink) {
        self.link.send_if_modified(|shown| std::mem::replace(shown, link.clone()) != link);
    }
}

fn start_thread(signalling: SocketAddr, shared: Arc<Shared>) -> io::Result<()> {
    let work = move || match tokio::runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => runtime.block_on(async {
            tokio::select! {
                () = stay_connected(signalling, &shared) => {}
                () = shared.speaker.pull_forever() => {}
            }
        }),
        Err(error) => shared.report(SensesLink::Failing { problem: not_connected(error) }),
    };
    thread::Builder::new().name("senses".into()).spawn(work).map(drop)
}

async fn stay_connected(signalling: SocketAddr, shared: &Shared) {
    loop {
        let attempt = AssertUnwindSafe(session::run(signalling, shared)).catch_unwind().await;
        let Err(problem) = attempt.unwrap_or_else(|_| Err(lost("the session panicked"))) else { return };
        // Each session that starts costs the robot a video encoder.
        let is_cheap = matches!(problem.code, Code::SensesOff | Code::SensesNotOffered | Code::SensesLinkLost);
        shared.report(SensesLink::Failing { problem });
        let pause = sleep(Duration::from_secs(if is_cheap { 1 } else { 5 }));
        if shared.dropped.run_until_cancelled(pause).await.is_none() {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::{SinkExt, StreamExt};
    use serde_json::{Value, json};
    use tokio::net::{TcpListener, TcpSocket, TcpStream};
    use tokio_tungstenite::WebSocketStream;

    use super::*;

    struct Server(WebSocketStream<TcpStream>);

    impl Server {
        async fn accept(listener: &TcpListener, producers: Value) -> Self {
            let mut server = Self(tokio_tungstenite::accept_async(listener.accept().await.unwrap().0).await.unwrap());
            server.expect("list").await;
            server.send(json!({ "type": "list", "producers": producers })).await;
            server
        }

        async fn start_session(listener: &TcpListener) -> Self {
            let producers = json!([{ "id": "other", "meta": null }, { "id": "it", "meta": { "name": "reachymini" } }]);
            let mut server = Self::accept(listener, producers).await;
            assert_eq!(server.expect("startSession").await["peerId"], "it");
            server.send(json!({ "type": "sessionStarted", "sessionId": "one" })).await;
            server
        }

        async fn send(&mut self, message: Value) {
            self.0.send(message.to_string().into()).await.unwrap();
        }

        async fn expect(&mut self, kind: &str) -> Value {
            loop {
                let message: Value =
                    serde_json::from_slice(&self.0.next().await.unwrap().unwrap().into_data()).unwrap();
                if message["type"] == kind {
                    return message;
                }
            }
        }
    }

    async fn listen() -> (TcpListener, Senses) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let senses = Senses::connect(listener.local_addr().unwrap());
        (listener, senses)
    }

    #[tokio::test]
    async fn with_media_off_a_picture_says_so_and_speech_still_runs_out() {
        let closed = TcpSocket::new_v4().unwrap();
        closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let senses = Senses::connect(closed.local_addr().unwrap());
        assert_eq!(senses.picture().await.unwrap_err().code, Code::SensesOff);

        let (pulls, mut pulled) = tokio::sync::mpsc::unbounded_channel();
        senses.speak_from(Some(Box::new(move |samples| pulls.send(samples.len()).unwrap())));
        assert_eq!(pulled.recv().await, Some(960));

        let watching = senses.watch();
        drop(senses);
        assert_eq!(watching.count().await, 0);
    }

    #[tokio::test]
    async fn a_server_without_the_robot_is_reported_and_asked_again() {
        let (listener, senses) = listen().await;
        let _first = Server::accept(&listener, json!([])).await;
        assert_eq!(senses.failure().await.code, Code::SensesNotOffered);
        Server::start_session(&listener).await;
    }

    #[tokio::test]
    async fn a_malformed_offer_is_reported_and_its_session_ended() {
        let (listener, senses) = listen().await;
        let mut server = Server::start_session(&listener).await;
        server
            .send(json!({ "type": "peer", "sessionId": "one", "sdp": { "type": "offer", "sdp": "v=nonsense" } }))
            .await;
        assert_eq!(server.expect("endSession").await["sessionId"], "one");
        assert_eq!(senses.failure().await.code, Code::SensesNotConnected);
    }
}
