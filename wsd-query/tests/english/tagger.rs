//! The tagger on web text that it was not trained on.

use std::fs::File;
use std::io::BufReader;

use wsd_query::raw::text::{Sentence, Tag, Tagger};
use wsd_query::{Class, Pos};

use crate::{ENGINE, data};

#[test]
fn tells_nouns_verbs_adjectives_adverbs_and_others_apart() {
    let Some(path) = data("corpora/en_ewt-ud-dev.conllu") else { return };
    let index = ENGINE.index();
    let (mut tagger, mut sentence, mut right, mut all) = (Tagger::default(), Sentence::default(), 0, 0);
    for gold in wsd_corpus::read_conllu(BufReader::new(File::open(path).unwrap())).map(Result::unwrap) {
        sentence.clear();
        gold.tokens().for_each(|token| sentence.push(index, token.text(), 0));
        sentence.look_up(index);
        tagger.tag(index, &index.front_end.check().unwrap().tagger, &mut sentence);
        for (ours, gold) in sentence.tokens.iter().zip(gold.tokens()) {
            let pos = if ours.tag == Tag::Negation { Some(Pos::Adverb) } else { ours.tag.class().pos() };
            right += u32::from(pos == Class::from_tag(gold.xpos().unwrap_or("X")).pos());
            all += 1;
        }
    }
    let accuracy = 100.0 * f64::from(right) / f64::from(all);
    println!("{accuracy:.2}% of {all} tokens");
    assert!(accuracy >= 93.5);
}
