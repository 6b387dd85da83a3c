#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| wsd_robustness::text::check(input));
