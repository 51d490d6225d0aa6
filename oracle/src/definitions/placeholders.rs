//! Fills in the `$` words of a definition.

use irhound_ir::Type;

/// What the placeholders refer to.
pub(super) struct Call<'a> {
    pub result: Type,
    pub arguments: &'a [Type],
    pub words: &'a [String],
    pub strings: &'a [&'a str],
    pub vscale: u32,
}

fn derive(ty: Type, step: &str) -> Option<Type> {
    let bits = ty.scalar().primitive_bits().map(|bits| bits as u32);
    let with_width = |width: u32| (width > 0).then(|| ty.with_scalar(Type::Int(width)));
    match step {
        "lane" => Some(ty.scalar()),
        "first" => ty.member(0),
        "bool" => with_width(1),
        "int" => with_width(bits?),
        "wide" => with_width(bits? * 2),
        "narrow" => with_width(bits? / 2),
        "twice" => Some(Type::vector(ty.as_vector()?.element(), 2 * ty.lanes())),
        _ => with_width(step.strip_prefix('i')?.parse().ok()?),
    }
}

impl Call<'_> {
    fn value_of(&self, placeholder: &str) -> Option<String> {
        let mut steps = placeholder.split('.');
        let mut ty = match steps.next()? {
            "vscale" => return Some(self.vscale.to_string()),
            "string" => return self.strings.first().map(|string| string.to_string()),
            "R" => self.result,
            word => match word.as_bytes() {
                [digit @ b'1'..=b'9'] => return self.words.get(usize::from(digit - b'1')).cloned(),
                [letter @ b'A'..=b'Q'] => *self.arguments.get(usize::from(letter - b'A'))?,
                _ => return None,
            },
        };
        for step in steps {
            let greatest = |spare: u32| {
                Some((u128::MAX.checked_shr(128u32.checked_sub(ty.int_width()?)? + spare)?).to_string())
            };
            match step {
                "count" => return Some(ty.lanes().to_string()),
                "bits" => return Some(ty.scalar().primitive_bits()?.to_string()),
                "umax" => return greatest(0),
                "smax" => return greatest(1),
                "smin" => return Some((-1i128).checked_shl(ty.int_width()? - 1)?.to_string()),
                _ => ty = derive(ty, step)?,
            }
        }
        Some(ty.to_string())
    }

    pub fn fill(&self, definition: &str) -> Result<String, String> {
        let mut pieces = definition.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // A word may be part of a name, as in `@llvm.$1.sat`.
            let is_word = piece.starts_with(|it: char| it.is_ascii_digit());
            let end = if is_word {
                Some(1)
            } else {
                piece.find(|it: char| !it.is_ascii_alphanumeric() && it != '.')
            };
            let (placeholder, rest) = piece.split_at(end.unwrap_or(piece.len()));
            text += &self
                .value_of(placeholder)
                .ok_or_else(|| format!("`${placeholder}` stands for nothing here"))?;
            text += rest;
        }
        Ok(text)
    }
}
