//! Sense keys as WN-LMF files spell them in ids, such as `oewn-bank__1.14.00..`.

/// What XML allows in no id, under the names that Open English WordNet's editions give it. The doubled hyphen is last.
#[rustfmt::skip]
const ESCAPES: [(&str, char); 18] = [
    ("-ap-", '\''), ("-cm-", ','), ("-cn-", ':'), ("-ex-", '!'), ("-lb-", '('), ("-rb-", ')'), ("-pl-", '+'),
    ("-sl-", '/'), ("-apos-", '\''), ("-comma-", ','), ("-colon-", ':'), ("-excl-", '!'), ("-lpar-", '('),
    ("-rpar-", ')'), ("-plus-", '+'), ("-sol-", '/'), ("-amp-", '&'), ("--", '-'),
];

/// The part of speech as a digit, the lexicographer file, the word's id in that, a head word and its id.
const KEY_FIELDS: usize = 5;

/// What precedes the key's fields in such an id, and those as a key has them: `oewn-bank` and `1:14:00::`.
pub fn split_lmf_id(id: &str) -> Option<(&str, String)> {
    let (start, fields) = id.rsplit_once("__")?;
    let is_key = fields.split('.').count() == KEY_FIELDS && fields.starts_with(['1', '2', '3', '4', '5']);
    is_key.then(|| (start, fields.replace('.', ":").replace("-sp-", "_")))
}

/// Each prefix and sense key that the id could be made of. Both a prefix and a lemma may have hyphens.
pub(super) fn readings(id: &str) -> impl Iterator<Item = (&str, String)> {
    split_lmf_id(id).into_iter().flat_map(|(start, fields)| {
        start.match_indices('-').flat_map(move |(hyphen, _)| {
            let (prefix, lemma) = start.split_at(hyphen + 1);
            // Older editions do not double a hyphen, so there `--ap-` is a hyphen and an apostrophe.
            [&ESCAPES[..], &ESCAPES[..ESCAPES.len() - 1]]
                .map(|escapes| (prefix, format!("{}%{fields}", unescaped(lemma, escapes))))
        })
    })
}

fn unescaped(mut lemma: &str, escapes: &[(&str, char)]) -> String {
    let mut plain = String::new();
    while let Some(first) = lemma.chars().next() {
        let escape = escapes.iter().find(|(name, _)| lemma.starts_with(name));
        let (length, character) =
            escape.map_or((first.len_utf8(), first), |&(name, meant)| (name.len(), meant));
        plain.push(character);
        lemma = &lemma[length..];
    }
    plain
}
