//! Telling a compiler's own words from the IR that it quotes, which may say anything.

/// The messages without the lines that a caret points into.
pub(super) fn without_quotations(errors: &str) -> String {
    let lines: Vec<&str> = errors.lines().collect();
    let is_pointer = |line: &&str| line.trim_start().starts_with('^');
    let own = (0..lines.len()).filter(|&index| !lines.get(index + 1).is_some_and(is_pointer));
    own.map(|index| lines[index]).collect::<Vec<_>>().join("\n")
}

/// Whether the line has these words, and not in a comment or a string, where IR keeps its free text.
pub(super) fn says(line: &str, words: &str) -> bool {
    let Some((before, _)) = line.split_once(words) else { return false };
    let is_comment = before.starts_with(';') || before.contains(" ;") || before.contains("\t;");
    let is_string = before.matches('"').count() % 2 == 1;
    !is_comment && !is_string
}
