//! Each format, as written and as damaged.

use std::io::{BufReader, Read};

use wsd_corpus::{Error, Sentence, load_semcor, read_conllu, read_semcor, read_xml};
use wsd_query::{Class, Pos};

const XML: &str = r#"<?xml version="1.0"?>
<corpus><text id="d0">
<sentence><wf lemma="&apos;s" pos="PRT">&apos;s</wf>
<instance id="d0.s0.t0" lemma="r&amp;d" pos="NOUN"> R &amp; D&#233; </instance></sentence>
<sentence><wf lemma="go" pos="VERB"/></sentence></text>
<text id="d1"><sentence><wf>Yes</wf></sentence></text></corpus>
"#;

const SEMCOR: &str = "<contextfile concordance=brown>
<context filename=br-x01 paras=yes>
<s snum=7>
<wf cmd=done rdf=person pos=NNP lemma=person wnsn=1 lexsn=1:03:00:: pn=person>O'Hara</wf>
<wf cmd=done pos=NN lemma=cat's_eye
  wnsn=2;1 lexsn=1:21:00::;1:06:00::>cat's_eye</wf>
<punc>&</punc>
<wf cmd=done pos=VBZ ot=notag>has</wf>
</s>
</context>
</contextfile>
";

const CONLLU: &str = "# newdoc id = a
1-2\tIt's\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No
1\tIt\tit\tPRON\tPRP\t_\t0\t_\t_\t_
2\t's\tbe\tAUX\tVBZ\t_\t0\t_\t_\t_
2.1\tgone\tgo\tVERB\t_\t_\t_\t_\t_\t_
3\tdogs\t_\t_\tNNS\t_\t0\t_\t_\tA=b

1\tYes\t_\t_\t_\t_\t_\t_\t_\t_
";

fn all(sentences: impl Iterator<Item = Result<Sentence, Error>>) -> Vec<Sentence> {
    sentences.collect::<Result<_, _>>().unwrap()
}

fn texts(sentence: &Sentence) -> Vec<&str> {
    sentence.tokens().map(|token| token.text()).collect()
}

fn failure(mut sentences: impl Iterator<Item = Result<Sentence, Error>>) -> String {
    sentences.find_map(Result::err).unwrap().to_string()
}

#[test]
fn xml_keeps_entities_ids_and_documents() {
    let sentences = all(read_xml(XML.as_bytes()));
    assert_eq!(texts(&sentences[0]), ["'s", "R & Dé"]);
    let instance = sentences[0].token(1);
    assert_eq!((instance.id(), instance.lemma(), instance.tag()), (Some("d0.s0.t0"), Some("r&d"), "NOUN"));
    assert!(sentences[0].token(0).context_only() && !instance.context_only());
    let places: Vec<_> = sentences.iter().map(|s| (s.document().unwrap(), s.starts_document())).collect();
    assert_eq!(places, [("d0", true), ("d0", false), ("d1", true)]);
}

#[test]
fn both_semcor_forms_read_alike() {
    let quoted = r#"<?xml version="1.0"?><context filename="br-x01"><s snum='7'>
        <wf cmd="done" pos="NNP" lemma="person" lexsn="1:03:00::" pn="person">O'Hara</wf>
        <wf cmd="done" pos="NN" lemma="cat&apos;s_eye" lexsn="1:21:00::;1:06:00::">cat's_eye</wf>
        <punc>&amp;</punc><wf cmd="done" pos="VBZ" ot="notag">has</wf></s></context>"#;
    for input in [SEMCOR, quoted] {
        let sentence = &all(read_semcor(input.as_bytes()))[0];
        assert_eq!(texts(sentence), ["O'Hara", "cat's_eye", "&", "has"]);
        let noun = sentence.token(1);
        assert_eq!(noun.keys().collect::<Vec<_>>(), ["cat's_eye%1:21:00::", "cat's_eye%1:06:00::"]);
        assert_eq!((noun.id(), noun.class()), (Some("br-x01.s7.t1"), Class::Content(Pos::Noun)));
        assert_eq!((sentence.token(0).pn(), sentence.token(0).class()), (Some("person"), Class::Function));
        assert_eq!((sentence.token(3).class(), sentence.token(3).cmd()), (Class::Function, Some("done")));
    }
}

#[test]
fn semcor_text_may_hold_angle_brackets() {
    let input = "<s><punc>></punc><punc><</punc><punc>>></punc></s>";
    assert_eq!(texts(&all(read_semcor(input.as_bytes()))[0]), [">", "<", ">>"]);
}

