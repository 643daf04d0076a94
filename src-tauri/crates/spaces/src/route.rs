//! From what is recorded about a source to a way of reaching it, with its secrets filled in.

use programs::{Log, Program};
use protocol::{Code, Result};
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderName, HeaderValue};
use secrecy::{ExposeSecret, SecretString};

use crate::listing::{ServerSetup, SpaceSetup};
use crate::mcp::{Connection, Fault, Web};
use crate::oauth::{Auth, Tokens};
use crate::servers::{Launch, Secrets, Slot};
use crate::{Hub, Kind, Listing, Surroundings};

pub(crate) enum Route {
    Web(Web, Option<Box<Auth>>),
    Program(Program),
}

impl Route {
    /// A secret that is not in `known` comes from the vault or the environment.
    pub async fn to(listing: &Listing, known: &Secrets, surroundings: &Surroundings, log: &Log) -> Result<Self> {
        let setup = match &listing.kind {
            Kind::Space(setup) => return Ok(Self::Web(space(&listing.name, setup, surroundings).await?, None)),
            Kind::Server(setup) => setup,
        };
        let mut secrets = known.clone();
        for slot in setup.secrets.iter().filter(|slot| !known.contains_key(slot)) {
            let variable = slot.variable(&listing.alias);
            let kept = surroundings.vault.read(&setup.account(&listing.alias, slot.name())).await;
            let value = kept.or_else(|| std::env::var(&variable).ok().map(SecretString::from));
            secrets.insert(slot.clone(), value.ok_or_else(|| Code::SecretMissing.about_both(&listing.name, variable))?);
        }
        match setup.launch.clone() {
            Launch::Web { url, legacy } => web_server(listing, setup, &url, legacy, &secrets, surroundings),
            Launch::Program { command, args, cwd } => {
                let env = secrets.into_iter().map(|(slot, value)| (slot.name().to_owned(), value)).collect();
                Ok(Self::Program(Program { command, args, cwd, env, log: log.clone() }))
            }
        }
    }

    pub async fn dial(&self) -> Result<Connection, Fault> {
        let (web, auth) = match self {
            Self::Program(program) => return Connection::to_program(program).await,
            Self::Web(web, None) => return web.dial().await,
            Self::Web(web, Some(auth)) => (web, auth),
        };
        let dial_with = async |token: Option<String>| {
            let mut web = web.clone();
            web.headers.extend(token.and_then(|token| bearer(&token).ok()).map(|value| (AUTHORIZATION, value)));
            web.dial().await
        };
        match dial_with(auth.token(false).await?).await {
            Err(refusal @ Fault::Unauthorised { .. }) => match auth.token(true).await? {
                None => Err(refusal),
                renewed => dial_with(renewed).await,
            },
            dialled => dialled,
        }
    }
}

impl SpaceSetup {
    /// The manifest may name any address, and the token is for the Hub's machines alone.
    pub fn wants_token(&self, hub: &Hub, url: &url::Url) -> bool {
        (self.private || self.share_token) && hub.hosts(url)
    }
}

async fn space(slug: &str, setup: &SpaceSetup, surroundings: &Surroundings) -> Result<Web> {
    let url = protocol::web_address(&setup.mcp_url)?;
    let token = if setup.wants_token(&surroundings.hub, &url) { surroundings.vault.hub_token().await } else { None };
    let mut headers = HeaderMap::new();
    match token {
        Some(token) => {
            let value = bearer(token.expose_secret())?;
            headers.extend([(HeaderName::from_static("x-hf-authorization"), value.clone()), (AUTHORIZATION, value)]);
        }
        None if setup.private => return Err(Code::SpacePrivate.about(slug)),
        None => {}
    }
    Ok(Web { http: surroundings.http.clone(), legacy: url.path().ends_with("/sse"), url, headers })
}

fn web_server(
    listing: &Listing,
    setup: &ServerSetup,
    url: &str,
    legacy: bool,
    secrets: &Secrets,
    surroundings: &Surroundings,
) -> Result<Route> {
    let mut headers = HeaderMap::new();
    for (slot, value) in secrets {
        if let Slot::Header(name) = slot {
            headers
                .insert(HeaderName::try_from(name).map_err(|_| Code::KeyInvalid)?, sensitive(value.expose_secret())?);
        }
    }
    let client = secrets
        .get(&Slot::Oauth)
        .map(|json| serde_json::from_str(json.expose_secret()))
        .transpose()
        .map_err(|_| Code::KeyInvalid)?;
    let tokens = Tokens { vault: surroundings.vault.clone(), account: setup.token_account(&listing.alias) };
    let auth = Auth {
        http: surroundings.http.clone(),
        url: protocol::web_address(url)?,
        client: client.unwrap_or_default(),
        tokens,
    };
    // Someone who gives a key of their own does not want to sign in.
    let auth = (!headers.contains_key(AUTHORIZATION)).then(|| Box::new(auth));
    let url = protocol::web_address(secrets.get(&Slot::Url).map_or(url, ExposeSecret::expose_secret))
        .map_err(|_| Code::KeyInvalid)?;
    Ok(Route::Web(Web { http: surroundings.http.clone(), url, headers, legacy }, auth))
}

fn bearer(token: &str) -> Result<HeaderValue> {
    sensitive(&format!("Bearer {token}"))
}

fn sensitive(text: &str) -> Result<HeaderValue> {
    let mut value = HeaderValue::try_from(text).map_err(|_| Code::KeyInvalid)?;
    value.set_sensitive(true);
    Ok(value)
}
