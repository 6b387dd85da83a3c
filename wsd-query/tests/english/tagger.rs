//! Parts of speech on web text that it was not trained on.

use std::fs::File;
use std::io::BufReader;

use wsd_query::raw::text::{Sentence, Tag, Tagger};
use wsd_query::{Class, Pos, Token, Word};

use crate::{ENGINE, data};

#[test]
fn tells_nouns_verbs_adjectives_adverbs_and_others_apart() {
    let Some(path) = data("corpora/en_ewt-ud-dev.conllu") else { return };
    let index = ENGINE.index();
    let (mut tagger, mut sentence) = (Tagger::default(), Sentence::default());
    let mut worker = ENGINE.worker();
    let (mut right, mut all) = ([0_u32; 2], 0);
    for gold in wsd_corpus::read_conllu(BufReader::new(File::open(path).unwrap())).map(Result::unwrap) {
        sentence.clear();
        gold.tokens().for_each(|token| sentence.push(index, token.text(), 0));
        sentence.look_up(index);
        tagger.tag(index, &index.front_end.check().unwrap().tagger, &mut sentence);
        // Where the default method gives a token no sense, the tagger's choice stands.
        let mut words =
            worker.tag_tokens([gold.tokens().map(|token| Token::new(token.text()))]).unwrap().peekable();
        for (place, (ours, gold)) in sentence.tokens.iter().zip(gold.tokens()).enumerate() {
            let tagged = if ours.tag == Tag::Negation { Some(Pos::Adverb) } else { ours.tag.class().pos() };
            // WordNet files numbers under nouns and adjectives, and the Treebank under neither.
            let word = words.next_if(|word| word.token() == Some(place)).filter(|_| ours.tag != Tag::Number);
            let expected = Class::from_tag(gold.xpos().unwrap_or("X")).pos();
            right[0] += u32::from(tagged == expected);
            right[1] += u32::from(word.map(Word::pos).or(tagged) == expected);
            all += 1;
        }
    }
    let [tagger, neural] = right.map(|right| 100.0 * f64::from(right) / f64::from(all));
    println!("of {all} tokens, the tagger has {tagger:.2}% right, and with neural {neural:.2}%");
    assert!(tagger >= 95.0 && neural >= tagger);
}
