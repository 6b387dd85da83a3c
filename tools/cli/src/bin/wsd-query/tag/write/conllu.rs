//! CoNLL-U, with `Sense=KEY|Synset=ID` in MISC. Input in that format keeps all its lines and columns.

use std::ops::Range;

use wsd_corpus::Token;
use wsd_host::escape::{one_line, push_field, push_flat, push_integer};
use wsd_query::{Class, Pos, Word, Words};

use crate::tag::job::{GivenSentence, Piece};

pub fn write_given(out: &mut String, piece: &Piece, words: Words) {
    let mut words = words.peekable();
    let in_piece = piece.passage.tokens();
    for GivenSentence { sentence, tokens } in &piece.given {
        let source = sentence.conllu();
        if tokens.is_empty() {
            out.push_str(source.unwrap_or_default());
        }
        for number in tokens.start.max(in_piece.start)..tokens.end.min(in_piece.end) {
            let place = number - tokens.start;
            let word = words.next_if(|word| word.token() == Some(number));
            let token = sentence.token(place);
            let is_last = number + 1 == tokens.end;
            if let Some(source) = source {
                let written =
                    place.checked_sub(1).map_or(0, |previous| sentence.token(previous).misc_span().end);
                out.push_str(&source[written..token.misc_span().start]);
                push_misc(out, &source[token.misc_span()], word);
                if is_last {
                    out.push_str(&source[token.misc_span().end..]);
                }
            } else {
                if number == 0 {
                    push_newdoc(out, piece);
                }
                Row::of_token(token, word).write(out, place + 1);
            }
            if is_last {
                out.push('\n');
            }
        }
    }
}

/// A multiword entry is one row. Tokens without a sense have only their form.
pub fn write_raw(out: &mut String, piece: &Piece, words: Words) {
    let mut words = words.peekable();
    let mut rows: Vec<(Range<usize>, Option<Word>)> = Vec::new();
    for (number, sentence) in piece.passage.sentences() {
        rows.clear();
        let mut covered = sentence.start;
        piece.passage.each_token(sentence.clone(), |token| {
            loop {
                let word = words.next_if(|word| word.span().start < token.end);
                let bare = covered.max(token.start)..word.map_or(token.end, |word| word.span().start);
                rows.extend((!bare.is_empty()).then_some((bare, None)));
                let Some(word) = word else { break };
                rows.push((word.span(), Some(word)));
                covered = word.span().end;
            }
        });
        if rows.is_empty() {
            continue;
        }
        if number == 0 {
            push_newdoc(out, piece);
        }
        out.push_str("# sent_id = ");
        push_field(out, &piece.document.text);
        out.push('.');
        push_integer(out, number);
        out.extend(["\n# text = ", &one_line(piece.text_at(sentence)), "\n"]);
        for (place, (span, word)) in rows.iter().enumerate() {
            let joins_next = rows.get(place + 1).is_some_and(|(next, _)| next.start == span.end);
            Row::of_word(piece.text_at(span.clone()), *word, joins_next).write(out, place + 1);
        }
        out.push('\n');
    }
}

fn push_newdoc(out: &mut String, piece: &Piece) {
    out.push_str("# newdoc id = ");
    push_flat(out, &piece.document.text);
    out.push('\n');
}

/// The items of `misc` with the word's sense, if it has one, and without any earlier sense.
fn push_misc(out: &mut String, misc: &str, word: Option<Word>) {
    let is_ours = |item: &str| item.starts_with("Sense=") || item.starts_with("Synset=");
    if word.is_none() && !misc.split('|').any(is_ours) {
        return out.push_str(misc);
    }
    let start = out.len();
    for item in misc.split('|').filter(|&item| !matches!(item, "_" | "") && !is_ours(item)) {
        out.extend([item, "|"]);
    }
    match word {
        Some(word) if word.sense().key().is_empty() => out.extend(["Synset=", word.synset().id()]),
        Some(word) => out.extend(["Sense=", word.sense().key(), "|Synset=", word.synset().id()]),
        None if out.len() == start => out.push('_'),
        None => _ = out.pop(),
    }
}

/// A row for input that had none.
struct Row<'a> {
    /// FORM, LEMMA, UPOS and XPOS.
    columns: [&'a str; 4],
    joins_next: bool,
    word: Option<Word<'a>>,
}

impl<'a> Row<'a> {
    fn of_word(text: &'a str, word: Option<Word<'a>>, joins_next: bool) -> Self {
        let (lemma, upos) = word.map_or(("", ""), |word| (word.lemma(), upos(Class::Content(word.pos()))));
        Self { columns: [text, lemma, upos, ""], joins_next, word }
    }

    /// The file's own tag goes to XPOS, since neither XML form uses today's universal tags.
    fn of_token(token: Token<'a>, word: Option<Word<'a>>) -> Self {
        let given = wsd_query::Token::from(token);
        let lemma = given.lemma.or(word.map(Word::lemma)).unwrap_or_default();
        let columns = [given.text, lemma, upos(given.class), token.tag()];
        Self { columns, joins_next: !given.space_after, word }
    }

    fn write(&self, out: &mut String, id: usize) {
        push_integer(out, id);
        for column in self.columns {
            out.push('\t');
            match column {
                "" => out.push('_'),
                _ if column.bytes().all(|byte| byte.is_ascii_graphic()) => out.push_str(column),
                _ => out.push_str(&one_line(column)),
            }
        }
        out.push_str("\t_\t_\t_\t_\t");
        push_misc(out, if self.joins_next { "SpaceAfter=No" } else { "_" }, self.word);
        out.push('\n');
    }
}

fn upos(class: Class) -> &'static str {
    match class {
        Class::Content(Pos::Noun) => "NOUN",
        Class::Content(Pos::Verb) => "VERB",
        Class::Content(Pos::Adjective) => "ADJ",
        Class::Content(Pos::Adverb) => "ADV",
        Class::Name => "PROPN",
        Class::Untagged | Class::Function => "",
    }
}
