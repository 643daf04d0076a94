//! The two WebSockets of a link: poses come up one and targets go down the other.

use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use protocol::{Code, Pose, Problem, Result};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::Daemon;
use crate::Motors;

/// A link that is this slow counts as lost.
const SILENCE: Duration = Duration::from_secs(2);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

async fn open(daemon: &Daemon, route: &str) -> Result<Socket> {
    let connecting = connect_async_with_config(format!("ws://{}/api/{route}", daemon.socket), None, true);
    Ok(timeout(SILENCE, connecting).await.map_err(lost)?.map_err(lost)?.0)
}

fn lost(cause: impl std::fmt::Display) -> Problem {
    Problem::from(Code::RobotLinkLost).detail(cause)
}

pub(crate) struct Reports(Socket);

#[derive(Deserialize)]
struct Report {
    control_mode: Motors,
    head_pose: Head,
    body_yaw: f64,
    antennas_position: [f64; 2],
}

#[derive(Deserialize)]
struct Head {
    x: f64,
    y: f64,
    z: f64,
    roll: f64,
    pitch: f64,
    yaw: f64,
}

impl Reports {
    pub async fn open(daemon: &Daemon) -> Result<Self> {
        open(daemon, "state/ws/full?frequency=30").await.map(Self)
    }

    pub async fn next(&mut self) -> Result<(Pose, Motors)> {
        let reading = async {
            loop {
                if let Message::Text(text) =
                    self.0.next().await.ok_or_else(|| lost("the daemon hung up"))?.map_err(lost)?
                {
                    return serde_json::from_str(&text).map_err(lost);
                }
            }
        };
        let report: Report = timeout(SILENCE, reading).await.map_err(|_| lost("the daemon went silent"))??;
        let Head { x, y, z, roll, pitch, yaw } = report.head_pose;
        Ok((
            Pose { x, y, z, roll, pitch, yaw, body_yaw: report.body_yaw, antennas: report.antennas_position },
            report.control_mode,
        ))
    }
}

pub(crate) struct Targets(Socket);

impl Targets {
    pub async fn open(daemon: &Daemon) -> Result<Self> {
        open(daemon, "move/ws/set_target").await.map(Self)
    }

    /// Called on every tick, with or without a target, since the daemon hangs up on unanswered pings.
    pub async fn tick(&mut self, target: Option<Pose>) -> Result<()> {
        // Bounded, so that a flood cannot hold up the targets.
        for heard in std::iter::from_fn(|| self.0.next().now_or_never()).take(100) {
            heard.ok_or_else(|| lost("the daemon hung up"))?.map_err(lost)?;
        }
        let Some(Pose { x, y, z, roll, pitch, yaw, body_yaw, antennas }) = target else { return Ok(()) };
        let head = json!({ "x": x, "y": y, "z": z, "roll": roll, "pitch": pitch, "yaw": yaw });
        let message = json!({ "target_head_pose": head, "target_antennas": antennas, "target_body_yaw": body_yaw });
        timeout(SILENCE, self.0.send(Message::text(message.to_string()))).await.map_err(lost)?.map_err(lost)
    }
}
