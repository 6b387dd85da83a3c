//! Where sentences end.
//!
//! A decision looks at no more than [`LOOK_AHEAD`] bytes from the sentence's start, so a text splits
//! the same way however it arrives.

use super::closed::{self, Abbreviation};
use super::decoration::is_superscript;

/// A longer stretch without an end is cut at a space.
pub const MAX_SENTENCE_BYTES: usize = 2048;
/// How much text must be there to find a sentence's end before the document's.
pub const LOOK_AHEAD: usize = MAX_SENTENCE_BYTES + 256;
/// Hard-wrapped prose fills longer lines than headings do.
const MAX_HEADING_BYTES: usize = 48;

/// Word processors leave U+F0B7, the Symbol font's bullet, in PDFs.
const BULLETS: [char; 8] = ['•', '◦', '▪', '■', '●', '○', '‣', '\u{f0b7}'];
const CLOSERS: [char; 10] = ['"', '\'', ')', ']', '}', '”', '’', '»', '*', '_'];

/// The length of the first sentence of `text`, with the white space around it.
pub fn first_sentence(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(LOOK_AHEAD)];
    let limit = text.floor_char_boundary(MAX_SENTENCE_BYTES);
    let start = text.len() - text.trim_start().len();
    let mut next = start;
    while let Some(skipped) = text.as_bytes().get(next..limit).and_then(|rest| rest.iter().position(may_end))
    {
        let mark = next + skipped;
        let rest = text[mark..].trim_start_matches(['.', '!', '?', '…']);
        let rest = match text[mark..].chars().next() {
            Some('\n' | '\r' | '\u{2028}' | '\u{2029}') => rest,
            Some('.' | '!' | '?' | '…') => rest.trim_start_matches(CLOSERS),
            _ => {
                next = mark + 1;
                continue;
            }
        };
        let marks = &text[mark..text.len() - rest.len()];
        let rest = skip_footnotes(rest);
        let following = rest.trim_start();
        let (gap_start, gap_end) = (text.len() - rest.len(), text.len() - following.len());
        let gap = &text[gap_start..gap_end];
        let ends = !gap.is_empty()
            && (punctuation_ends(&text[start..mark], marks, following)
                || layout_ends(text[start..gap_start].trim_end(), gap, following));
        if ends || gap.is_empty() && ends_without_space(&text[start..mark], marks, following) {
            return gap_end;
        }
        next = gap_end;
    }
    if limit == text.len() {
        return limit;
    }
    text[..limit].char_indices().rfind(|(_, c)| c.is_whitespace()).map_or(limit, |(at, c)| at + c.len_utf8())
}

/// Skips marks such as `[1]` and `¹`.
fn skip_footnotes(mut text: &str) -> &str {
    while let Some(rest) = text
        .strip_prefix('[')
        .and_then(|note| note.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(']'))
    {
        text = rest;
    }
    text.trim_start_matches(is_superscript)
}

/// `…` and Unicode's line and paragraph separators start with 0xE2.
fn may_end(byte: &u8) -> bool {
    matches!(byte, b'.' | b'!' | b'?' | b'\n' | b'\r' | 0xe2)
}

/// How many lines end in this white space, under any system's convention.
pub fn line_breaks(gap: &str) -> usize {
    let [feeds, returns, lines, paragraphs] =
        ['\n', '\r', '\u{2028}', '\u{2029}'].map(|end| gap.matches(end).count());
    feeds.max(returns) + lines + 2 * paragraphs
}

/// *Shut.Come back* is two sentences. Code has shorter or stranger names, or goes on without a space.
fn ends_without_space(before: &str, marks: &str, following: &str) -> bool {
    let is_lower = |letter: char| letter.is_lowercase();
    let stem = before.trim_end_matches(is_lower);
    let word = &before[stem.len()..];
    let Some(rest) = following.strip_prefix(char::is_uppercase) else { return false };
    let after = rest.trim_start_matches(is_lower);
    matches!(marks, "." | "!" | "?")
        && word.len() > 1
        && stem.ends_with(' ')
        && closed::abbreviation(word).is_none()
        && (after.starts_with([' ', ',', '\'', '’'])
            || rest.len() > after.len() && matches!(after, "." | "!" | "?"))
}

