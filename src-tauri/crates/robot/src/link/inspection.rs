use protocol::Result;

use super::Daemon;
use crate::Identity;

/// Who is at `address`, and which app holds it. It only reads, so it neither moves the robot nor claims it.
pub async fn inspect(address: &str) -> Result<(Identity, Option<String>)> {
    let daemon = Daemon::at(address).await?;
    let (identity, running) = daemon.identify().await?;
    running?;
    Ok((identity, daemon.holder().await?))
}
