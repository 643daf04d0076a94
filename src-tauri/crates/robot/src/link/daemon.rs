//! The daemon's HTTP API.

use std::net::SocketAddr;
use std::time::Duration;

use protocol::{Code, Problem, Result};
use reqwest::header::CONNECTION;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

use crate::{Identity, Motors, RobotModel};

const DEFAULT_PORT: u16 = 8000;
const TIMEOUT: Duration = Duration::from_secs(3);
/// The daemon waits for the app to end before it answers.
const APP_STOP_TIMEOUT: Duration = Duration::from_secs(40);

/// `host:port` from a name, an IP address or a URL.
pub fn robot_address(typed: &str) -> Result<String> {
    address_with_port(typed, DEFAULT_PORT)
}

pub fn address_with_port(typed: &str, usual_port: u16) -> Result<String> {
    let typed = typed.trim();
    let bare = typed.split_once("://").map_or(typed, |(_, rest)| rest);
    // With a scheme of its own, a port such as 80 is not dropped as the default.
    let url = url::Url::parse(&format!("robot://{bare}")).ok();
    let address =
        url.and_then(|url| Some(format!("{}:{}", url.host_str()?.to_lowercase(), url.port().unwrap_or(usual_port))));
    address.ok_or_else(|| Code::RobotAddressInvalid.about(typed))
}

#[derive(Clone)]
pub(crate) struct Daemon {
    http: Client,
    /// As the person gave it.
    pub address: String,
    /// The daemon refuses most names in `Host`, so every request goes by number.
    pub socket: SocketAddr,
}

impl Daemon {
    pub async fn at(address: &str) -> Result<Self> {
        let found = tokio::time::timeout(TIMEOUT, tokio::net::lookup_host(address)).await.ok().and_then(Result::ok);
        let socket = found
            .and_then(|sockets| sockets.min_by_key(SocketAddr::is_ipv6))
            .ok_or_else(|| Code::RobotNameUnknown.about(address))?;
        let http = Client::builder().no_proxy().tls_certs_only([]).timeout(TIMEOUT).pool_idle_timeout(TIMEOUT).build();
        let http = http.map_err(|error| Code::RobotUnreachable.about(address).caused_by(&error))?;
        Ok(Self { http, address: address.to_owned(), socket })
    }

    /// Who it is, and whether its motor controller is up.
    pub async fn identify(&self) -> Result<(Identity, Result<()>)> {
        let not_a_robot = || Code::RobotNotDaemon.about(&self.address);
        let status = self
            .get("daemon/status")
            .await
            .map_err(|problem| if problem.code == Code::RobotRefused { not_a_robot() } else { problem })?;
        let state = status["state"].as_str().ok_or_else(not_a_robot)?;
        let model = match status["wireless_version"] == true {
            true => RobotModel::Wireless,
            false if status["simulation_enabled"] == true || status["mockup_sim_enabled"] == true => {
                RobotModel::Simulated
            }
            false => RobotModel::Lite,
        };
        let text = |key: &str| status[key].as_str().unwrap_or_default().to_owned();
        let stopped = || Code::RobotNotRunning.about(&self.address).detail(format!("{state} {}", text("error")));
        Ok((
            Identity { name: text("robot_name"), model, version: text("version") },
            (state == "running").then_some(()).ok_or_else(stopped),
        ))
    }

    /// A Wireless robot's daemon may come up with its motor controller stopped.
    pub async fn start_controller(&self) -> Result<()> {
        self.post("daemon/start?wake_up=true", json!({})).await.map(drop)
    }

    /// The app that has the robot, if any. The lock is advisory, so keeping to it is up to us.
    pub async fn holder(&self) -> Result<Option<String>> {
        let lock = match self.get("daemon/robot-app-lock-status").await {
            // Daemons from before the lock.
            Err(problem) if problem.code == Code::RobotRefused => return Ok(None),
            lock => lock?,
        };
        let state = lock["state"].as_str().filter(|state| *state != "free");
        Ok(state.map(|state| lock["holder_name"].as_str().unwrap_or(state).to_owned()))
    }