/// Whether a capitalised word before a period is clipped, as *Asst* and *Mgr* are: English has no such word.
fn is_clipped(word: &str) -> bool {
    const VOWELS: [char; 6] = ['a', 'e', 'i', 'o', 'u', 'y'];
    let Some(rest) = word.strip_prefix(|first: char| first.is_ascii_uppercase()) else { return false };
    let is_consonants =
        (1..=4).contains(&rest.len()) && rest.chars().all(|c| c.is_ascii_lowercase() && !VOWELS.contains(&c));
    // *Act* and *Inn* have a vowel first and few consonants.
    is_consonants
        && (rest.len() > 2 && !rest.ends_with('s') && !rest.ends_with("ch")
            || !word.starts_with(VOWELS.map(|vowel| vowel.to_ascii_uppercase())))
}

fn punctuation_ends(before: &str, marks: &str, following: &str) -> bool {
    let continues = following.starts_with(char::is_lowercase);
    if marks != "." {
        // `"Why?" he asked` and `well... maybe` go on; `why? because` does not.
        return !marks.is_empty()
            && !(continues
                && (marks.ends_with(CLOSERS) || marks.starts_with("..") || marks.starts_with('…')));
    }
    let word = before.rsplit(|c: char| !c.is_alphanumeric() && c != '.').next().unwrap_or_default();
    let numbers_a_list =
        word.len() == before.len() && word.len() <= 3 && word.bytes().all(|b| b.is_ascii_digit());
    let next = following.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let opens_sentence =
        !continues && closed::is_function_word(next) && !following[next.len()..].starts_with('.');
    match closed::abbreviation(word) {
        Some(Abbreviation::Title) => false,
        Some(Abbreviation::BeforeNumber) => !following.starts_with(|c: char| c.is_ascii_digit()),
        Some(Abbreviation::Other) => {
            // One in lower case, such as *a.m.* or *etc.*, closes its phrase, so no name follows on from it.
            let names_time = next.len() <= 3 && next.bytes().all(|byte| byte.is_ascii_uppercase())
                || next.ends_with("day");
            let closes =
                word.len() > 1 && word.starts_with(char::is_lowercase) && word != "approx" && word != "al";
            opens_sentence || closes && next.starts_with(char::is_uppercase) && !names_time
        }
        None if is_clipped(word) => opens_sentence,
        None => !numbers_a_list,
    }
}

/// Paragraphs, list items and headings end without punctuation; wrapped lines do not end at all.
fn layout_ends(sentence: &str, gap: &str, following: &str) -> bool {
    match line_breaks(gap) {
        0 => false,
        // A page may end in the middle of a sentence.
        _ if gap.contains('\u{c}') && following.starts_with(char::is_lowercase) => false,
        1 => {
            sentence.starts_with('#')
                || starts_item(following)
                || starts_blank_quotation(following)
                || starts_field(following) && starts_field(sentence)
                || is_heading(sentence, following)
        }
        _ => true,
    }
}

/// The empty line between two quoted paragraphs of an e-mail.
fn starts_blank_quotation(line: &str) -> bool {
    line.starts_with('>') && line.trim_start_matches(['>', ' ']).starts_with(['\n', '\r'])
}

/// `Subject: ` and the like.
fn starts_field(line: &str) -> bool {
    line.starts_with(char::is_uppercase)
        && line.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '-').starts_with(": ")
}

