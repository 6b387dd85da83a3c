//! Any text can be tagged and looked up, its spans are sound, and it reads alike however it arrives.

use wsd_query::{Passage, Splitter, Word};

use crate::index::ENGINE;
use crate::queries;

/// Prose, Markdown, e-mail, social media, text from a PDF, and ids.
pub fn samples() -> Vec<Vec<u8>> {
    let samples = [
        "Dr. Li's geese didn’t keep 3,000.50 éclairs in the U.S. money house.[1] \"Why?\" he asked… Orbs galore!",
        "# The **bank**\n\n- [a goose](b/c.md) <b class=x>_kept_</b>&amp; ~~it~~\n1. thing\n| a | b |",
        "To: a+b@c.example\r\nSubject: Re: bank\r\n\r\n> the money-\r\n> house\r\n>\r\n> kept",
        "RT @bank: #geese 👩‍🔬 :-P www.a.example/b 𝐛𝐚𝐧𝐤 \x1b[1mORB\x1b[0m 银行",
        "The ﬁne mo-\nney-house¹ ba\u{ad}\nnk e\u{301}clair\n\n\u{c}kept\u{2029}\u{f0b7} a\u{a0}th\u{fffe}ing‑goose",
        "galore%3:00:00:ample(a):01 wn:00000020n bank.n.02 bank#n#2",
    ];
    samples.map(Vec::from).into()
}

/// Tags the input whole and in pieces, and looks its first words up.
pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let facts = |word: Word| (word.span(), word.sentence(), word.sense().key().to_owned());
    let mut worker = ENGINE.worker();
    let whole = Vec::from_iter(worker.tag(&text).unwrap().map(facts));
    assert!(whole.iter().all(|(span, ..)| text.get(span.clone()).is_some_and(|word| !word.is_empty())));
    assert!(whole.is_sorted_by(|earlier, later| earlier.0.end <= later.0.start));

    let (mut splitter, mut passage) = (Splitter::new(), Passage::default());
    let (mut streamed, mut covered) = (Vec::new(), String::new());
    for piece in text.split_inclusive('e').map(Some).chain([None]) {
        match piece {
            Some(piece) => splitter.push_text(piece),
            None => splitter.finish(),
        }
        while splitter.next_passage(&mut passage) {
            covered.push_str(passage.text());
            streamed.extend(worker.tag_passage(&passage).unwrap().map(facts));
        }
    }
    assert_eq!((covered.as_str(), streamed), (&*text, whole));
    text.split(' ').take(4).chain([&*text]).for_each(|word| queries::look_up(&ENGINE, word));
}
