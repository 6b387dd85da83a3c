//! The text that says what an index was built from.

use super::BuildOptions;
use crate::lexicon::Lexicon;
use crate::source::Frequencies;

/// `name: value` lines, a blank line, then the licence notices.
pub fn text(lexicon: &Lexicon, options: &BuildOptions, frequencies: Option<&Frequencies>) -> String {
    let mut lines = vec![
        format!("source: {}", lexicon.name),
        format!("language: {}", if lexicon.is_english() { "en" } else { &lexicon.language }),
        format!("synsets: {}", lexicon.synsets.len()),
        format!("relations: {}", lexicon.synsets.iter().map(|synset| synset.pointers.len()).sum::<usize>()),
        format!("compiler: wsd-index {}", env!("CARGO_PKG_VERSION")),
        format!("format: {}", wsd_query::raw::format::FORMAT_VERSION),
        format!("models: {}", if options.has_models(lexicon) { wsd_data::MODELS_HASH } else { "none" }),
        format!("walks: {}", if options.small { "none" } else { "yes" }),
        format!(
            "information content: {}",
            frequencies.map_or("the source's counts, smoothed", |given| &given.name)
        ),
    ];
    let names = options.examples.iter().filter_map(|path| path.file_name());
    lines.extend(names.map(|name| format!("examples: {}", name.display())));
    lines.extend(lexicon.notes.iter().map(|note| format!("note: {note}")));
    lines.extend(lexicon.files.iter().map(|(name, digest)| format!("sha256 {name}: {digest}")));
    lines.extend(frequencies.map(|given| format!("sha256 {}, unpacked: {}", given.name, given.digest)));
    lines.extend([String::new(), lexicon.licence.clone()]);
    // The tagger has read a translation's original glosses.
    if options.has_models(lexicon.original.as_deref().unwrap_or(lexicon)) {
        lines.push(wsd_data::NOTICE.to_owned());
    }
    lines.join("\n")
}
