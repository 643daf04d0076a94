//! A free Space sleeps when idle, and a visit wakes it.

use std::time::{Duration, Instant};

use protocol::{Code, Result};

use crate::Surroundings;
use crate::mcp::{Connection, Fault};
use crate::route::Route;

const PATIENCE: Duration = Duration::from_secs(300);
/// A Space can answer 502 for a while after the Hub says that it runs.
const PATIENCE_ONCE_RUNNING: Duration = Duration::from_secs(30);
/// Slows down so that a long wait stays well inside the Hub's rate limit.
const FIRST_PAUSE: Duration = Duration::from_millis(400);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

/// Visits the Space and waits for it. The inner error is how it failed once awake.
pub(crate) async fn wake(surroundings: &Surroundings, slug: &str, route: &Route) -> Result<Result<Connection, Fault>> {
    let (began, mut pause) = (Instant::now(), FIRST_PAUSE);
    let mut running_since = None;
    while began.elapsed() < PATIENCE {
        let is_up = matches!(route, Route::Web(web, _) if web.visit().await);
        // The Hub being away for a moment is no reason to give up on the Space.
        if let Ok(space) = surroundings.hub.space(slug).await {
            space.check_usable()?;
            running_since = if space.needs_waking() { None } else { running_since.or(Some(Instant::now())) };
        }
        match (route.dial().await, running_since) {
            (Ok(connection), _) => return Ok(Ok(connection)),
            (Err(fault @ Fault::NotHere(_)), Some(since)) if is_up && since.elapsed() > LONGEST_PAUSE => {
                return Ok(Err(fault));
            }
            (Err(fault), Some(since)) if since.elapsed() > PATIENCE_ONCE_RUNNING => {
                return Ok(Err(fault));
            }
            _ => tokio::time::sleep(pause).await,
        }
        pause = (pause * 3 / 2).min(LONGEST_PAUSE);
    }
    Err(Code::SpaceWontWake.about(slug))
}
