//! Where the conversation app keeps its files on this computer.

use std::fs;
use std::path::PathBuf;

use directories::BaseDirs;

use super::Parcel;

const PACKAGE: &str = "reachy_mini_conversation_app";
/// Reachy Mini Control's folder on macOS, Windows and Linux.
const CONTROL: [&str; 3] = ["com.pollen-robotics.reachy-mini", "Reachy Mini Control", "reachy-mini-control"];

/// Those that hold something to import.
pub fn installations() -> Vec<(PathBuf, Parcel)> {
    let Some(base) = BaseDirs::new() else { return Vec::new() };
    let mut places: Vec<_> = std::env::var_os("REACHY_MINI_INSTANCE_PATH").map(PathBuf::from).into_iter().collect();
    for environment in CONTROL.map(|folder| base.data_local_dir().join(folder).join("apps_venv")) {
        let pythons = fs::read_dir(environment.join("lib")).into_iter().flatten().flatten().map(|python| python.path());
        places
            .extend(pythons.chain([environment.join("Lib")]).map(|python| python.join("site-packages").join(PACKAGE)));
    }
    places.extend([base.config_dir().join("reachy_mini/conversation_app"), base.data_dir().join(PACKAGE)]);
    places.into_iter().filter_map(|place| Some((place.clone(), Parcel::read(&place).ok()?))).collect()
}
