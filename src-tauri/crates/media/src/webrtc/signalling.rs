//! The WebSocket on which GStreamer's signalling server introduces us to the robot.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use protocol::{Code, Problem, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::{lost, not_connected};

const PRODUCER: &str = "reachymini";
const OPENING_TIME: Duration = Duration::from_secs(4);
const SENDING_TIME: Duration = Duration::from_secs(1);

pub(super) struct Signalling {
    socket: WebSocketStream<TcpStream>,
    session: String,
    /// Ours, on the interface that reaches the robot.
    pub local: IpAddr,
}

pub(super) enum Signal {
    Offer(String),
    Candidate(String),
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Incoming {
    List { producers: Vec<Producer> },
    SessionStarted { session_id: String },
    Peer { sdp: Option<Description>, ice: Option<Ice> },
    EndSession,
    Error { details: String },
}

#[derive(Deserialize)]
struct Producer {
    id: String,
    #[serde(default)]
    meta: Value,
}

#[derive(Deserialize)]
struct Description {
    sdp: String,
}

#[derive(Deserialize)]
struct Ice {
    candidate: String,
}

impl Signalling {
    /// Returns once a session has started. The robot then offers.
    pub async fn open(address: SocketAddr) -> Result<Self> {
        let off = || Code::SensesOff.about(address);
        let connecting = timeout(OPENING_TIME, Self::connect(address)).await;
        let mut signalling = connecting.map_err(|_| off())?.map_err(|error| off().detail(error))?;
        timeout(OPENING_TIME, signalling.start_session()).await.map_err(|_| not_connected("no session started"))??;
        Ok(signalling)
    }

    async fn connect(address: SocketAddr) -> Result<Self, tokio_tungstenite::tungstenite::Error> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let local = stream.local_addr()?.ip();
        let (socket, _) = client_async(format!("ws://{address}"), stream).await?;
        Ok(Self { socket, session: String::new(), local })
    }

    async fn start_session(&mut self) -> Result<()> {
        self.send(json!({ "type": "setPeerStatus", "roles": ["listener"] })).await?;
        self.send(json!({ "type": "list" })).await?;
        loop {
            match self.receive().await? {
                Incoming::List { producers } => {
                    let robot = producers.iter().find(|producer| producer.meta["name"] == PRODUCER);
                    let robot = robot.ok_or_else(|| Problem::from(Code::SensesNotOffered))?;
                    self.send(json!({ "type": "startSession", "peerId": robot.id })).await?;
                }
                Incoming::SessionStarted { session_id } => {
                    self.session = session_id;
                    return Ok(());
                }
                Incoming::Error { details } => return Err(not_connected(details)),
                Incoming::Peer { .. } | Incoming::EndSession => {}
            }
        }
    }

    /// Dropping the future loses nothing.
    pub async fn next(&mut self) -> Result<Signal> {
        loop {
            match self.receive().await? {
                Incoming::Peer { sdp: Some(offer), .. } => return Ok(Signal::Offer(offer.sdp)),
                Incoming::Peer { ice: Some(ice), .. } => return Ok(Signal::Candidate(ice.candidate)),
                Incoming::EndSession => return Err(lost("the robot ended the session")),
                Incoming::Error { details } => return Err(lost(details)),
                _ => {}
            }
        }
    }

    pub async fn answer(&mut self, sdp: &str) -> Result<()> {
        self.send(json!({ "type": "peer", "sessionId": self.session, "sdp": { "type": "answer", "sdp": sdp } })).await
    }

    pub async fn offer_candidate(&mut self, candidate: &str) -> Result<()> {
        let ice = json!({ "candidate": candidate, "sdpMLineIndex": 0 });
        self.send(json!({ "type": "peer", "sessionId": self.session, "ice": ice })).await
    }

    /// Fails quietly, since the link may be what broke.
    pub async fn end_session(mut self) {
        if self.send(json!({ "type": "endSession", "sessionId": self.session })).await.is_ok() {
            let _ = timeout(SENDING_TIME, self.socket.close(None)).await;
        }
    }

    async fn send(&mut self, message: Value) -> Result<()> {
        timeout(SENDING_TIME, self.socket.send(Message::text(message.to_string()))).await.map_err(lost)?.map_err(lost)
    }

    /// Skips the kinds of message that a listener has no use for.
    async fn receive(&mut self) -> Result<Incoming> {
        loop {
            let message = self.socket.next().await.ok_or_else(|| lost("the robot hung up"))?.map_err(lost)?;
            if let Message::Text(text) = message
                && let Ok(incoming) = serde_json::from_str(&text)
            {
                return Ok(incoming);
            }
        }
    }
}
