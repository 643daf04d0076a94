//! Finding robots: on this computer, under the usual name, and by mDNS.
//!
//! The daemon announces no address record, so mDNS browsers never resolve it.
//! We send the one question ourselves and read the address from its TXT record.

use std::collections::HashSet;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use futures::future::join_all;
use simple_dns::rdata::RData;
use simple_dns::{CLASS, Name, Packet, Question, TYPE};
use tokio::net::UdpSocket;

use super::Daemon;
use crate::FoundRobot;

const SERVICE: &str = "_reachy-mini._tcp.local";
const MDNS: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);
const USUAL: [&str; 2] = ["localhost:8000", "reachy-mini.local:8000"];
/// The question is asked twice, since Wi-Fi drops multicast.
const LISTEN: Duration = Duration::from_millis(700);

/// Takes two to eight seconds, and fails with advice if there is none.
pub async fn discover() -> protocol::Result<Vec<FoundRobot>> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let own: Vec<_> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    let announced = async {
        let asking = own.iter().filter_map(|ip| if let IpAddr::V4(ip) = ip { Some(ask(*ip)) } else { None });
        let answers = join_all(asking).await.into_iter().flatten().flatten();
        // A Lite announces this computer's network address and listens only on loopback.
        let address = |socket: SocketAddr| {
            if own.contains(&socket.ip()) { format!("localhost:{}", socket.port()) } else { socket.to_string() }
        };
        let robots: HashSet<_> = answers.map(|(socket, name)| (address(socket), name)).collect();
        join_all(robots.into_iter().map(|(address, name)| probe(address, Some(name)))).await
    };
    let (usual, announced) = tokio::join!(join_all(USUAL.map(|address| probe(address.to_owned(), None))), announced);
    // The name comes first and so wins: it outlasts a change of address.
    let mut seen = HashSet::new();
    let found: Vec<_> = usual
        .into_iter()
        .chain(announced)
        .flatten()
        .filter(|(socket, _)| seen.insert(*socket))
        .map(|(_, robot)| robot)
        .collect();
    if found.is_empty() { Err(protocol::Code::RobotNoneFound.into()) } else { Ok(found) }
}

/// A robot that announced itself is listed even if it does not answer.
async fn probe(address: String, announced_as: Option<String>) -> Option<(SocketAddr, FoundRobot)> {
    let daemon = Daemon::at(&address).await.ok()?;
    let identified = daemon.identify().await.map(|(identity, _)| identity);
    let name = identified.as_ref().ok().map(|identity| identity.name.clone()).or(announced_as)?;
    Some((
        daemon.socket,
        FoundRobot { address, name, problem: identified.as_ref().err().cloned(), identity: identified.ok() },
    ))
}

/// Asked from an ordinary port, responders answer straight back to it.
async fn ask(interface: Ipv4Addr) -> io::Result<Vec<(SocketAddr, String)>> {
    let socket = UdpSocket::bind((interface, 0)).await?;
    socket2::SockRef::from(&socket).set_multicast_if_v4(&interface)?;
    let (mut found, mut buffer) = (Vec::new(), vec![0; 9000]);
    for id in 1..=2 {
        let mut question = Packet::new_query(id);
        question.questions.push(Question::new(Name::new_unchecked(SERVICE), TYPE::PTR.into(), CLASS::IN.into(), false));
        socket.send_to(&question.build_bytes_vec().map_err(io::Error::other)?, MDNS).await?;
        let deadline = tokio::time::Instant::now() + LISTEN;
        while let Ok(Ok((length, sender))) = tokio::time::timeout_at(deadline, socket.recv_from(&mut buffer)).await {
            found.extend(read_answer(&buffer[..length], sender.ip()));
        }
    }
    Ok(found)
}

fn read_answer(bytes: &[u8], sender: IpAddr) -> Option<(SocketAddr, String)> {
    let packet = Packet::parse(bytes).ok()?;
    let ours = || {
        packet
            .answers
            .iter()
            .chain(&packet.additional_records)
            .filter(|record| record.name.to_string().ends_with(SERVICE))
    };
    let port =
        ours().find_map(|record| if let RData::SRV(service) = &record.rdata { Some(service.port) } else { None })?;
    let mut text =
        ours().find_map(|record| if let RData::TXT(text) = &record.rdata { Some(text.attributes()) } else { None })?;
    let stated = text.remove("address").flatten().and_then(|address| address.parse::<IpAddr>().ok());
    let ip = stated.filter(|ip| !ip.is_loopback()).unwrap_or(sender);
    Some((SocketAddr::new(ip, port), text.remove("robot_name").flatten().unwrap_or_default()))
}
