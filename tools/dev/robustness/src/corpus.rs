//! The readers of tagged text and of keys end, and what they give can be tagged.

use wsd_corpus::{Error, Keys, Sentence, read_conllu, read_semcor, read_ukb, read_xml};

use crate::index::ENGINE;

/// One file of each format.
pub fn samples() -> Vec<Vec<u8>> {
    let samples = [
        "# newdoc id = a\n1-2\tgeese's\t_\t_\t_\t_\t_\t_\t_\t_\n1\tgeese\tgoose\tNOUN\tNNS\t_\t0\troot\t_\tSpaceAfter=No\n\
         2\t's\t_\t_\tPOS\t_\t_\t_\t_\t_\n2.1\tx\t_\t_\t_\t_\t_\t_\t_\t_\n\n1\tÉclair\t_\t_\t_\t_\t_\t_\t_\t_\n",
        "<?xml version='1.0'?><corpus><text id='d'><sentence><wf lemma='é' pos='X'>&amp;<![CDATA[a]]></wf>\n\
         <instance id='t' lemma='bank' pos='NOUN'> Banks </instance></sentence><sentence><wf/></sentence></text></corpus>",
        "<contextfile><context filename=br-x><s snum=1><wf cmd=done pos=VB lemma=keep lexsn=2:40:00::;2:40:01::>kept</wf>\n\
         <punc>></punc></s><s><wf pn=\"person\" lemma='é' ot=x>A&amp;B</wf></s></context></contextfile>",
        "c1\nbank#n#w1#1#0.5 goose##w2#0 00000020-n##w3#2\n\nc2\néclair#n#w#1\n",
        "d.s0.t0 bank%1:14:00:: Galore%3:00:00:ample(a):01\r\n\nd.s0.t1 éclair%1:06:00::\n",
    ];
    samples.map(Vec::from).into()
}

/// Gives the input to every reader.
pub fn check(input: &[u8]) {
    check_sentences(input, read_conllu(input));
    check_sentences(input, read_xml(input));
    check_sentences(input, read_semcor(input));
    check_sentences(input, read_ukb(input, &ENGINE));
    if let Ok(keys) = Keys::read(input) {
        assert_eq!(keys.respelled(&ENGINE).iter().len(), keys.iter().len());
    }
}

fn check_sentences(input: &[u8], results: impl Iterator<Item = Result<Sentence, Error>>) {
    let lines = input.split(|&byte| byte == b'\n').count() as u64;
    for (count, result) in results.enumerate() {
        assert!(count <= input.len(), "the reader does not end");
        match result {
            Ok(sentence) => {
                Keys::of_semcor([&sentence]);
                let words = ENGINE.worker().tag_tokens([sentence.engine_tokens()]).unwrap().count();
                assert!(words <= sentence.tokens().len());
            }
            Err(error) => assert!((1..=lines).contains(&error.line), "{error}"),
        }
    }
}
