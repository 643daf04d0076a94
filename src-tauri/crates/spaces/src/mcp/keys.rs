//! A server that refuses a request may quote it, keys and all. Its errors go on to the model and the history.

use programs::Program;
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Fault, Web};

/// Shorter values, such as "1" or "true", are ordinary words too.
const SHORTEST_KEY: usize = 8;

pub(crate) struct Keys(Vec<SecretString>);

impl Keys {
    pub fn of_web(web: &Web) -> Self {
        let headers = web.headers.values().filter_map(|value| value.to_str().ok()?.rsplit(' ').next());
        let query = web.url.query().into_iter().flat_map(|query| query.split(['&', '=']).skip(1).step_by(2));
        Self::among(headers.chain(query).chain(web.url.password()))
    }

    pub fn of_program(program: &Program) -> Self {
        Self::among(program.env.iter().map(|(_, value)| value.expose_secret()))
    }

    fn among<'a>(values: impl Iterator<Item = &'a str>) -> Self {
        Self(values.filter(|value| value.len() >= SHORTEST_KEY).map(SecretString::from).collect())
    }

    fn hide(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, key| text.replace(key.expose_secret(), "[key]"))
    }

    pub fn hide_in<T: Serialize + DeserializeOwned>(&self, message: T) -> T {
        let hidden = serde_json::to_string(&message).and_then(|json| serde_json::from_str(&self.hide(&json)));
        hidden.unwrap_or(message)
    }

    pub fn hide_in_fault(&self, mut fault: Fault) -> Fault {
        use Fault::*;
        if let Refused(cause) | Unreachable(cause) | NotHere(cause) | Unavailable(cause) | Lost(cause) | Broken(cause) =
            &mut fault
        {
            *cause = self.hide(cause);
        }
        fault
    }
}
