//! Finding senses and synsets by their public ids, in the dialects that people write them in.

use super::{Sense, Synset, SynsetId, fold, lmf_id};
use crate::format::ArchivedTexts;
use crate::index::Index;
use crate::{Class, Engine, Pos};

impl Engine {
    /// The sense that has this id: a sense key, `bank#n#2`, `bank.n.02` or `oewn-bank__1.14.00..`.
    ///
    /// As in NLTK, `good.s.02` counts only the word's satellite adjectives, and `good.a.02` all of them.
    /// Keys may mark a satellite adjective with 3 for 5, and its head with `(a)`, `(p)` or `(ip)`.
    pub fn sense(&self, id: &str) -> Option<Sense<'_>> {
        let (index, id) = (self.index(), id.trim());
        index.sense_by_key(id).or_else(|| index.sense_by_number(id)).or_else(|| index.sense_by_lmf_id(id))
    }

    /// The synset that has this id, such as `08420278-n`, `wn:08420278n` or `i81364`, or any id of its senses.
    pub fn synset(&self, id: &str) -> Option<Synset<'_>> {
        let (index, id) = (self.index(), id.trim());
        index
            .synset_by_id(id)
            .or_else(|| index.synset_by_id(&canonical_offset(id)?))
            .or_else(|| index.synset_by_ili(id))
            .or_else(|| self.sense(id).map(Sense::synset))
    }

    /// Every synset.
    pub fn synsets(&self) -> impl ExactSizeIterator<Item = Synset<'_>> {
        let index = self.index();
        index.synsets.by_id.iter().map(|synset| index.synset(SynsetId(synset.to_native())))
    }
}

impl<'a> Index<'a> {
    /// The sense that has this key. Keys are compared, never decoded: their numbers prove nothing.
    pub fn sense_by_key(&'a self, key: &str) -> Option<Sense<'a>> {
        let (lemma, _) = key.rsplit_once('%')?;
        let senses = Pos::ALL.iter().flat_map(|&pos| self.senses_named(lemma, pos));
        senses.clone().find(|sense| sense.key() == key).or_else(|| {
            let wanted = canonical_key(key);
            let has_key =
                |sense: Sense| canonical_key(sense.key()).rsplit('%').next() == wanted.rsplit('%').next();
            // A repeat in another letter case can have a key of its own.
            senses
                .clone()
                .find(|&sense| sense.synset().senses().any(|own| own.listed() == sense && has_key(own)))
        })
    }

    fn sense_by_number(&'a self, id: &str) -> Option<Sense<'a>> {
        let Numbered { lemma, pos, number, satellites_only } = Numbered::parse(id)?;
        let senses = self.senses_named(lemma, pos);
        senses.filter(|sense| !satellites_only || sense.synset().is_satellite()).nth(number.checked_sub(1)?)
    }

    fn sense_by_lmf_id(&'a self, id: &str) -> Option<Sense<'a>> {
        lmf_id::readings(id).enumerate().find_map(|(hyphens_passed, (prefix, key))| {
            // A longer prefix must be this wordnet's, or a missing `oewn-sea-dog` would give *dog*.
            self.sense_by_key(&key)
                .filter(|sense| hyphens_passed == 0 || sense.synset().id().starts_with(prefix))
        })
    }

    fn senses_named(&'a self, lemma: &str, pos: Pos) -> impl Iterator<Item = Sense<'a>> + Clone + use<'a> {
        let mut folded = String::new();
        fold(lemma, &mut folded);
        self.word(&folded, pos).into_iter().flat_map(|word| self.senses_of(word)).map(|id| self.sense(id))
    }

    fn synset_by_id(&'a self, id: &str) -> Option<Synset<'a>> {
        self.search(&self.synsets.ids, &self.synsets.by_id, id)
    }

    pub(super) fn synset_by_ili(&'a self, id: &str) -> Option<Synset<'a>> {
        self.search(&self.interlingual?.ids, &self.interlingual?.by_id, id)
    }

    fn search(&'a self, ids: &ArchivedTexts, order: &[rkyv::Archived<u32>], id: &str) -> Option<Synset<'a>> {
        let place =
            order.binary_search_by_key(&id.as_bytes(), |synset| ids.bytes(synset.to_native() as usize));
        Some(self.synset(SynsetId(order[place.ok()?].to_native())))
    }
}

/// The parts of `bank#n#2` or `bank.n.02`.
struct Numbered<'a> {
    lemma: &'a str,
    pos: Pos,
    number: usize,
    satellites_only: bool,
}

impl<'a> Numbered<'a> {
    fn parse(id: &'a str) -> Option<Self> {
        let separator = if id.contains('#') { '#' } else { '.' };
        let (rest, number) = id.rsplit_once(separator)?;
        let (lemma, tag) = rest.rsplit_once(separator)?;
        Some(Self {
            lemma,
            pos: Class::from_tag(tag).pos()?,
            number: number.parse().ok()?,
            satellites_only: separator == '.' && tag.eq_ignore_ascii_case("s"),
        })
    }
}

/// The word in an id that has one, else the whole text.
pub(super) fn lemma_in(id: &str) -> &str {
    id.rsplit_once('%').map(|key| key.0).or_else(|| Some(Numbered::parse(id)?.lemma)).unwrap_or(id)
}

/// A sense key with its dialects removed.
pub fn canonical_key(key: &str) -> String {
    ["(a)", "(p)", "(ip)"]
        .iter()
        .fold(key.to_lowercase(), |key, marker| key.replace(marker, ""))
        .replace("%5", "%3")
}

/// `wn:00981304s`, `981304-a` or `n02084071` as `00981304-a` and `02084071-n`.
fn canonical_offset(id: &str) -> Option<String> {
    let id = id.to_ascii_lowercase();
    let id = id.strip_prefix("wn:").unwrap_or(&id);
    let digits = id.trim_matches(|c: char| !c.is_ascii_digit());
    let letter = id.replacen(digits, "", 1);
    let letter = letter.trim_start_matches('-');
    // Without this, a word such as `3s` would read as an offset.
    if letter.len() != 1 || digits.len() < 4 {
        return None;
    }
    Some(format!("{:08}-{}", digits.parse::<u32>().ok()?, Class::from_tag(letter).pos()?))
}