fn starts_item(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match line.len() - after_number.len() {
        0 if line.starts_with(BULLETS) => true,
        0 => {
            ["- ", "* ", "+ ", "# ", "##", "|", "===", "---", "```"].iter().any(|mark| line.starts_with(mark))
        }
        1 | 2 => after_number.starts_with(". ") || after_number.starts_with(") "),
        _ => false,
    }
}

fn is_heading(line: &str, following: &str) -> bool {
    let words = line.split_whitespace();
    let capitalised =
        || words.clone().all(|word| !word.starts_with(char::is_lowercase) || closed::is_function_word(word));
    following.starts_with(char::is_uppercase)
        && !line.ends_with([',', '-'])
        && !line.contains(['\n', '\r'])
        && !words.clone().next_back().is_some_and(closed::expects_more)
        && (capitalised() || (line.len() <= MAX_HEADING_BYTES && outruns(following, line)))
}

/// Whether the next line opens as a sentence does, or shows that `line` stopped short of the margin.
fn outruns(following: &str, line: &str) -> bool {
    let next = following.split(['\n', '\r']).next().unwrap_or_default();
    let first_word = next.split_whitespace().next().unwrap_or_default();
    // A capital on both sides of the break is likelier to be one name.
    let ends_in_capital =
        line.split_whitespace().next_back().is_some_and(|word| word.starts_with(char::is_uppercase));
    closed::is_function_word(first_word) && first_word != "I"
        || !ends_in_capital && next.len() > line.len() + first_word.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(mut text: &str) -> Vec<&str> {
        let mut sentences = Vec::new();
        while !text.is_empty() {
            let (sentence, rest) = text.split_at(first_sentence(text));
            sentences.push(sentence.trim());
            text = rest;
        }
        sentences
    }

    #[test]
    fn ends_where_a_reader_would() {
        for expected in [
            &["Dr. Lee met Mr. J. R. Smith at 3.30 p.m. on Jan. 5.", "They left."][..],
            &["She moved to the U.S.", "The U.S. Senate met."],
            &["\"Why?\" he asked.", "\"Stop!\"", "Nobody did."],
            &["i went home.", "then i slept"],
            &["See No. 5, e.g. the first.", "He said no.", "Then he left."],
            &["Dogs barked.[1][2]", "Cats ran."],
            &["They all flew to New\nYork for many years before the long war began."],
            &["We open at 9 a.m.", "Visitors must sign in by 5 p.m. Friday or 6 p.m. EST."],
            &["Ask the Asst. Mgr. for a refund.", "Read the Act.", "Call Ann.", "Dogs bark."],
            &["1. Open the box.", "Wait... then look."],
        ] {
            assert_eq!(split(&expected.join(" ")), expected);
        }
    }

    #[test]
    fn a_missing_space_ends_prose_but_not_code() {
        assert_eq!(
            split("The shop is shut.Come back soon!It opens."),
            ["The shop is shut.", "Come back soon!", "It opens."]
        );
        for code in [
            "Call fmt.Println(x) now",
            "See java.util.List for it",
            "a Ph.D in it",
            "Use the os.PathLike class",
        ] {
            assert_eq!(split(code), [code]);
        }
    }

    #[test]
    fn layout_ends_headings_and_items_but_not_wrapped_lines() {
        for newline in ["\n", "\r\n", "\r"] {
            let wrapped =
                format!("The bank on the river was steep, and so was the road to{newline}London that day.");
            let expected = ["Interest Rates Rise", &wrapped, "Shopping list", "- eggs", "- milk"];
            assert_eq!(split(&expected.join(newline)), expected);
            assert_eq!(
                split(&format!("no stop here{newline}{newline}nor here")),
                ["no stop here", "nor here"]
            );
        }
    }

    #[test]
    fn endless_text_is_cut_between_words() {
        let text = "wörd ".repeat(2000);
        assert!(
            split(&text).iter().all(|piece| piece.len() <= MAX_SENTENCE_BYTES && piece.ends_with("wörd"))
        );
    }
}
