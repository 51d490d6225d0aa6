//! Types, names and strings as text.

use std::fmt::{self, Display, Formatter, Write};

use crate::{Name, Signature, StructType, Type};

/// Writes `items` with commas between them.
pub(crate) fn commas<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut W, T) -> fmt::Result,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.write_str(", ")?;
        }
        write(out, item)?;
    }
    Ok(())
}

/// Bytes between double quotes.
pub(crate) struct Quoted<B>(pub B);

impl<B: AsRef<[u8]>> Display for Quoted<B> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for &byte in self.0.as_ref() {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    }
}

pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_')
}

/// A name after its sigil, quoted if it has to be.
pub(crate) struct Identifier<'a>(pub &'a Name);

impl Display for Identifier<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let starts_well = self.0.bytes().next().is_some_and(|first| !first.is_ascii_digit());
        if starts_well && self.0.bytes().all(is_name_byte) {
            f.write_str(self.0)
        } else {
            Quoted(self.0.to_bytes()).fmt(f)
        }
    }
}

/// The fields of a structure, whether or not it has a name.
pub(crate) struct StructBody<'a>(pub &'a StructType);

impl Display for StructBody<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (open, close) = if self.0.packed { ("<{", "}>") } else { ("{", "}") };
        if self.0.opaque {
            f.write_str("opaque")
        } else if self.0.fields.is_empty() {
            write!(f, "{open}{close}")
        } else {
            write!(f, "{open} ")?;
            commas(f, &self.0.fields, |f, field| field.fmt(f))?;
            write!(f, " {close}")
        }
    }
}

/// The name of an attachment's kind or of named metadata, with its `!`.
pub(crate) struct MetadataName<'a>(pub &'a Name);

impl Display for MetadataName<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('!')?;
        self.0.to_bytes().iter().enumerate().try_for_each(|(index, &byte)| {
            if is_name_byte(byte) && !(index == 0 && byte.is_ascii_digit()) {
                f.write_char(byte.into())
            } else {
                write!(f, "\\{byte:02X}")
            }
        })
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Type::Void => f.write_str("void"),
            Type::Int(1) => f.write_str("i1"),
            Type::Int(8) => f.write_str("i8"),
            Type::Int(32) => f.write_str("i32"),
            Type::Int(64) => f.write_str("i64"),
            Type::Int(width) => write!(f, "i{width}"),
            Type::Float(kind) => kind.fmt(f),
            Type::Ptr(0) => f.write_str("ptr"),
            Type::Ptr(space) => write!(f, "ptr addrspace({space})"),
            Type::Vector(vector) => {
                let scale = if vector.scalable { "vscale x " } else { "" };
                write!(f, "<{scale}{} x {}>", vector.lanes, vector.element())
            }
            Type::Array(array) => write!(f, "[{} x {}]", array.len, array.element),
            Type::Struct(shape) => match &shape.name {
                Some(name) if is_type_number(name) => write!(f, "%{name}"),
                Some(name) => write!(f, "%{}", Identifier(name)),
                None => StructBody(shape).fmt(f),
            },
            Type::Function(signature) => signature.fmt(f),
            Type::Label => f.write_str("label"),
            Type::Metadata => f.write_str("metadata"),
            Type::Token => f.write_str("token"),
            Type::Target(text) => f.write_str(text),
        }
    }
}

/// Numbered structures keep their number as their name.
pub(crate) fn is_type_number(name: &str) -> bool {
    name.parse::<u32>().is_ok_and(|number| number.to_string() == name)
}

impl Display for Signature {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} (", self.ret)?;
        let params = self.params.iter().map(|ty| ty as &dyn Display);
        commas(f, params.chain(self.variadic.then_some(&"..." as &dyn Display)), |f, param| param.fmt(f))?;
        f.write_char(')')
    }
}
