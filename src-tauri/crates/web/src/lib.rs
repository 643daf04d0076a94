//! Reads a server's answer up to a limit, so that one that never ends cannot fill the memory.

use std::io;

use reqwest::Response;
use serde::de::DeserializeOwned;

const LIMIT_MB: usize = 16;

pub async fn bytes(mut response: Response) -> io::Result<Vec<u8>> {
    let mut body = Vec::new();
    // An address may hold a token.
    while let Some(chunk) = response.chunk().await.map_err(|error| io::Error::other(error.without_url()))? {
        body.extend_from_slice(&chunk);
        if body.len() > LIMIT_MB << 20 {
            return Err(io::Error::other(format!("the answer is larger than {LIMIT_MB} MB")));
        }
    }
    Ok(body)
}

pub async fn text(response: Response) -> io::Result<String> {
    String::from_utf8(bytes(response).await?).map_err(io::Error::other)
}

pub async fn json<T: DeserializeOwned>(response: Response) -> io::Result<T> {
    Ok(serde_json::from_slice(&bytes(response).await?)?)
}
