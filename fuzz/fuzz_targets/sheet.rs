//! Any bytes as a sheet. Whatever is graded can be graded again.

#![no_main]

use std::sync::LazyLock;

use bachet::internals::Service;

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(64 << 20));

libfuzzer_sys::fuzz_target!(|sheet: &[u8]| {
    let (status, graded) = SERVICE.call_if_quick("/v1/grade/sheet?piles=20", Some(sheet));
    assert_ne!(status, 500);
    if status == 200 {
        assert_ne!(SERVICE.call_if_quick("/v1/grade/sheet?piles=20", Some(&graded)).0, 500);
    }
});
