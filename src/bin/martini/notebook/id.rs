//! The full name of a snippet.

use std::{collections::BTreeSet, fmt, sync::LazyLock};

/// Written `topic/name`, and sorted by topic first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SnippetId {
    pub topic: String,
    pub name: String,
    /// The two as Rust writes them, since a team's file may be called `2sat` or `match`.
    pub topic_module: String,
    pub module: String,
}

impl SnippetId {
    pub fn new(topic: &str, name: &str) -> Self {
        SnippetId {
            topic: topic.to_owned(),
            name: name.to_owned(),
            topic_module: identifier(topic),
            module: identifier(name),
        }
    }

    /// Whether people could mean it by `written`, which is `name` or `topic/name`.
    pub fn is_called(&self, written: &str) -> bool {
        match written.split_once('/') {
            Some((topic, name)) => self.topic == topic && self.name == name,
            None => self.name == written,
        }
    }

    pub fn file(&self) -> String {
        format!("src/{self}.rs")
    }

    pub fn paper_file(&self) -> String {
        format!("src/{}/paper/{}.rs", self.topic, self.name)
    }

    /// `topic::name`.
    pub fn module_path(&self) -> String {
        format!("{}::{}", self.topic_module, self.module)
    }
}

const KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

fn identifier(name: &str) -> String {
    static REFUSED: LazyLock<BTreeSet<&str>> = LazyLock::new(|| KEYWORDS.split(' ').collect());
    let is_refused = name.starts_with(char::is_numeric) || REFUSED.contains(name);
    if is_refused { format!("_{name}") } else { name.to_owned() }
}

impl fmt::Display for SnippetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.topic, self.name)
    }
}
