//! Sets `cfg(vectors)` if the public test vectors lie beside the checkout. Without it their tests are ignored.

fn main() {
    const VECTORS: &str = "../../../shared/vectors";
    println!("cargo::rustc-check-cfg=cfg(vectors)");
    // Watching a missing folder would rebuild this crate every time.
    println!("cargo::rerun-if-changed=build.rs");
    if std::path::Path::new(VECTORS).is_dir() {
        println!("cargo::rerun-if-changed={VECTORS}");
        println!("cargo::rustc-cfg=vectors");
    }
}
