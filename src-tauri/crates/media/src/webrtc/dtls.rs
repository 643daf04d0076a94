//! Gives str0m the DTLS of `rtc-dtls`. Its own refuses RSA certificates, which older GStreamers make.

use std::collections::VecDeque;
use std::error::Error;
use std::fmt;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rtc_dtls::config::{ClientAuthType, ConfigBuilder, HandshakeConfig};
use rtc_dtls::crypto::Certificate;
use rtc_dtls::crypto_provider::{SignatureScheme, default_provider};
use rtc_dtls::endpoint::{Endpoint, EndpointEvent};
use rtc_dtls::extension::extension_use_srtp::SrtpProtectionProfile;
use rtc_shared::TransportProtocol;
use str0m::crypto::dtls::{
    DtlsCert, DtlsImplError, DtlsInstance, DtlsOutput, DtlsProvider, DtlsVersion, KeyingMaterial, ProtocolVersion,
    SrtpProfile,
};
use str0m::crypto::{CryptoError, CryptoProvider, from_feature_flags};

/// The endpoint files its connections by address. It has one, and ICE does the addressing.
const PEER: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, 1));
const RETRANSMIT_AFTER: Duration = Duration::from_millis(250);
const NO_TIMER: Duration = Duration::from_secs(3600);

pub(super) fn crypto() -> CryptoProvider {
    CryptoProvider { dtls_provider: &Provider, ..from_feature_flags() }
}

#[derive(Debug)]
struct Provider;

impl DtlsProvider for Provider {
    fn generate_certificate(&self) -> Option<DtlsCert> {
        from_feature_flags().dtls_provider.generate_certificate()
    }

    fn new_dtls(
        &self,
        certificate: &DtlsCert,
        now: Instant,
        _: DtlsVersion,
        mtu: Option<usize>,
    ) -> Result<Box<dyn DtlsInstance>, CryptoError> {
        let config = |is_client| {
            configure(certificate, mtu, is_client).map(Arc::new).map_err(|error| CryptoError::Other(error.to_string()))
        };
        Ok(Box::new(Connection {
            endpoint: Endpoint::new(PEER, TransportProtocol::UDP, Some(config(false)?)).into(),
            as_client: config(true)?,
            is_client: false,
            is_connected: false,
            now,
            news: VecDeque::new(),
        }))
    }
}

fn configure(ours: &DtlsCert, mtu: Option<usize>, is_client: bool) -> Result<HandshakeConfig, Box<dyn Error>> {
    let provider = default_provider()?;
    let key = provider.crypto().import_signing_key(SignatureScheme::EcdsaP256Sha256, &ours.private_key)?;
    let builder = ConfigBuilder::default()
        .with_crypto_provider(provider)
        .with_certificates(vec![Certificate::from_signing_key(vec![ours.certificate.clone().into()], key)])
        .with_srtp_protection_profiles(vec![SrtpProtectionProfile::Srtp_Aes128_Cm_Hmac_Sha1_80])
        .with_client_auth(ClientAuthType::RequireAnyClientCert)
        // WebRTC certificates are self-signed. str0m checks the peer's against the fingerprint in the offer.
        .with_insecure_skip_verify(true)
        .with_flight_interval(RETRANSMIT_AFTER)
        .with_mtu(mtu.unwrap_or_default());
    Ok(builder.build(is_client, Some(PEER))?)
}

struct Connection {
    /// The lock only makes it `Sync`.
    endpoint: Mutex<Endpoint>,
    as_client: Arc<HandshakeConfig>,
    is_client: bool,
    is_connected: bool,
    now: Instant,
    news: VecDeque<News>,
}

enum News {
    Certificate(Vec<u8>),
    Data(Vec<u8>),
    Plain(DtlsOutput<'static>),
}

impl Connection {
    fn finish_handshake(&mut self) -> Result<(), Box<dyn Error>> {
        let state = self.endpoint.get_mut().get_connection_state(PEER).ok_or("the connection is gone")?;
        let certificate = state.peer_certificates.first().ok_or("the peer sent no certificate")?;
        let profile = SrtpProfile::AES128_CM_SHA1_80;
        let keys = state.export_keying_material("EXTRACTOR-dtls_srtp", &[], profile.keying_material_len())?;
        // The certificate comes first, so that a wrong one is refused before any key is used.
        self.news.extend([
            News::Certificate(certificate.clone()),
            News::Plain(DtlsOutput::KeyingMaterial(KeyingMaterial::new(keys.as_ref()), profile)),
            News::Plain(DtlsOutput::Connected),
        ]);
        self.is_connected = true;
        Ok(())
    }
}

impl DtlsInstance for Connection {
    fn set_active(&mut self, active: bool) {
        self.is_client = active;
        if active && let Err(error) = self.endpoint.get_mut().connect(self.now, PEER, self.as_client.clone(), None) {
            failed(error);
        }
    }

