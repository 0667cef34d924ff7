//! Gives the Windows program its icon, its version and its manifest.

fn main() {
    println!("cargo::rerun-if-changed=assets/windows");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon("assets/windows/gridlens.ico").set_manifest(include_str!("gridlens.manifest"));
        if let Err(error) = resources.compile() {
            println!("cargo::warning=The program will have no icon, version or manifest: {error}");
        }
    }
}
