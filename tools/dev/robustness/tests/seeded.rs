//! The fuzz targets' checks on seeded input, and many damaged indexes.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use fastrand::Rng;
use wsd_robustness::index::{FLIP_BYTES, GRAPH, Specimen, TINY};
use wsd_robustness::{corpus, source, text};

/// Makes a runaway allocation abort the test, where the system might have granted it.
struct Capped;

#[global_allocator]
static ALLOCATOR: Capped = Capped;

// SAFETY: a request is either refused or passed to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        if layout.size() > 256 << 20 { std::ptr::null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Checks each input, and names the one that panics or hangs.
fn run(inputs: Vec<Vec<u8>>, check: impl Fn(&[u8]) + Send + 'static) {
    let ((done, results), own) = (channel(), inputs.clone());
    let thread =
        std::thread::spawn(move || own.iter().map(|input| check(input)).try_for_each(|()| done.send(())));
    for input in inputs {
        if let Err(error) = results.recv_timeout(Duration::from_secs(120)) {
            let fault = if error == RecvTimeoutError::Timeout { "hangs" } else { "fails" };
            panic!("this input {fault}: b\"{}\"", input.escape_ascii());
        }
    }
    thread.join().unwrap().unwrap();
}

/// The samples, then copies of them with a few stretches changed, cut out, or taken from another.
fn mutated(samples: Vec<Vec<u8>>, count: usize) -> Vec<Vec<u8>> {
    let mut rng = Rng::with_seed(1);
    let mutants = Vec::from_iter((0..count).map(|_| {
        let mut input = rng.choice(&samples).unwrap().clone();
        for _ in 0..rng.usize(1..4) {
            let (start, donor) = (rng.usize(..=input.len()), rng.choice(&samples).unwrap());
            let (end, from) = (input.len().min(start + rng.usize(..4).pow(2)), rng.usize(..donor.len()));
            let patch = match rng.u8(..4) {
                0 => Vec::new(),
                1 => vec![rng.u8(..)],
                2 => vec![rng.u8(b'0'..=b'9')],
                _ => donor[from..donor.len().min(from + rng.usize(..30))].to_vec(),
            };
            input.splice(start..end, patch);
        }
        input
    }));
    [samples, mutants].concat()
}

/// Inputs that each flip from one to `most` single bits.
fn flips(count: usize, most: usize) -> Vec<Vec<u8>> {
    let mut rng = Rng::with_seed(2);
    let flip = |rng: &mut Rng| -> [u8; FLIP_BYTES] {
        std::array::from_fn(|place| if place == FLIP_BYTES - 1 { 1 << rng.u8(..8) } else { rng.u8(..) })
    };
    (0..count).map(|_| (0..rng.usize(1..=most)).flat_map(|_| flip(&mut rng)).collect()).collect()
}

fn check_flips(index: &'static [u8], inputs: Vec<Vec<u8>>) {
    let (specimen, (opened, outcomes), count) = (Specimen::new(index), channel(), inputs.len());
    run(inputs, move |input| opened.send(specimen.flip(input)).unwrap());
    let queried = outcomes.iter().filter(|&opened| opened).count();
    println!("{queried} of {count} opened and were queried");
    assert!(queried > count / 4);
}

#[test]
fn indexes_with_flipped_bits_answer_and_fail_verify() {
    check_flips(&TINY, [flips(5000, 1), flips(2000, 8)].concat());
    check_flips(&GRAPH, flips(2000, 4));
}

#[test]
fn truncated_indexes_are_refused() {
    let mut rng = Rng::with_seed(3);
    // Lengths of every order of size.
    let lengths = (0..1000).map(|case| rng.usize(..TINY.len() >> (case % 20)));
    Specimen::new(&TINY).truncate(lengths.collect());
}

#[test]
#[ignore = "takes a minute"]
fn the_full_index_with_flipped_bits_answers_and_fails_verify() {
    let path = wsd_index::chosen_index(None).unwrap_or_else(|| wsd_index::default_index(&|_| ()).unwrap());
    // Few bytes of so large a file are ever read, so each case flips thousands, sparing the header and the FST.
    let mut rng = Rng::with_seed(4);
    let engine = wsd_query::Engine::open(&path).unwrap();
    let parts = Vec::from_iter(
        (1..).zip(engine.sections()).filter(|(_, (name, _))| *name != "lemmas").map(|part| part.0),
    );
    let inputs = (0..300).map(|_| {
        let part = *rng.choice(&parts).unwrap();
        (0..5000)
            .flat_map(|_| [part, rng.u8(..), rng.u8(..), rng.u8(..), rng.u8(..) & !1, 1 << rng.u8(..8)])
            .collect()
    });
    check_flips(std::fs::read(path).unwrap().leak(), inputs.collect());
}

#[test]
fn mutated_corpora_are_read_or_refused() {
    run(mutated(corpus::samples(), 5000), corpus::check);
}

#[test]
fn mutated_sources_compile_or_are_refused() {
    run(mutated(source::samples(), 1500), source::check);
}

#[test]
fn mutated_texts_are_tagged() {
    run(mutated(text::samples(), 5000), text::check);
}
