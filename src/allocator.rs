//! Keeps the process's memory close to what it really uses.

/// Has glibc return large blocks to the system as they are freed.
///
/// By default it raises its threshold for that to 32 MiB, and then keeps freed tables, bodies and
/// replies: about 100 MB more under a flood of heavy requests.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc has no other way to set this from within the program")]
pub fn return_large_blocks() {
    // SAFETY: mallopt takes two integers, and this is called before any other thread exists.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 16 << 20);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
