//! DataFlowSanitizer's wrappers of C functions. Each takes the function's arguments, then their labels, and last the
//! place for the label of its result.

/// What a wrapper does with labels, beyond copying them with the bytes that its function copies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wrapper {
    /// The result has none. That is the runtime's default even for a comparison.
    Unlabelled,
    /// The result has that of the first argument.
    Pointer,
    /// The same, and the bytes that are filled get that of the second.
    Fill,
}

impl Wrapper {
    /// Also gives the name of the function.
    pub fn named(name: &str) -> Option<(Wrapper, &str)> {
        let function = name.strip_prefix("__dfsw_")?;
        let wrapper = match function {
            "strlen" | "strnlen" | "strcmp" | "strncmp" | "memcmp" | "bcmp" | "calloc" | "strdup" => {
                Wrapper::Unlabelled
            }
            "memcpy" | "memmove" | "strcpy" | "strncpy" | "strcat" | "strchr" | "strrchr" | "memchr"
            | "strstr" => Wrapper::Pointer,
            "memset" => Wrapper::Fill,
            _ => return None,
        };
        Some((wrapper, function))
    }
}
