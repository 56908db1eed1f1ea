//! Rebuilds when a language file or a file of the page is added or changed, since they are embedded in the binary.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=web/app");
}
