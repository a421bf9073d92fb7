//! Files as people save them, as text.

use std::borrow::Cow;

use chardetng::EncodingDetector;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(None, true).decode(bytes).0
}
