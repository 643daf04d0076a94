//! The interface's types are generated from Rust and committed.
//! `UPDATE_TYPES=1 cargo test --workspace --test typescript` rewrites them.

use std::collections::BTreeMap;
use std::path::Path;

use panel::api::{Request, Response};
use panel::view::Notice;
use ts_rs::{Config, TS, TypeVisitor};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_committed_types_match_the_api() {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Request>();
    all.visit::<Response>();
    all.visit::<Notice>();
    let body = all.by_name.into_values().collect::<Vec<_>>().join("\n");
    let lines: Vec<_> = body.lines().map(str::trim_end).collect();
    let generated = format!("// Generated from Rust by the panel crate's `typescript` test.\n\n{}\n", lines.join("\n"));

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../ui/src/api/types.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(&path).unwrap();
    assert!(committed == generated, "ui/src/api/types.ts is stale: run this test with UPDATE_TYPES=1");
}
