//! A link. What is read can be written back. The text is also tried with its right check digits, which a
//! fuzzer would never find.
#![no_main]

use baghchal_core::notation::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let body = text.split_once("#bc").map_or(text, |(_, fragment)| fragment);
    let body = body.rsplit_once('.').map_or(body, |(body, _)| body);
    for text in [text, &Link::with_check(body)] {
        if let Some(Ok(link)) = Link::find(text) {
            assert_eq!(Link::find(&link.to_string()), Some(Ok(link)));
        }
    }
});
