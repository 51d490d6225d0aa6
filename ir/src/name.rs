use std::borrow::{Borrow, Cow};
use std::fmt;
use std::ops::Deref;

use smol_str::{SmolStr, SmolStrBuilder};

/// A name or string from a module. Cheap to clone; empty for an unnamed value.
///
/// LLVM's names are arbitrary bytes. To offer them as `&str` without loss, a byte that is not valid
/// UTF-8 is kept as a private-use character; [`Name::to_bytes`] gives the original back.
#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(SmolStr);

const ESCAPED_BYTES: u32 = 0x10_FF00;

fn escaped_byte(c: char) -> Option<u8> {
    u32::from(c).checked_sub(ESCAPED_BYTES).map(|byte| byte as u8)
}

impl Name {
    /// The name of an unnamed value.
    pub const NONE: Name = Name(SmolStr::new_static(""));

    /// The name made of exactly these bytes.
    pub fn from_bytes(bytes: &[u8]) -> Name {
        if let Some(ascii) = std::str::from_utf8(bytes).ok().filter(|text| text.is_ascii()) {
            return Name(SmolStr::new(ascii));
        }
        let escape = |byte: &u8| char::from_u32(ESCAPED_BYTES + u32::from(*byte));
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            for c in chunk.valid().chars() {
                match escaped_byte(c) {
                    Some(_) => text.extend(c.encode_utf8(&mut [0; 4]).as_bytes().iter().filter_map(escape)),
                    None => text.push(c),
                }
            }
            text.extend(chunk.invalid().iter().filter_map(escape));
        }
        Name(text.into())
    }

    /// The name that these parts make. A short one needs no allocation.
    #[doc(hidden)]
    pub fn joined(parts: &[&str]) -> Name {
        let mut builder = SmolStrBuilder::new();
        for part in parts.iter() {
            builder.push_str(part);
        }
        Name(builder.finish())
    }

    /// The bytes that LLVM and the linker see.
    pub fn to_bytes(&self) -> Cow<'_, [u8]> {
        if self.0.is_ascii() {
            return Cow::Borrowed(self.0.as_bytes());
        }
        let mut bytes = Vec::new();
        for c in self.0.chars() {
            match escaped_byte(c) {
                Some(byte) => bytes.push(byte),
                None => bytes.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        Cow::Owned(bytes)
    }

    /// The name as text, without sigil or quotes.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Name {
        Name(SmolStr::new(text))
    }
}

impl From<String> for Name {
    fn from(text: String) -> Name {
        Name(text.into())
    }
}

impl PartialEq<str> for Name {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn any_bytes_come_back(bytes: Vec<u8>) {
            assert_eq!(*Name::from_bytes(&bytes).to_bytes(), *bytes);
        }
    }

    #[test]
    fn the_escape_characters_themselves_come_back() {
        let bytes = "a\u{10FF80}é".as_bytes();
        assert_eq!(&*Name::from_bytes(bytes).to_bytes(), bytes);
    }
}
