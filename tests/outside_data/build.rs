//! Sets `cfg(outside_data)` when `REVERSI_DATA` is set. A Rust test can be marked as ignored only
//! while it is compiled.

fn main() {
    println!("cargo::rerun-if-env-changed=REVERSI_DATA");
    println!("cargo::rustc-check-cfg=cfg(outside_data)");
    if std::env::var_os("REVERSI_DATA").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=outside_data");
    }
}