    pub async fn stop_app(&self) -> Result<()> {
        self.send(self.http.post(self.url("apps/stop-current-app")).timeout(APP_STOP_TIMEOUT)).await.map(drop)
    }

    pub async fn start_app(&self, name: &str) -> Result<()> {
        self.send(self.http.post(self.url(&format!("apps/start-app/{name}"))).timeout(APP_STOP_TIMEOUT)).await.map(drop)
    }

    pub async fn has_app(&self, name: &str) -> Result<bool> {
        let apps =
            self.send(self.http.get(self.url("apps/list-available/installed")).timeout(APP_STOP_TIMEOUT)).await?;
        Ok(apps.as_array().into_iter().flatten().any(|app| app["name"] == name))
    }

    pub async fn running_moves(&self) -> Result<Vec<Value>> {
        Ok(self.get("move/running").await?.as_array().cloned().unwrap_or_default())
    }

    /// Starts one of the daemon's own animations, and returns what identifies it in `running_moves`.
    pub async fn play(&self, animation: &str) -> Result<Value> {
        self.post(&format!("move/play/{animation}"), json!({})).await
    }

    pub async fn stop_move(&self, running: Value) -> Result<()> {
        self.post("move/stop", running).await.map(drop)
    }

    pub async fn set_motors(&self, motors: Motors) -> Result<()> {
        self.post(&format!("motors/set_mode/{}", json!(motors).as_str().unwrap_or_default()), json!({})).await.map(drop)
    }

    pub async fn set_tracking(&self, enabled: bool) -> Result<()> {
        let route = if enabled { "media/tracking/enable" } else { "media/tracking/disable" };
        let answer = self.post(route, json!({ "weight": 1.0 })).await?;
        // Without a camera the daemon still answers 200.
        if enabled && answer["enabled"] != true { Err(Code::RobotWithoutCamera.into()) } else { Ok(()) }
    }

    pub async fn sees_face(&self) -> bool {
        self.get("media/tracking/face").await.is_ok_and(|answer| answer["face_target"]["detected"] == true)
    }

    pub async fn tell(&self, route: &str) -> Result<()> {
        self.post(route, json!({})).await.map(drop)
    }

    /// With no sound device the daemon fails these two and hangs up, which a kept connection would
    /// pass on to the next request.
    pub async fn volume(&self) -> Option<u8> {
        let request = self.http.get(self.url("volume/current")).header(CONNECTION, "close");
        self.send(request).await.ok()?["volume"].as_u64()?.try_into().ok()
    }

    pub async fn set_volume(&self, percent: u8) -> Result<()> {
        let request = self.http.post(self.url("volume/set")).header(CONNECTION, "close");
        self.send(request.json(&json!({ "volume": percent.min(100) }))).await.map(drop)
    }

    async fn get(&self, route: &str) -> Result<Value> {
        self.send(self.http.get(self.url(route))).await
    }

    async fn post(&self, route: &str, body: Value) -> Result<Value> {
        self.send(self.http.post(self.url(route)).json(&body)).await
    }

    fn url(&self, route: &str) -> String {
        format!("http://{}/api/{route}", self.socket)
    }

    async fn send(&self, request: RequestBuilder) -> Result<Value> {
        let code = if self.socket.ip().is_loopback() { Code::RobotDaemonAbsent } else { Code::RobotUnreachable };
        let response = request.send().await.map_err(|error| code.about(&self.address).caused_by(&error))?;
        let status = response.status();
        let body: Value = web::json(response).await.unwrap_or_default();
        let refused = || {
            Problem::from(Code::RobotRefused)
                .detail(format!("{status} {}", body["detail"].as_str().unwrap_or_default()))
        };
        if status.is_success() { Ok(body) } else { Err(refused()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for (typed, address) in [
            (" Reachy-Mini.local ", "reachy-mini.local:8000"),
            ("http://192.168.1.5:8001/docs", "192.168.1.5:8001"),
            ("http://localhost:80", "localhost:80"),
            ("[::1]", "[::1]:8000"),
        ] {
            assert_eq!(robot_address(typed).unwrap(), address);
        }
        assert!(["", "my robot", "host:port"].iter().all(|typed| robot_address(typed).is_err()));
    }
}