#[test]
fn conllu_tokens_are_the_syntactic_words() {
    let sentences = all(read_conllu(CONLLU.as_bytes()));
    let first = &sentences[0];
    assert_eq!(texts(first), ["It", "'s", "dogs"]);
    assert_eq!(first.tokens().map(|token| token.space_after()).collect::<Vec<_>>(), [false, false, true]);
    let dogs = first.token(2);
    assert_eq!((dogs.lemma(), dogs.xpos(), dogs.class()), (None, Some("NNS"), Class::Content(Pos::Noun)));
    assert_eq!(&first.conllu().unwrap()[dogs.misc_span()], "A=b");
    assert!(CONLLU.starts_with(first.conllu().unwrap()));
    assert_eq!((sentences[1].document(), sentences[1].token(0).class()), (Some("a"), Class::Untagged));
}

#[test]
fn windows_files_read_alike() {
    let windows = |input: &str| format!("\u{feff}{}\r\n \r\n", input.replace('\n', "\r\n"));
    let dump = |sentences: Vec<Sentence>| format!("{sentences:?}");
    assert_eq!(dump(all(read_xml(windows(XML).as_bytes()))), dump(all(read_xml(XML.as_bytes()))));
    assert_eq!(dump(all(read_semcor(windows(SEMCOR).as_bytes()))), dump(all(read_semcor(SEMCOR.as_bytes()))));
    assert_eq!(dump(all(read_conllu(windows(CONLLU).as_bytes()))), dump(all(read_conllu(CONLLU.as_bytes()))));
}

#[test]
fn faults_name_their_line() {
    let xml = |input: &str| failure(read_xml(input.as_bytes()));
    let semcor = |input: &str| failure(read_semcor(input.as_bytes()));
    let conllu = |input: &str| failure(read_conllu(input.as_bytes()));
    for (message, start) in [
        (xml(&XML.replace("</instance>", "</wf>")), "line 4: "),
        (xml(&XML.replace("&#233;", "&nope;")), "line 4: "),
        (xml(&XML.replace("</corpus>", "")), "line 6: the XML is cut short"),
        (xml("Plain prose."), "line 1: text lies outside"),
        (xml(SEMCOR), "line 1: this is a SemCor file"),
        (semcor(&SEMCOR.replace("&</punc>", "&")), "line 8: a word is not closed"),
        (semcor(&SEMCOR[..SEMCOR.find("</context>").unwrap()]), "line 9: the SemCor file is cut short"),
        (semcor(XML), "line 2: SemCor has no <corpus>"),
        (conllu(&CONLLU.replace("\tA=b", "")), "line 6: CoNLL-U needs 10 columns"),
        (conllu(&CONLLU.replace('\n', "\r")), "line 1: a line ends in CR alone"),
        (conllu(&CONLLU.replace("\n\n", "\n")), "line 7: word 1 is in the middle"),
    ] {
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn an_endless_sentence_is_refused() {
    let endless = |start: &'static str| BufReader::new(start.as_bytes().chain(std::io::repeat(b'x')));
    assert!(failure(read_xml(endless("<sentence><wf>"))).contains("over 16 MiB"));
    assert!(failure(read_semcor(endless("<s><wf>"))).contains("over 16 MiB"));
    assert!(failure(read_conllu(endless("1\t"))).contains("over 16 MiB"));
}

#[test]
fn a_folder_loads_in_name_order() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("a")).unwrap();
    for (name, text) in [("br-b", SEMCOR), ("a/z.xml", SEMCOR), ("README", "not SemCor")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let paths: Vec<_> = load_semcor(folder.path()).unwrap().into_iter().map(|file| file.path).collect();
    assert_eq!(paths, [folder.path().join("a/z.xml"), folder.path().join("br-b")]);
}

#[test]
fn the_whole_of_semcor_loads() {
    let Some(data) = std::env::var_os("WSD_DATA") else {
        return eprintln!("skipped: WSD_DATA is not set");
    };
    let files = load_semcor(&std::path::Path::new(&data).join("corpora/semcor-3.0.tar.xz")).unwrap();
    assert!(files[0].path.ends_with("brown1/tagfiles/br-a01.xml"));
    let tokens = files.iter().flat_map(|file| &file.sentences).flat_map(Sentence::tokens);
    assert_eq!((files.len(), tokens.clone().count()), (352, 778_587));
    assert_eq!(tokens.filter(|token| token.keys().next().is_some()).count(), 234_136);
}
