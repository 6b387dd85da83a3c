//! A warm worker allocates nothing. This is a program of its own because it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use wsd_query::{Engine, Method, Options, Ranker, Token, Weights, Worker};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request goes to the system's allocator unchanged. The provided `realloc` and
// `alloc_zeroed` call `alloc`, so they are counted too.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the ones that this needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: `alloc` had the pointer from `System`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const TEXTS: [&str; 3] = [
    "He cashed a check at the bank. The grand jury said no irregularities took place.",
    "“Dr. Baker’s geese looked up from the café,” the attorneys general wrote.\n\nOLD PLANT TO CLOSE",
    "Light rain fell on the hard ground while the players ran, turned, passed and broke the line.",
];

fn allocations_to_tag(worker: &mut Worker) -> usize {
    let before = ALLOCATIONS.get();
    for text in TEXTS {
        assert!(worker.tag(text).unwrap().filter(|word| !word.synset().definition().is_empty()).count() > 3);
        assert!(worker.tag_tokens([text.split(' ').map(Token::new)]).unwrap().len() > 3);
    }
    ALLOCATIONS.get() - before
}

#[test]
fn a_warm_worker_allocates_nothing() {
    let engine = Engine::open(wsd_index::default_index(&|_| ()).unwrap()).unwrap();
    let mut all: Vec<_> =
        Method::ALL.iter().map(|&method| Options { method: Some(method), ..Options::default() }).collect();
    for (&rank, &weights) in Ranker::ALL.iter().flat_map(|rank| Weights::ALL.iter().map(move |w| (rank, w))) {
        all.push(Options {
            method: Some(Method::Network),
            rank: Some(rank),
            weights: Some(weights),
            ..Options::default()
        });
    }
    for options in all {
        let mut worker = engine.worker_with(&options).unwrap();
        assert!(allocations_to_tag(&mut worker) > 0);
        assert_eq!(allocations_to_tag(&mut worker), 0, "{options:?}");
    }
}

#[test]
fn a_look_up_allocates_nothing() {
    let engine = Engine::open(wsd_index::default_index(&|_| ()).unwrap()).unwrap();
    let before = ALLOCATIONS.get();
    for word in ["bank", "goose", "Geese", "attorneys general", "looked-up"] {
        assert!(engine.lookup(word, None).filter(|sense| !sense.key().is_empty()).count() > 0);
    }
    assert_eq!(ALLOCATIONS.get(), before);
}

#[test]
fn a_warm_comparer_allocates_nothing() {
    let engine = Engine::open(wsd_index::default_index(&|_| ()).unwrap()).unwrap();
    for &measure in wsd_query::Measure::ALL {
        let mut comparer = engine.comparer(measure).unwrap();
        let [_, warm] = [(); 2].map(|()| {
            let before = ALLOCATIONS.get();
            assert!(comparer.words("Geese", "ice creams", None).is_some());
            ALLOCATIONS.get() - before
        });
        assert_eq!(warm, 0, "{measure}");
    }
}
