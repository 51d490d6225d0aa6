//! Putting any text into Markdown so that it stays text.

/// A block that nothing in `text` can end.
pub(crate) fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end())
}

/// Text for a heading, a sentence or a table's cell.
pub(crate) fn inline(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        // These three mean nothing in the middle of a line, and ids and versions are full of them.
        if character.is_ascii_punctuation() && !"-.,".contains(character) {
            escaped.push('\\');
        }
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}
