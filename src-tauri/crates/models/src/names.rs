//! Providers take names of at most 64 characters. Longer IDs travel under a
//! short name that depends on the ID alone, so it is the same in every run.

use std::collections::HashMap;

use sha2::{Digest, Sha256};

const LIMIT: usize = 64;

#[derive(Default)]
pub(crate) struct WireNames {
    ids: HashMap<String, String>,
}

impl WireNames {
    pub fn name(&mut self, id: &str) -> String {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        if id.len() <= LIMIT
            && id.chars().all(is_allowed)
            && id.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        {
            return id.to_owned();
        }
        let hash: String = Sha256::digest(id)[..4].iter().map(|byte| format!("{byte:02x}")).collect();
        // The end of an ID is the tool's own name, which tells the model most.
        let allowed: String = id.chars().filter(|&c| is_allowed(c)).collect();
        let name = format!("t{hash}_{}", &allowed[allowed.len().saturating_sub(LIMIT - hash.len() - 2)..]);
        self.ids.insert(name.clone(), id.to_owned());
        name
    }

    pub fn id(&self, name: &str) -> String {
        self.ids.get(name).map_or(name, String::as_str).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn long_ids_with_one_ending_get_different_names() {
        let ending = "x".repeat(70);
        let mut names = WireNames::default();
        assert_ne!(names.name(&format!("a{ending}")), names.name(&format!("b{ending}")));
        assert_eq!(names.name(&ending[..64]), ending[..64]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_id_has_a_portable_name_that_leads_back(id in "[a-zA-Z0-9_é. ]{0,120}") {
            let mut names = WireNames::default();
            let name = names.name(&id);
            prop_assert!(name.len() <= 64 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'));
            prop_assert!(name.starts_with(|c: char| !c.is_ascii_digit()));
            prop_assert_eq!(names.id(&name), id);
        }
    }
}
