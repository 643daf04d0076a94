use url::{Host, Url};

use crate::{Code, Result};

/// Reads an http(s) address as people type it. Without a scheme, this computer
/// and anything with a port get `http`, and all else `https`.
pub fn web_address(typed: &str) -> Result<Url> {
    let typed = typed.trim();
    let parsed = if typed.contains("://") {
        Url::parse(typed)
    } else {
        Url::parse(&format!("http://{typed}")).and_then(|plain| {
            match is_this_computer(&plain) || plain.port().is_some() {
                true => Ok(plain),
                false => Url::parse(&format!("https://{typed}")),
            }
        })
    };
    parsed.ok().filter(|url| matches!(url.scheme(), "http" | "https")).ok_or_else(|| Code::BadUrl.about(typed))
}

pub fn is_this_computer(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_scheme_is_supplied_and_a_foreign_one_refused() {
        let read = |typed| web_address(typed).map(String::from).map_err(|problem| problem.code);
        assert_eq!(read(" localhost/v1 "), Ok("http://localhost/v1".into()));
        assert_eq!(read("study.local:8080"), Ok("http://study.local:8080/".into()));
        assert_eq!(read("example.org/v1"), Ok("https://example.org/v1".into()));
        assert_eq!(read("file:///etc/passwd"), Err(Code::BadUrl));
        assert_eq!(read(""), Err(Code::BadUrl));
    }
}
