//! Splits a sentence into tokens, as spans of its text.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::boundaries::line_breaks;
use super::closed::{self, Abbreviation};
use super::decoration::{decoration_length, is_superscript};
use crate::lexicon::is_invisible;

const APOSTROPHES: [char; 4] = ['\'', '’', 'ʼ', '´'];
pub const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

/// Visits each token's span, in order.
pub fn each_token(sentence: &str, mut visit: impl FnMut(Range<usize>)) {
    let mut start = 0;
    while let Some(first) = sentence[start..].chars().next() {
        let rest = &sentence[start..];
        let quotes_line = || {
            let before = sentence[..start].trim_end_matches([' ', '>']);
            before.is_empty() || before.ends_with(['\n', '\r'])
        };
        if first.is_whitespace()
            || first == '\u{200b}'
            || is_invisible(first)
            || first == '>' && quotes_line()
        {
            start += first.len_utf8();
            continue;
        }
        let decoration = if first.is_ascii_alphanumeric() { 0 } else { decoration_length(sentence, start) };
        let length = match first {
            _ if decoration > 0 => decoration,
            _ if first.is_alphanumeric() && !APOSTROPHES.contains(&first) => {
                let length = word_length(rest);
                visit_clitics(&rest[..length], start, &mut visit);
                start += length;
                continue;
            }
            '@' if rest[1..].starts_with(char::is_alphanumeric) => 1 + word_length(&rest[1..]),
            '<' | '&' if markup_length(rest) > 0 => markup_length(rest),
            // The target of a Markdown link.
            '(' if sentence[..start].ends_with(']') => address_length(rest).max(1),
            _ => rest.len() - rest.trim_start_matches(first).len(),
        };
        visit(start..start + length);
        start += length;
    }
}

/// Visits a word's stem and then its clitics, of which *he'd've* has the most.
fn visit_clitics(word: &str, start: usize, visit: &mut impl FnMut(Range<usize>)) {
    let outer = stem_length(word);
    let inner = if outer < word.len() { stem_length(&word[..outer]) } else { outer };
    for part in [0..inner, inner..outer, outer..word.len()].into_iter().filter(|part| !part.is_empty()) {
        visit(start + part.start..start + part.end);
    }
}

fn is_word_part(character: char) -> bool {
    character.is_alphanumeric() && !is_superscript(character)
        || is_invisible(character)
        || is_combining_mark(character)
}

/// The length of the word, number or address that `text` starts with.
fn word_length(text: &str) -> usize {
    let mut end = 0;
    loop {
        end += text.as_bytes()[end..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let (word, rest) = text.split_at(end);
        let Some(mark) = rest.chars().next().filter(|&mark| mark != ' ') else { return end };
        let after = &rest[mark.len_utf8()..];
        let digits = || {
            word.ends_with(|c: char| c.is_ascii_digit()) && after.starts_with(|c: char| c.is_ascii_digit())
        };
        let joins = match mark {
            ':' if after.starts_with("//") => return address_length(text),
            '.' if word.eq_ignore_ascii_case("www") => return address_length(text),
            '/' if is_host(word) => return address_length(text),
            ',' | ':' | '/' => digits(),
            '.' => digits() || period_joins(word, after) || word.contains('.') && is_possessive(after),
            '&' if markup_length(rest) > 0 => false,
            '+' => after.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).starts_with('@'),
            '&' | '@' | '_' => after.starts_with(char::is_alphanumeric),
            _ if APOSTROPHES.contains(&mark) => after.starts_with(char::is_alphabetic),
            _ if HYPHENS.contains(&mark) || mark == '\u{ad}' => {
                if let Some(next) = next_line(after)
                    .filter(|next| next.starts_with(|c: char| c.is_lowercase() || c.is_uppercase()))
                {
                    end = text.len() - next.len();
                    continue;
                }
                after.starts_with(char::is_alphanumeric)
            }
            _ => is_word_part(mark),
        };
        if !joins {
            return end + usize::from(mark == '.' && keeps_period(word, after));
        }
        end += mark.len_utf8();
    }
}

/// If `text` starts with the end of a line, what follows that, any page break and any e-mail's quoting.
pub fn next_line(text: &str) -> Option<&str> {
    let line = text.trim_start();
    let gap = &text[..text.len() - line.len()];
    (!gap.is_empty() && (line_breaks(gap) > 0 || gap.contains('\u{c}')))
        .then(|| line.trim_start_matches(['>', ' ']))
}

