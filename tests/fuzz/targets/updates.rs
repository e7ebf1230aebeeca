#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| domimo_fuzz::updates(data));
