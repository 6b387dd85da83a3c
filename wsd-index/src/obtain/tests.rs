//! The three ways, against an invented release and a loopback server.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::time::Duration;
use std::{fs, thread};

use super::*;

const TINY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tiny");

pub fn ways<'a>(url: &'a str, sha256: &'a str) -> Ways<'a> {
    Ways {
        release: Release { name: "Tiny 1.0", synsets: 12, download: Download { url, sha256 }, ..WORDNET_3_0 },
        installed: Vec::new(),
        offline: false,
        apt_get: Path::new(TINY).join("no-apt-get"),
        http: publisher::settings().proxy(None).build(),
    }
}

pub fn archive() -> (Vec<u8>, String) {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    tar.append_dir_all("Tiny-1.0/dict", TINY).unwrap();
    let bytes = tar.into_inner().unwrap().finish().unwrap();
    let digest = source::sha256(&bytes);
    (bytes, digest)
}

/// Answers one request, keeps the connection until the client leaves, and returns the address.
fn serve(status: &'static str, length: usize, body: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/tiny.tar.gz", listener.local_addr().unwrap());
    thread::spawn(move || {
        let stream = listener.accept().unwrap().0;
        let mut request = BufReader::new(&stream).lines().map_while(Result::ok);
        request.find(String::is_empty);
        let head = format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n");
        (&stream).write_all(&[head.as_bytes(), &body].concat()).unwrap();
        request.next();
    });
    url
}

fn failure(ways: &Ways) -> String {
    ways.obtain(&|_| ()).unwrap_err().to_string()
}

#[test]
fn an_incomplete_copy_is_passed_over_for_a_complete_one() {
    let partial = tempfile::tempdir().unwrap();
    for file in fs::read_dir(TINY).unwrap().flatten().filter(|file| file.file_name() != "index.sense") {
        fs::copy(file.path(), partial.path().join(file.file_name())).unwrap();
    }
    let installed = vec![partial.path().join("absent"), partial.path().to_owned(), TINY.into()];
    let said = RefCell::new(String::new());
    let ways = Ways { installed, offline: true, ..ways("", "") };
    let lexicon = ways.obtain(&|step| said.borrow_mut().push_str(step)).unwrap();
    assert_eq!(lexicon.synsets[1].senses[0].count, 7);
    assert!(said.borrow().contains("it has no index.sense"));
}

#[test]
fn offline_another_release_will_not_do_and_nothing_is_fetched() {
    let (bytes, digest) = archive();
    let url = serve("200 OK", bytes.len(), bytes);
    let mut ways = Ways { installed: vec![TINY.into()], offline: true, ..ways(&url, &digest) };
    ways.release.name = "Tiny 2.0";
    let message = failure(&ways);
    assert!(message.contains("WSD_OFFLINE") && message.contains("WNSEARCHDIR"), "{message}");
}

#[cfg(unix)]
#[test]
fn packages_are_recommended_only_where_there_is_apt() {
    let recommends = |apt_get: &str| {
        failure(&Ways { offline: true, apt_get: apt_get.into(), ..ways("", "") }).contains("wordnet-base")
    };
    assert_eq!([recommends("true"), recommends("no-such-program")], [true, false]);
}

#[test]
fn without_apt_the_archive_is_downloaded_and_announced() {
    let (bytes, digest) = archive();
    let url = serve("200 OK", bytes.len(), bytes);
    let said = RefCell::new(String::new());
    let lexicon = ways(&url, &digest).obtain(&|step| said.borrow_mut().push_str(step)).unwrap();
    assert_eq!(lexicon.name, "Tiny 1.0");
    assert_eq!(said.take(), format!("Downloading {url}"));
}

#[test]
fn a_wrong_hash_an_error_status_and_a_stalled_server_are_reported() {
    let (bytes, digest) = archive();
    assert!(failure(&ways(&serve("200 OK", 5, b"other".into()), &digest)).contains("SHA-256"));
    assert!(failure(&ways(&serve("404 Not Found", 0, Vec::new()), &digest)).contains("status: 404"));
    let url = serve("200 OK", bytes.len() + 1, bytes);
    let http = publisher::settings().proxy(None).timeout_per_read(Some(Duration::from_millis(50))).build();
    assert!(failure(&Ways { http, ..ways(&url, &digest) }).contains("timeout"));
}

#[test]
fn a_catalogued_release_is_downloaded_if_its_hash_is_right() {
    let xml = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lmf/pets.xml")).unwrap();
    let sha256 = source::sha256(&xml);
    let download = |sha256: &str, offline| {
        let url = serve("200 OK", xml.len(), xml.clone()).replace("tiny.tar.gz", "pets.xml");
        Ways { offline, ..ways("", "") }.download(&Download { url: &url, sha256 }, &|_| ())
    };
    assert_eq!(download(&sha256, false).unwrap().name, "Pets 2");
    assert!(download("00", false).unwrap_err().to_string().contains("SHA-256"));
    assert!(download(&sha256, true).unwrap_err().to_string().contains("WSD_OFFLINE"));
}

#[test]
#[ignore = "fetches two packages from this machine's apt mirror"]
fn apt_gives_a_complete_copy_with_princetons_offsets() {
    let ways = Ways::from_environment();
    let lexicon = ways.fetch(|folder| apt::fetch(&ways.apt_get, &ways.release, folder)).unwrap();
    let id = |key| {
        let synset = lexicon.synsets.iter().find(|synset| synset.senses.iter().any(|sense| sense.key == key));
        synset.unwrap().id.as_str()
    };
    assert_eq!(id("eat%2:34:00::"), "01168468-v");
    assert_eq!(id("first%5:00:00:ordinal:00"), "02202047-a");
}
