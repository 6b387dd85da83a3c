//! NLTK's morphology. The engine's own also respells phrases and ranks lemmas by use, which would reorder results.

use wsd_query::{Engine, Pos, Sense};

use super::tag::Tag;

/// Endings, and what takes their place, in the order in which NLTK tries them.
#[rustfmt::skip]
fn endings(pos: Pos) -> &'static [(&'static str, &'static str)] {
    match pos {
        Pos::Noun => &[
            ("s", ""), ("ses", "s"), ("ves", "f"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"),
            ("men", "man"), ("ies", "y"),
        ],
        Pos::Verb => &[
            ("s", ""), ("ies", "y"), ("es", "e"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
        ],
        Pos::Adjective => &[("er", ""), ("est", ""), ("er", "e"), ("est", "e")],
        Pos::Adverb => &[],
    }
}

/// The lemmas among the form itself and its listed bases, or without any of those, its regular ones.
pub fn lemmas<'e>(engine: &'e Engine, form: &str, pos: Pos, check_exceptions: bool) -> Vec<&'e str> {
    let mut found = Vec::new();
    let mut keep = |spelling: &str| {
        let lemma = engine.senses_of_lemma(spelling, pos).next().map(Sense::lemma);
        found.extend(lemma.filter(|lemma| !found.contains(lemma)));
    };
    keep(form);
    let listed = Vec::from_iter(engine.irregular_bases(form, pos).filter(|_| check_exceptions));
    // A later line that gives the form as its own base overrules the earlier: *offer* is no form of *off*.
    let overruled = listed.iter().position(|&base| base == form).unwrap_or(0);
    listed[overruled..].iter().for_each(|base| keep(base));
    if listed.is_empty() {
        for &(ending, replacement) in endings(pos) {
            form.strip_suffix(ending).inspect(|stem| keep(&[stem, replacement].concat()));
        }
    }
    found
}

/// The senses of each of a form's lemmas.
pub fn senses<'e>(engine: &'e Engine, form: &str, tags: &[Tag], check_exceptions: bool) -> Vec<Sense<'e>> {
    let mut found = Vec::new();
    for tag in tags {
        for lemma in lemmas(engine, form, tag.pos, check_exceptions) {
            found.extend(engine.senses_of_lemma(lemma, tag.pos).filter(|sense| tag.admits(sense.synset())));
        }
    }
    found
}
