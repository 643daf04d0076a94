//! Sorts transport errors by what can safely be done next.

use std::error::Error;

use rmcp::ServiceError;
use rmcp::service::ClientInitializeError;
use rmcp::transport::auth::AuthError;
use rmcp::transport::streamable_http_client::StreamableHttpError;

/// Each `String` is the technical cause.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    /// No connection was made, so nothing was sent, and trying again is quick.
    Refused(String),
    /// It kept us waiting.
    Unreachable(String),
    /// Something answered, but this is not its MCP address or transport.
    NotHere(String),
    Unauthorised {
        challenge: Option<String>,
    },
    Busy,
    /// A 5xx answer, from the server or a gateway before it.
    Unavailable(String),
    /// The connection ended with a request outstanding.
    Lost(String),
    TooLarge,
    Broken(String),
    /// A local server's command was not found.
    NotInstalled(String),
    /// A local server did not get through the handshake.
    Exited(String),
    SignInFailed(String),
}

impl Fault {
    pub fn silent_for(time: std::time::Duration) -> Self {
        Self::Unreachable(format!("no answer in {} seconds", time.as_secs()))
    }

    pub fn of_status(status: u16, challenge: Option<String>) -> Self {
        let detail = format!("HTTP {status}");
        match status {
            401 | 403 => Self::Unauthorised { challenge },
            413 => Self::Broken(detail),
            429 => Self::Busy,
            500 | 502.. => Self::Unavailable(detail),
            _ => Self::NotHere(detail),
        }
    }

    fn of_transport(error: &(dyn Error + 'static)) -> Self {
        if let Some(fault) = error.downcast_ref::<Self>() {
            return fault.clone();
        }
        match error.downcast_ref::<StreamableHttpError<reqwest::Error>>() {
            Some(StreamableHttpError::Client(error)) => error.into(),
            Some(StreamableHttpError::HttpStatus(error)) => Self::of_status(error.status, None),
            Some(StreamableHttpError::AuthRequired(error)) => {
                Self::Unauthorised { challenge: Some(error.www_authenticate_header.clone()) }
            }
            Some(StreamableHttpError::InsufficientScope(error)) => {
                Self::Unauthorised { challenge: Some(error.www_authenticate_header.clone()) }
            }
            Some(StreamableHttpError::SessionExpired) => Self::of_status(404, None),
            Some(StreamableHttpError::ResponseBodyTooLarge { .. }) => Self::TooLarge,
            Some(StreamableHttpError::Io(error)) if error.kind() == std::io::ErrorKind::TimedOut => {
                Self::Unreachable(error.to_string())
            }
            // `rmcp` reports a 4xx only in words, as "HTTP 404 Not Found: …".
            Some(StreamableHttpError::UnexpectedServerResponse(text)) => {
                let status = text.strip_prefix("HTTP ").and_then(|rest| rest.get(..3)?.parse().ok());
                status.map_or_else(|| Self::Broken(text.to_string()), |status| Self::of_status(status, None))
            }
            Some(error @ (StreamableHttpError::UnexpectedContentType(_) | StreamableHttpError::Deserialize(_))) => {
                Self::Broken(error.to_string())
            }
            _ => Self::Lost(error.to_string()),
        }
    }
}

impl From<&reqwest::Error> for Fault {
    fn from(error: &reqwest::Error) -> Self {
        // The root cause, which unlike the error itself never quotes an address with a key in it.
        let cause = std::iter::successors(error.source(), |cause| (*cause).source()).last();
        let detail = cause.map_or_else(|| "the request failed".to_owned(), ToString::to_string);
        match error.status() {
            Some(status) => Self::of_status(status.as_u16(), None),
            None if error.is_timeout() => Self::Unreachable(detail),
            None if error.is_connect() => Self::Refused(detail),
            None => Self::Lost(detail),
        }
    }
}

impl From<AuthError> for Fault {
    fn from(error: AuthError) -> Self {
        Self::SignInFailed(error.to_string())
    }
}

impl From<ServiceError> for Fault {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::TransportSend(error) => Self::of_transport(error.error.as_ref()),
            ServiceError::TransportClosed | ServiceError::Cancelled { .. } => Self::Lost(error.to_string()),
            ServiceError::ResponseTooLarge { .. } => Self::TooLarge,
            error => Self::Broken(error.to_string()),
        }
    }
}

impl From<ClientInitializeError> for Fault {
    fn from(error: ClientInitializeError) -> Self {
        let fault = match error {
            ClientInitializeError::TransportError { error, .. } => Self::of_transport(error.error.as_ref()),
            ClientInitializeError::ConnectionClosed(detail) => Self::Lost(detail),
            error => Self::Broken(error.to_string()),
        };
        match fault {
            // Whatever answers a handshake with a web page or nonsense is not an MCP endpoint.
            Self::Broken(detail) => Self::NotHere(detail),
            fault => fault,
        }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl Error for Fault {}
