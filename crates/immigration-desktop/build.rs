//! Gives the program for Windows its icon, its version and its settings window.

fn main() {
    println!("cargo::rerun-if-changed=windows");
    let version = [
        concat!("MAJOR=", env!("CARGO_PKG_VERSION_MAJOR")),
        concat!("MINOR=", env!("CARGO_PKG_VERSION_MINOR")),
        concat!("PATCH=", env!("CARGO_PKG_VERSION_PATCH")),
    ];
    let outcome = embed_resource::compile("windows/immigration.rc", version);
    outcome.manifest_required().expect("the resources for Windows must compile");
}