/// The length of the HTML tag or entity that `text` starts with, or 0.
fn markup_length(text: &str) -> usize {
    let name = text[1..].trim_start_matches(['/', '#']);
    let rest = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let end = match text.as_bytes()[0] {
        _ if rest.len() == name.len() => None,
        b'&' => rest.starts_with(';').then_some(0),
        // Only attributes may follow the name, or `a <b and c> d` would be a tag.
        _ => rest
            .find(['<', '>'])
            .filter(|&end| rest[end..].starts_with('>') && (rest[..end].contains('=') || end <= 2)),
    };
    end.map_or(0, |end| text.len() - rest.len() + end + 1)
}

fn is_host(word: &str) -> bool {
    word.rsplit_once('.')
        .is_some_and(|(_, domain)| domain.len() > 1 && domain.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// Inside `U.S`, `example.com` and `Ph.D`, but not in `end.Next`.
fn period_joins(word: &str, after: &str) -> bool {
    let next = after.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    next.starts_with(char::is_lowercase)
        || (next.len() == 1 && word.rsplit('.').next().is_some_and(|last| last.len() <= 2))
}

fn is_possessive(text: &str) -> bool {
    let rest = text.strip_prefix(APOSTROPHES).and_then(|rest| rest.strip_prefix('s'));
    rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

fn keeps_period(word: &str, after: &str) -> bool {
    match closed::abbreviation(word) {
        Some(Abbreviation::BeforeNumber) => after.trim_start().starts_with(|c: char| c.is_ascii_digit()),
        // `vitamin C.` ends its sentence; `J. Smith` does not.
        Some(_) => word.len() > 1 || after.contains(char::is_alphanumeric),
        None => false,
    }
}

fn address_length(text: &str) -> usize {
    let address = text.split(|c: char| c.is_whitespace() || "<>\"”".contains(c)).next().unwrap_or_default();
    address.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']']).len()
}

/// The length of a word without its clitic: *do* in *don't*, *bank* in *bank's*.
fn stem_length(word: &str) -> usize {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return word.len();
    }
    let Some((stem, clitic)) = word.rsplit_once(APOSTROPHES) else { return word.len() };
    if clitic.eq_ignore_ascii_case("t")
        && stem.strip_suffix(['n', 'N']).is_some_and(|verb| verb.ends_with(char::is_alphabetic))
    {
        stem.len() - 1
    } else if ["s", "m", "d", "re", "ve", "ll"].iter().any(|known| known.eq_ignore_ascii_case(clitic)) {
        stem.len()
    } else {
        word.len()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn splits_as_the_treebank_does() {
        for (text, expected) in [
            ("I don't know, it’s Al's.", "I|do|n't|know|,|it|’s|Al|'s|."),
            ("Mr. Li paid $3,000.50 in the U.S. at 3:30!!", "Mr.|Li|paid|$|3,000.50|in|the|U.S.|at|3:30|!!"),
            ("the U.N.'s vote", "the|U.N.|'s|vote"),
            ("he'd've dogsʼ ʼ80s", "he|'d|'ve|dogs|ʼ|ʼ|80s"),
            ("> [a](docs/b.md) >\n> > c.example/d", "[|a|]|(docs/b.md|)|>|c.example/d"),
            (
                "<a href=\"b\">c</a>&nbsp;<br/> d <e and f> g",
                "<a href=\"b\">|c|</a>|&nbsp;|<br/>|d|<|e|and|f|>|g",
            ),
            ("a well-known dog--and/or cat", "a|well-known|dog|--|and|/|or|cat"),
            (
                "(see https://a.example/b?c=d), me@a.example @bank",
                "(|see|https://a.example/b?c=d|)|,|me@a.example|@bank",
            ),
            ("“bank”\u{a0}_bold_ cafe\u{301} ba\u{ad}nk", "“|bank|”|_|bold|_|cafe\u{301}|ba\u{ad}nk"),
            ("inter-\r\nnational end.Next vitamin C.", "inter-\r\nnational|end|.|Next|vitamin|C|."),
        ] {
            let mut tokens = Vec::new();
            super::each_token(text, |span| tokens.push(&text[span]));
            assert_eq!(tokens.join("|"), expected);
        }
    }
}
