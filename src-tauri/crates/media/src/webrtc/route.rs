//! Which of our addresses talks to which of the robot's. No STUN or TURN server takes part.

use std::io;
use std::net::{IpAddr, SocketAddr};

use socket2::SockRef;
use str0m::net::Protocol;
use str0m::{Candidate, CandidateKind};
use tokio::net::UdpSocket;

/// A keyframe arrives as one burst, larger than some systems' default.
const RECEIVE_BUFFER: usize = 1 << 20;

/// The two ends of the signalling connection.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub local: IpAddr,
    pub robot: IpAddr,
}

impl Route {
    /// Our address for one of the robot's candidates, if it is worth trying.
    pub fn local_for(self, remote: &Candidate) -> Option<IpAddr> {
        let address = remote.addr().ip();
        if remote.kind() != CandidateKind::Host || remote.proto() != Protocol::Udp {
            None
        } else if self.robot.is_loopback() {
            // The daemon never offers loopback, but its addresses are ours too. Binding one proves that.
            Some(address)
        } else {
            (address == self.robot).then_some(self.local)
        }
    }
}

pub(super) async fn bind(local: IpAddr) -> io::Result<(UdpSocket, Candidate)> {
    let socket = UdpSocket::bind(SocketAddr::new(local, 0)).await?;
    // A refusal only makes a lost packet likelier.
    let _ = SockRef::from(&socket).set_recv_buffer_size(RECEIVE_BUFFER);
    let candidate = Candidate::host(socket.local_addr()?, Protocol::Udp).map_err(io::Error::other)?;
    Ok((socket, candidate))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(local: &str, robot: &str, candidate: &str) -> Option<String> {
        let route = Route { local: local.parse().unwrap(), robot: robot.parse().unwrap() };
        let candidate = Candidate::from_sdp_string(&format!("candidate:1 1 {candidate}")).unwrap();
        route.local_for(&candidate).map(|address| address.to_string())
    }

    #[test]
    fn only_the_address_that_was_dialled_is_tried() {
        let from_lan = |candidate| chosen("192.0.2.1", "192.0.2.2", candidate);
        assert_eq!(from_lan("UDP 2015363327 192.0.2.2 5000 typ host").as_deref(), Some("192.0.2.1"));
        assert_eq!(from_lan("UDP 2015363327 198.51.100.2 5000 typ host"), None);
        assert_eq!(from_lan("TCP 1015021823 192.0.2.2 9 typ host tcptype active"), None);
        assert_eq!(from_lan("UDP 1679819007 192.0.2.2 5000 typ srflx raddr 198.51.100.2 rport 5000"), None);
    }

    #[test]
    fn a_daemon_on_this_computer_is_met_at_its_own_address() {
        let local = chosen("127.0.0.1", "127.0.0.1", "UDP 2015363327 192.0.2.2 5000 typ host");
        assert_eq!(local.as_deref(), Some("192.0.2.2"));
    }
}
