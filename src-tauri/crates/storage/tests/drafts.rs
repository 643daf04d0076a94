//! A program that is killed while saving leaves its draft behind.

use std::fs::File;
use std::time::{Duration, SystemTime};

#[test]
fn saving_sweeps_old_drafts_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let aged = |name, minutes: u64| {
        let path = folder.path().join(name);
        File::create(&path).unwrap().set_modified(SystemTime::now() - Duration::from_secs(minutes * 60)).unwrap();
        path
    };
    let abandoned = aged(".tmp-reachy-panel-killed", 11);
    let kept = [aged(".tmp-reachy-panel-being-written", 9), aged(".tmp-someone-else", 11), aged("notes.txt", 11)];

    storage::write_text(&folder.path().join("tools.txt"), "dance").unwrap();

    assert!(!abandoned.exists());
    assert!(kept.iter().all(|path| path.exists()));
    assert_eq!(folder.path().read_dir().unwrap().count(), kept.len() + 1);
}
