//! Keeps the process's memory close to what it really uses.

/// Has glibc return large blocks to the system as they are freed, and the rest every two seconds.
///
/// By default it raises its threshold for that to 32 MiB, and then keeps freed tables, bodies and
/// replies: about 100 MB more under a flood of heavy requests.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc has no other way to set this from within the program")]
pub fn return_freed_memory() {
    // SAFETY: mallopt takes two integers, and this is called before any other thread exists.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 16 << 20);
    }
    // Small blocks that lie between others are returned only on request.
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(std::time::Duration::from_secs(2));
            // SAFETY: malloc_trim takes an integer, and any thread may call it.
            unsafe { libc::malloc_trim(0) };
        }
    });
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_freed_memory() {}
