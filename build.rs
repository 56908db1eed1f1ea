//! Rebuilds when a language file is added or changed, since they are embedded in the binary.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
