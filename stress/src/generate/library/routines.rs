//! The routines of the C library that cases call, and what makes each call defined.

#[derive(Clone, Copy)]
pub(super) enum Parameter {
    /// A constant string.
    String,
    /// Constant bytes, as many as any `Count`.
    Bytes,
    /// A writable string with room to spare.
    Buffer,
    /// A small `size_t`.
    Count,
    /// Any `int`.
    Character,
    /// An `int` from 0 to 255.
    Byte,
    /// Any `int` but the least.
    Negatable,
    Null,
    /// The base of a number.
    Base,
}

/// What C specifies of a result.
#[derive(Clone, Copy)]
pub(super) enum Answer {
    Int,
    /// A `long` or a `size_t`.
    Long,
    /// Only the sign.
    Order,
    /// Only whether it is zero.
    Truth,
    /// Null, or a pointer into the first argument.
    Position,
}

use Answer::*;
use Parameter::*;

pub(super) const ROUTINES: &[(&str, Answer, &[Parameter])] = &[
    ("strlen", Long, &[String]),
    ("strlen", Long, &[Buffer]),
    ("strnlen", Long, &[String, Count]),
    ("strspn", Long, &[String, String]),
    ("strcspn", Long, &[Buffer, String]),
    ("strcmp", Order, &[String, String]),
    ("strcmp", Order, &[Buffer, String]),
    ("strncmp", Order, &[String, String, Count]),
    ("strncmp", Order, &[String, Buffer, Count]),
    ("memcmp", Order, &[Bytes, Bytes, Count]),
    ("memcmp", Order, &[Buffer, Bytes, Count]),
    ("bcmp", Truth, &[Bytes, Buffer, Count]),
    ("strchr", Position, &[String, Character]),
    ("strchr", Position, &[Buffer, Character]),
    ("strrchr", Position, &[String, Character]),
    ("strpbrk", Position, &[Buffer, String]),
    ("strstr", Position, &[String, String]),
    ("strstr", Position, &[Buffer, String]),
    ("memchr", Position, &[Bytes, Character, Count]),
    ("memchr", Position, &[Buffer, Character, Count]),
    ("memrchr", Position, &[Bytes, Character, Count]),
    ("strcpy", Position, &[Buffer, String]),
    ("stpcpy", Position, &[Buffer, String]),
    ("strncpy", Position, &[Buffer, String, Count]),
    ("stpncpy", Position, &[Buffer, String, Count]),
    ("strcat", Position, &[Buffer, String]),
    ("strncat", Position, &[Buffer, String, Count]),
    ("memcpy", Position, &[Buffer, Bytes, Count]),
    ("memmove", Position, &[Buffer, Bytes, Count]),
    ("mempcpy", Position, &[Buffer, Bytes, Count]),
    ("memset", Position, &[Buffer, Character, Count]),
    ("atoi", Int, &[String]),
    ("strtol", Long, &[String, Null, Base]),
    ("strtoul", Long, &[String, Null, Base]),
    ("abs", Int, &[Negatable]),
    ("ffs", Int, &[Character]),
    ("toascii", Int, &[Character]),
    ("isascii", Truth, &[Character]),
    ("isdigit", Truth, &[Byte]),
];

pub(super) const STRINGS: &[&str] =
    &["", "a", "aa", "ab", "abc", "abd", "hello", "a\0b", "\u{e9}t\u{e9}", "10", " -17", "0x1f", "+0"];

pub(super) const FORMATS: &[(&str, Option<Parameter>)] = &[
    ("%d\n", Some(Character)),
    ("%x", Some(Character)),
    ("%c", Some(Character)),
    ("%u %%\n", Some(Character)),
    ("%s", Some(String)),
    ("%s\n", Some(String)),
    ("done\n", None),
    ("x", None),
    ("%%", None),
    ("", None),
];

/// Functions of `double`, with how many arguments they take.
pub(super) const EXACT_MATH: &[(&str, usize)] = &[
    ("fabs", 1),
    ("floor", 1),
    ("ceil", 1),
    ("trunc", 1),
    ("round", 1),
    ("rint", 1),
    ("sqrt", 1),
    ("fmod", 2),
    ("fdim", 2),
];

/// Those whose results differ between libraries, which a defined case does without.
pub(super) const INEXACT_MATH: &[(&str, usize)] = &[
    ("pow", 2),
    ("pow", 2),
    ("exp", 1),
    ("exp2", 1),
    ("log", 1),
    ("log2", 1),
    ("sin", 1),
    ("cos", 1),
    ("cbrt", 1),
    ("fmin", 2),
    ("fmax", 2),
];
