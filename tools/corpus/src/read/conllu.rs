//! CoNLL-U, as <https://universaldependencies.org/format.html> defines it.

use std::io::BufRead;

use wsd_query::Class;

use super::source::{Source, check_text};
use crate::error::until_error;
use crate::sentence::{Document, Fields, Span};
use crate::{Error, Sentence};

const COLUMNS: usize = 10;

/// Reads CoNLL-U. `# newdoc` starts a document.
///
/// Tokens are the syntactic words. Comments, ranges such as `1-2` and empty nodes are kept in
/// [`Sentence::conllu`] only, so comments at the very end make a sentence without tokens.
pub fn read_conllu(input: impl BufRead) -> impl Iterator<Item = Result<Sentence, Error>> {
    let mut source = Source::new(input);
    let mut document = Document::default();
    let mut buffer = String::new();
    let mut is_spoilt = false;
    until_error(move || {
        while is_spoilt {
            source.start_record();
            is_spoilt = source.next_line(&mut buffer)?.is_some_and(|line| !line.trim().is_empty());
        }
        source.start_record();
        let mut sentence = Sentence::default();
        let mut contraction = Contraction::default();
        while let Some(line) = source.next_line(&mut buffer)? {
            if line.trim().is_empty() {
                if sentence.fields.is_empty() {
                    continue;
                }
                break;
            }
            let added = if let Some(comment) = line.strip_prefix('#') {
                let (name, value) = comment.split_once('=').unwrap_or((comment, ""));
                if matches!(name.trim(), "newdoc" | "newdoc id") {
                    document = Document::new(Some(value.trim()));
                }
                sentence.store(line);
                Ok(())
            } else {
                add_row(&mut sentence, line.trim(), &mut contraction)
            };
            if let Err(fault) = check_text(line.as_bytes()).and(added) {
                is_spoilt = true;
                return Err(source.error(fault).skippable(true));
            }
            sentence.strings.push('\n');
        }
        sentence.conllu = 0..sentence.strings.len();
        Ok((!sentence.strings.is_empty()).then(|| document.adopt(sentence)))
    })
}

/// The latest range row, such as `1-2 don't`.
#[derive(Default)]
struct Contraction {
    last_word: u32,
    joins_next: bool,
}

fn add_row(sentence: &mut Sentence, row: &str, contraction: &mut Contraction) -> Result<(), String> {
    let stored = sentence.store(row);
    let mut columns: [Span; COLUMNS] = Default::default();
    let (mut count, mut start) = (0, stored.start);
    for end in memchr::memchr_iter(b'\t', row.as_bytes()).map(|tab| stored.start + tab).chain([stored.end]) {
        if let Some(column) = columns.get_mut(count) {
            *column = start..end;
        }
        (count, start) = (count + 1, end + 1);
    }
    if count != columns.len() {
        return Err(format!(
            "CoNLL-U needs {COLUMNS} columns with tabs between, not {count}; write _ in empty ones"
        ));
    }
    let [id, text, lemma, upos, xpos, .., misc] = columns;
    let cell = |span: &Span| &sentence.strings[span.clone()];
    let given = |span: Span| if cell(&span) == "_" { Span::default() } else { span };
    let number = |digits: &str| {
        digits.parse::<u32>().map_err(|_| format!("{:?} is no word ID; write 1, 1-2 or 1.1", cell(&id)))
    };
    let joins_next = cell(&misc).split('|').any(|item| item.eq_ignore_ascii_case("SpaceAfter=No"));

    if let Some((word, _)) = cell(&id).split_once('.') {
        return number(word).map(drop);
    }
    if let Some((_, last)) = cell(&id).split_once('-') {
        *contraction = Contraction { last_word: number(last)?, joins_next };
        return Ok(());
    }
    let word = number(cell(&id))?;
    if word == 1 && !sentence.fields.is_empty() {
        return Err("word 1 is in the middle of a sentence; put a blank line between sentences".into());
    }
    let (tag, xpos) = (given(upos), given(xpos));
    let fields = Fields {
        class: Class::from_tag(cell(if tag.is_empty() { &xpos } else { &tag }).trim()),
        joins_next: joins_next
            || word < contraction.last_word
            || (word == contraction.last_word && contraction.joins_next),
        lemma: given(lemma),
        text,
        tag,
        xpos,
        misc,
        ..Fields::default()
    };
    sentence.fields.push(fields);
    Ok(())
}
