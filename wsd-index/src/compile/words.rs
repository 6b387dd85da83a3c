//! The sections that lead from a spelling to its senses.

use wsd_query::raw::format::{PairFilter, Positions, Rows, Senses, Spellings, Words};
use wsd_query::raw::lexicon::{MAX_LEMMA_BYTES, MAX_SENSES, WordId, fold};

use super::graph::Order;
use crate::Error;
use crate::lexicon::{Lexicon, Sense};

pub struct Dictionary {
    pub words: Words,
    pub fst: Vec<u8>,
    pub senses: Senses,
    pub positions: Option<Positions>,
    /// Per synset, in the new order: its senses.
    pub members: Rows<u32>,
}

/// A word's place in a synset.
struct Member<'a> {
    /// Whether the synset has already listed the word, in another letter case.
    repeats: bool,
    cases: u8,
    word: WordId,
    synset: u32,
    sense: &'a Sense,
    /// Its place among all synsets' members.
    place: usize,
}

fn folded(text: &str) -> String {
    let mut key = String::new();
    fold(text, &mut key);
    key
}

/// Each way in which text can have a lemma's first two tokens: a hyphen may join or part them.
fn phrase_openings(lemma: &str) -> impl Iterator<Item = [&str; 2]> {
    fn token_ends(text: &str) -> impl Iterator<Item = usize> {
        let word = text.split('_').next().unwrap_or_default();
        word.match_indices(['-', '\'']).map(|(end, _)| end).chain([word.len()]).filter(|&end| end > 0)
    }
    token_ends(lemma).flat_map(|end| {
        let (first, rest) = lemma.split_at(end);
        let rest = rest.strip_prefix(['_', '-']).unwrap_or(rest);
        token_ends(rest).map(move |end| [first, &rest[..end]])
    })
}

pub fn build(lexicon: &Lexicon, order: &Order) -> Result<Dictionary, Error> {
    let synsets = order.old.iter().map(|&old| &lexicon.synsets[old as usize]);
    let lemmas: Vec<String> =
        synsets.clone().flat_map(|synset| &synset.senses).map(|sense| folded(&sense.word)).collect();
    let exceptions: Vec<_> = lexicon
        .exceptions
        .iter()
        .map(|entry| (folded(&entry.form), folded(&entry.base), entry.pos))
        .collect();

    let mut spellings: Vec<&str> = lemmas.iter().map(String::as_str).collect();
    let openings: Vec<_> = lemmas.iter().flat_map(|lemma| phrase_openings(lemma)).collect();
    spellings.extend(openings.iter().flatten());
    spellings.extend(exceptions.iter().flat_map(|(form, base, _)| [form.as_str(), base]));
    spellings.sort_unstable();
    spellings.dedup();
    if spellings.len() > Spellings::LIMIT {
        return Err(Error::Compile(format!(
            "{} spellings, but the limit is {}",
            spellings.len(),
            Spellings::LIMIT
        )));
    }
    if let Some(long) = spellings.iter().find(|spelling| spelling.len() > MAX_LEMMA_BYTES) {
        return Err(Error::Compile(format!(
            "the word \"{long:.40}…\" is over the limit of {MAX_LEMMA_BYTES} bytes"
        )));
    }
    let number = |spelling: &str| spellings.partition_point(|&other| other < spelling);

    let mut members: Vec<Member> = Vec::with_capacity(lemmas.len());
    for (source, synset) in synsets.clone().zip(0..) {
        let first = members.len();
        for sense in &source.senses {
            let place = members.len();
            let word = WordId::new(number(&lemmas[place]) as u32, source.pos);
            let mut cases =
                if sense.word.starts_with(char::is_uppercase) { Senses::CAPITAL } else { Senses::LOWER };
            let earlier = members[first..].iter_mut().find(|earlier| earlier.word == word);
            let repeats = earlier.is_some();
            if let Some(earlier) = earlier {
                cases |= earlier.cases;
                earlier.cases = cases;
            }
            members.push(Member { repeats, cases, word, synset, sense, place });
        }
    }
    members.sort_by_key(|member| {
        (member.repeats, member.word, member.sense.number, order.old[member.synset as usize])
    });
    let listed = &members[..members.partition_point(|member| !member.repeats)];
    if let Some(word) =
        listed.chunk_by(|a, b| a.word == b.word).find(|senses| senses.len() > MAX_SENSES as usize)
    {
        return Err(Error::Compile(format!(
            "{:?} has more than the limit of {MAX_SENSES} senses",
            word[0].sense.word
        )));
    }

    let mut bases = vec![Vec::new(); spellings.len()];
    for (form, base, pos) in &exceptions {
        let (known, base) = (&mut bases[number(form)], WordId::new(number(base) as u32, *pos).0);
        if !known.contains(&base) {
            known.push(base);
        }
    }
    let openings: Vec<_> =
        openings.iter().map(|pair| (number(pair[0]) as u32, number(pair[1]) as u32)).collect();

    let mut sense_at = vec![0; members.len()];
    members.iter().zip(0..).for_each(|(member, sense)| sense_at[member.place] = sense);
    let mut sense_at = sense_at.into_iter();

    let (first_senses, counts) = word_columns(listed, spellings.len() * 4);
    Ok(Dictionary {
        words: Words {
            spellings: Spellings::new(&spellings),
            first_senses,
            counts,
            bases: bases.into_iter().collect(),
            phrase_openings: PairFilter::new(&openings),
        },
        fst: lemma_fst(listed, &spellings).map_err(|cause| Error::Compile(cause.to_string()))?,
        senses: senses(lexicon, &members),
        positions: positions(&members),
        members: synsets
            .map(|synset| sense_at.by_ref().take(synset.senses.len()).collect::<Vec<_>>())
            .collect(),
    })
}

fn word_columns(listed: &[Member], words: usize) -> (Vec<u32>, Vec<u16>) {
    let (mut first_senses, mut counts) = (vec![0; words + 1], vec![0_u16; words]);
    for member in listed {
        let word = member.word.0 as usize;
        first_senses[word + 1] += 1;
        counts[word] = counts[word].saturating_add(member.sense.count.try_into().unwrap_or(u16::MAX));
    }
    (0..words).for_each(|word| first_senses[word + 1] += first_senses[word]);
    (first_senses, counts)
}

fn lemma_fst(listed: &[Member], spellings: &[&str]) -> Result<Vec<u8>, fst::Error> {
    let mut builder = fst::MapBuilder::memory();
    for lemma in listed.chunk_by(|a, b| a.word.spelling() == b.word.spelling()) {
        let spelling = lemma[0].word.spelling();
        builder.insert(spellings[spelling as usize], spelling.into())?;
    }
    builder.into_inner()
}

fn senses(lexicon: &Lexicon, members: &[Member]) -> Senses {
    let mut section = Senses { frame_texts: lexicon.frames.iter().collect(), ..Senses::default() };
    for Member { cases, word, synset, sense, .. } in members {
        section.words.push(word.0);
        section.synsets.push(*synset);
        section.counts.push(sense.count);
        section.forms.push(&sense.word);
        section.cases.push(*cases);
        section.keys.push(&sense.key);
        section.frames.push(sense.frames.iter().copied());
    }
    section
}

/// `None` if no sense has one.
fn positions(members: &[Member]) -> Option<Positions> {
    let code = |member: &Member| {
        let place = Positions::NAMES.iter().position(|&name| Some(name) == member.sense.position);
        place.map_or(0, |place| place as u8 + 1)
    };
    let codes = Vec::from_iter(members.iter().map(code));
    codes.iter().any(|&code| code > 0).then_some(Positions { codes })
}
