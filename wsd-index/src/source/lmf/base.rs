//! Whether an extension was written for the wordnet that it is added to.
//!
//! One that names only sense keys and words suits any version, so a mismatch is reported and not refused.

use super::part::Part;
use crate::lexicon::{Lexicon, names_english};
use crate::source::files::quoted;

/// What the Open Multilingual Wordnet calls Princeton's releases, whose own files have no ids.
const PRINCETON_IDS: [(&str, &str); 4] = [
    ("omw-en", "WordNet 3.0"),
    ("omw-en30", "WordNet 3.0"),
    ("pwn30", "WordNet 3.0"),
    ("omw-en31", "WordNet 3.1"),
];

/// How the base that `part` states differs from `lexicon`, if it does.
pub fn mismatch(lexicon: &Lexicon, part: &Part) -> Option<String> {
    let id = part.extends.as_ref()?;
    let version = &part.extends_version;
    let name = &lexicon.name;
    let is_edition = |(own_id, own_version): &(String, String)| {
        own_id == id && (version.is_empty() || own_version == version)
    };
    let is_princeton = |&(own_id, release): &(&str, &str)| own_id == id && name.starts_with(release);
    if !lexicon.editions.iter().any(is_edition) && !PRINCETON_IDS.iter().any(is_princeton) {
        let base = quoted(format!("{id} {version}").trim_end());
        return Some(format!("{} was written for {base}, but is added to {name}", quoted(&part.id)));
    }
    (lexicon.is_english() && !names_english(&part.language)).then(|| {
        format!("{} has the language {}, but is read as English", quoted(&part.id), quoted(&part.language))
    })
}
