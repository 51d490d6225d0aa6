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
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        // People paste titles where escapes show, so what means nothing in its place gets none.
        let is_harmless = match character {
            '-' | '.' | ',' | ')' => true,
            '(' => escaped.ends_with(' '),
            '_' => {
                escaped.ends_with(char::is_alphanumeric)
                    && characters.peek().is_some_and(|next| next.is_alphanumeric())
            }
            _ => false,
        };
        if character.is_ascii_punctuation() && !is_harmless {
            escaped.push('\\');
        }
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}

/// The same for a title, in which plain words between backquotes stay code.
pub(crate) fn with_code(title: &str) -> String {
    let is_plain = |code: &str| code.chars().all(|c| c.is_ascii_alphanumeric() || " .!_<>{},".contains(c));
    let mut text = String::new();
    for (index, part) in title.split('`').enumerate() {
        if index % 2 == 1 && !part.is_empty() && is_plain(part) {
            text += &format!("`{part}`");
        } else {
            // Brackets make a link only with a definition or a parenthesis right after them, and those stay escaped.
            text += &inline(part).replace("\\[", "[").replace("\\]", "]");
        }
    }
    text
}

/// Whether text can be shown as a link to the web, in Markdown or HTML.
pub(crate) fn is_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    !rest.is_empty() && rest.chars().all(|c| c.is_ascii_graphic() && !"<>\"`|\\".contains(c))
}

pub(crate) fn address(text: &str) -> String {
    if is_address(text) { format!("<{text}>") } else { inline(text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_escaped_only_where_it_could_be_markup() {
        assert_eq!(with_code("[x86_64][gvn] Crash (Cannot select)"), "[x86_64][gvn] Crash (Cannot select)");
        assert_eq!(with_code("_a_ [b](c) __d__"), r"\_a\_ [b]\(c) \_\_d\_\_");
    }
}
