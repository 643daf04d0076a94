use std::fs::{File, TryLockError};
use std::net::SocketAddr;

use protocol::{Code, Result};

/// Keeps a second copy of this program off the same robot. The system releases it when we end, however we end.
pub(crate) struct Claim {
    _file: File,
}

impl Claim {
    pub fn take(robot: SocketAddr) -> Result<Self> {
        // Not in the data folder, since two copies may have different ones.
        let path =
            std::env::temp_dir().join(format!("reachy-panel-robot-{}.lock", robot.to_string().replace(':', "-")));
        let opened = File::open(&path).or_else(|_| File::options().append(true).create(true).open(&path));
        let file = opened.map_err(|error| storage::unwritable(&path, &error))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(Code::RobotInUse.into()),
            Err(TryLockError::Error(error)) => Err(storage::unwritable(&path, &error)),
        }
    }
}
