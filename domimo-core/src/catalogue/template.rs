//! Sentences in which `{name}` stands for a value. The build script compiles this file too.

/// Each run of plain text, with the name that follows it; the last run has none.
pub fn parts(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut rest = Some(template);
    core::iter::from_fn(move || {
        let text = rest.take()?;
        let split =
            text.split_once('{').and_then(|(run, after)| Some((run, after.split_once('}')?)));
        let Some((run, (name, after))) = split else { return Some((text, None)) };
        rest = Some(after);
        Some((run, Some(name)))
    })
}

pub fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    parts(template).filter_map(|(_, name)| name)
}
