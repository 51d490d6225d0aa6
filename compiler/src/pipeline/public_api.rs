//! The symbols that code outside a whole program uses.

use glob::Pattern;

#[derive(Clone, Debug, Default)]
pub(crate) struct PublicApi {
    names: rustc_hash::FxHashSet<String>,
    patterns: Vec<Pattern>,
}

impl PublicApi {
    pub fn add(&mut self, name: &str) {
        self.patterns.extend(Pattern::new(name).ok().filter(|_| name.contains(['*', '?', '['])));
        self.names.insert(name.to_owned());
    }

    pub fn contains(&self, name: &str) -> bool {
        self.names.contains(name) || self.patterns.iter().any(|pattern| pattern.matches(name))
    }
}
