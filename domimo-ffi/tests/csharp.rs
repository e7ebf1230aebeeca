//! The raw C# declarations are the ones that the sources give, and cover the whole header.

use std::{env, fs};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");
const COMMITTED: &str = "unity/Runtime/Interop/Native.g.cs";
const LINKED_STATICALLY: &str =
    "!UNITY_EDITOR && (UNITY_IOS || UNITY_WEBGL || (UNITY_ANDROID && DOMIMO_ANDROID_STATIC))";

fn generate() -> String {
    let folders = ["src", "src/generated"].map(|folder| fs::read_dir(format!("{CRATE}/{folder}")));
    let files = folders.into_iter().flat_map(Result::unwrap).map(|file| file.unwrap().path());
    let mut sources = Vec::from_iter(files.filter(|path| path.extension() == Some("rs".as_ref())));
    sources.sort();
    let output = format!("{}/Native.g.cs", env!("CARGO_TARGET_TMPDIR"));
    sources
        .iter()
        .fold(csbindgen::Builder::new(), csbindgen::Builder::input_extern_file)
        .csharp_namespace("Domimo.Interop")
        .csharp_class_name("Native")
        .csharp_dll_name("domimo")
        .csharp_dll_name_if(LINKED_STATICALLY, "__Internal")
        .csharp_generate_const_filter(|name| name.starts_with("DOMIMO_"))
        .generate_csharp_file(&output)
        .unwrap();
    // csbindgen keeps the prefix of a raw identifier.
    let generated = fs::read_to_string(output).unwrap().replace(" r#", " @");
    // The header has the comments.
    let code = generated.lines().filter(|line| !line.trim().is_empty() && !line.contains("///"));
    String::from_iter(code.flat_map(|line| [line.trim_end(), "\n"]))
}

#[test]
fn the_committed_declarations_are_fresh() {
    let (path, generated) = (format!("{CRATE}/{COMMITTED}"), generate());
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().replace("\r\n", "\n") == generated,
        "{COMMITTED} is stale. Run: UPDATE_HEADER=1 cargo test -p domimo-ffi --test csharp"
    );
    let header = fs::read_to_string(format!("{CRATE}/../include/domimo.h")).unwrap();
    for code in header.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
        for name in words.filter(|word| word.starts_with("domimo_") && *word != "domimo_status") {
            assert!(generated.contains(name), "{COMMITTED} lacks {name}");
        }
    }
}