    fn handle_packet(&mut self, packet: &[u8]) -> Result<(), DtlsImplError> {
        let events = match self.endpoint.get_mut().read(self.now, PEER, None, packet.into()) {
            // One bad record does not end a connection.
            Err(_) if self.is_connected => return Ok(()),
            events => events.map_err(failed)?,
        };
        for event in events {
            match event {
                EndpointEvent::HandshakeComplete => self.finish_handshake().map_err(failed)?,
                EndpointEvent::ApplicationData(data) => self.news.push_back(News::Data(data.into())),
                EndpointEvent::PeerClosed => self.news.push_back(News::Plain(DtlsOutput::CloseNotify)),
                _ => {}
            }
        }
        Ok(())
    }

    fn poll_output<'a>(&mut self, buffer: &'a mut [u8]) -> DtlsOutput<'a> {
        match self.news.pop_front() {
            Some(News::Certificate(bytes)) => lend(&bytes, buffer, DtlsOutput::PeerCert),
            Some(News::Data(bytes)) => lend(&bytes, buffer, DtlsOutput::ApplicationData),
            Some(News::Plain(output)) => output,
            None => match self.endpoint.get_mut().poll_transmit() {
                Some(datagram) => lend(&datagram.message, buffer, DtlsOutput::Packet),
                None => DtlsOutput::Timeout(self.endpoint.get_mut().poll_timeout(&PEER).unwrap_or(self.now + NO_TIMER)),
            },
        }
    }

    fn handle_timeout(&mut self, now: Instant) -> Result<(), DtlsImplError> {
        self.now = now;
        match self.endpoint.get_mut().poll_timeout(&PEER) {
            Some(_) => self.endpoint.get_mut().handle_timeout(PEER, now).map_err(failed),
            None => Ok(()),
        }
    }

    fn send_application_data(&mut self, data: &[u8]) -> Result<usize, DtlsImplError> {
        if !self.is_connected {
            return Ok(0);
        }
        self.endpoint.get_mut().write(self.now, PEER, data).map(|()| data.len()).map_err(failed)
    }

    fn is_active(&self) -> bool {
        self.is_client
    }

    fn protocol_version(&self) -> Option<ProtocolVersion> {
        self.is_connected.then_some(ProtocolVersion::DTLS1_2)
    }

    fn close(&mut self) -> Result<(), DtlsImplError> {
        self.endpoint.get_mut().close(self.now).map_err(failed)
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Connection").finish_non_exhaustive()
    }
}

fn lend<'a>(bytes: &[u8], buffer: &'a mut [u8], output: fn(&'a [u8]) -> DtlsOutput<'a>) -> DtlsOutput<'a> {
    let Some(room) = buffer.get_mut(..bytes.len()) else { return DtlsOutput::BufferTooSmall { needed: bytes.len() } };
    room.copy_from_slice(bytes);
    output(room)
}

/// str0m's error has no room for a cause, so that goes to the log.
fn failed(cause: impl fmt::Display) -> DtlsImplError {
    tracing::warn!("DTLS with the robot failed: {cause}");
    DtlsImplError::ConnectionClosed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Learnt {
        certificate: Vec<u8>,
        keys: Vec<u8>,
    }

    fn pass(from: &mut dyn DtlsInstance, learnt: &mut Learnt, mut to: Option<&mut dyn DtlsInstance>) {
        loop {
            match from.poll_output(&mut [0; 2000]) {
                DtlsOutput::Packet(packet) => to.iter_mut().for_each(|to| to.handle_packet(packet).unwrap()),
                DtlsOutput::PeerCert(certificate) => learnt.certificate = certificate.into(),
                DtlsOutput::KeyingMaterial(keys, _) => learnt.keys = keys.to_vec(),
                DtlsOutput::Timeout(_) => return,
                _ => {}
            }
        }
    }

    #[test]
    fn in_either_role_it_agrees_on_keys_with_another_implementation_despite_a_lost_flight() {
        for is_client in [true, false] {
            let start = Instant::now();
            let open = |provider: &dyn DtlsProvider, is_client| {
                let certificate = provider.generate_certificate().unwrap();
                let mut connection = provider.new_dtls(&certificate, start, DtlsVersion::Dtls12, None).unwrap();
                connection.set_active(is_client);
                (connection, certificate.certificate, Learnt::default())
            };
            let (mut ours, our_certificate, mut we) = open(&Provider, is_client);
            let (mut theirs, their_certificate, mut they) = open(from_feature_flags().dtls_provider, !is_client);
            for round in 0..40 {
                let now = start + Duration::from_millis(100) * round;
                ours.handle_timeout(now).unwrap();
                theirs.handle_timeout(now).unwrap();
                pass(&mut *theirs, &mut they, Some(&mut *ours));
                pass(&mut *ours, &mut we, if round == 1 { None } else { Some(&mut *theirs) });
            }
            assert_eq!((we.certificate, they.certificate), (their_certificate, our_certificate));
            assert_eq!((we.keys.len(), we.keys), (60, they.keys));
        }
    }
}
