//! The functions that a compiler may know the meaning of, by name and type. Without a model they are
//! unsupported, because a stub would do things that the compiler rightly rules out.

use std::sync::LazyLock;

use irhound_ir::{FloatKind, Signature, Type};
use rustc_hash::FxHashMap;

/// Prototypes are written as their parameters, `>` and their result:
///
/// | letter | type |
/// |---|---|
/// | `v`, `p` | `void`, a pointer |
/// | `i`, `q`, `z` | `int`, `long long`, `size_t` |
/// | `l` | `long`, which is as wide as `size_t` on the platforms of the models |
/// | `n` | any integer |
/// | `x` | the float that the name's suffix stands for |
/// | `X` | any float |
/// | `.` | more arguments |
type Prototype = &'static str;

/// Functions of libm, each also with the suffixes `f` and `l`.
const MATH: &[(Prototype, &str)] = &[
    (
        "x>x",
        "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp10 exp2 expm1 fabs floor lgamma log \
         log10 log1p log2 logb nearbyint rint round roundeven sin sinh sqrt tan tanh tgamma trunc",
    ),
    (
        "xx>x",
        "atan2 copysign fdim fmax fmaximum fmaximum_num fmin fminimum fminimum_num fmod hypot nextafter pow \
         remainder",
    ),
    ("xxx>x", "fma"),
    ("xX>x", "nexttoward"),
    ("xi>x", "ldexp scalbn"),
    ("xl>x", "scalbln"),
    ("xp>x", "frexp modf"),
    ("xxp>x", "remquo"),
    ("xpp>v", "sincos"),
    ("x>i", "ilogb"),
    ("x>l", "lrint lround"),
    ("x>q", "llrint llround"),
    ("p>x", "nan"),
];

/// Other functions of C and POSIX, each also with the suffixes `64` and `_unlocked`.
const OTHERS: &[(Prototype, &str)] = &[
    (">v", "abort"),
    (">i", "rand"),
    (">l", "random"),
    (">n", "fork getchar"),
    (">p", "tmpfile"),
    ("i>v", "exit srand srandom"),
    ("n>v", "_Exit _exit quick_exit"),
    (
        "i>i",
        "abs ffs isalnum isalpha isascii isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper \
         isxdigit putchar toascii tolower toupper",
    ),
    ("l>l", "labs"),
    ("q>q", "llabs"),
    ("l>i", "ffsl"),
    ("q>i", "ffsll"),
    ("n>n", "fls flsl flsll htonl htons ntohl ntohs"),
    ("z>p", "malloc"),
    ("n>p", "pvalloc valloc vec_malloc"),
    ("zz>p", "aligned_alloc calloc"),
    ("nn>p", "memalign vec_calloc"),
    ("p>v", "clearerr flockfile free funlockfile perror rewind vec_free"),
    ("p>i", "atoi fflush puts"),
    ("p>l", "atol"),
    ("p>q", "atoll"),
    ("p>z", "strlen"),
    (
        "p>n",
        "_IO_getc atexit closedir fclose feof ferror fgetc fileno ftell ftello ftrylockfile getc mktime pclose \
         remove rmdir system times uname unlink unsetenv wcslen",
    ),
    ("p>X", "atof"),
    ("p>p", "ctermid getenv getpwnam gets opendir strdup"),
    ("p.>i", "printf"),
    ("p.>n", "iprintf scanf"),
    ("ip>i", "fputc putc"),
    ("np>n", "_IO_putc fstat fstatvfs getitimer ungetc"),
    ("np>p", "fdopen"),
    ("npp>n", "setitimer"),
    ("npn>n", "read write"),
    ("npnn>n", "pread pwrite"),
    ("pz>v", "bzero"),
    ("pz>z", "strnlen"),
    ("pz>p", "realloc strndup"),
    ("pi>p", "strchr strrchr"),
    ("pn>n", "access chmod getlogin_r mkdir"),
    ("pn>p", "reallocf vec_realloc"),
    ("pn.>n", "open"),
    ("piz>p", "memchr memrchr memset"),
    ("pnn>n", "chown fseek fseeko lchown posix_memalign"),
    ("pnn>p", "reallocarray"),
    ("pnp>p", "fgets"),
    ("pzp.>i", "snprintf"),
    ("pnpp>n", "vsnprintf"),
    ("pzzp>v", "qsort"),
    ("pzzp>z", "fwrite"),
    ("pnnp>n", "fread"),
    ("pp>v", "setbuf"),
    ("pp>i", "fputs strcasecmp strcmp strcoll"),
    ("pp>z", "strcspn strspn"),
    (
        "pp>n",
        "execv execvp fgetpos fsetpos gettimeofday lstat rename stat statvfs utime utimes vprintf vscanf",
    ),
    ("pp>X", "strtod strtof strtold"),
    ("pp>p", "fopen popen realpath stpcpy strcat strcpy strpbrk strstr strtok"),
    ("pp.>i", "fprintf sprintf"),
    ("pp.>n", "execl execle execlp fiprintf fscanf siprintf sscanf"),
    ("ppi>l", "strtol strtoul"),
    ("ppi>q", "strtoll strtoull"),
    ("ppz>v", "bcopy"),
    ("ppn>v", "memset_pattern16 memset_pattern4 memset_pattern8"),
    ("ppz>i", "bcmp memcmp strncasecmp strncmp"),
    ("ppn>n", "readlink strlcat strlcpy strxfrm"),
    ("ppz>p", "memcpy memmove mempcpy stpncpy strncat strncpy"),
    ("ppnn>n", "setvbuf"),
    ("ppnn>p", "memccpy"),
    ("ppzzp>p", "bsearch"),
    ("ppp>n", "execvP execve execvpe vfprintf vfscanf vsprintf vsscanf"),
    ("ppp>p", "strtok_r"),
];

/// Those that are special whatever their type is.
const UNTYPED: &[&str] = &[
    "cabs",
    "cabsf",
    "cabsl",
    "longjmp",
    "__sigsetjmp",
    "__errno_location",
    "__assert_fail",
    "__cospi",
    "__cospif",
    "__sinpi",
    "__sinpif",
    "__exp10",
    "__exp10f",
    "__strdup",
    "__strndup",
    "__strtok_r",
    "_longjmp",
    "siglongjmp",
    "setjmp",
    "_setjmp",
    "sigsetjmp",
    "vfork",
];

/// Intrinsics, the runtimes that compilers call by themselves, and C++'s `new`, `delete` and `terminate`.
#[rustfmt::skip]
const PREFIXES: &[&str] = &[
    "llvm.", "__aeabi_", "__atomic_", "__ctype_", "__cxa_", "__emutls_", "__extend", "__fix", "__float", "__gnu_", "__isoc",
    "__kmpc_", "__nvvm_", "__sincospi", "__size_returning_new", "__small_", "__stack_chk", "__sync_", "__tls_", "_Znw", "_Zna",
    "_Zdl", "_Zda", "_ZSt9terminate", "??",
];

/// After two underscores, these end the names of glibc's variants and of the helpers for arithmetic.
const ENDINGS: &[&str] = &["_chk", "_finite", "i2", "i3", "i4", "f2", "f3", "c3"];

/// The first version that checks every type of a library function.
const PROTOTYPES_ARE_CHECKED: u32 = 16;

/// How well a declaration fits the function that a compiler knows by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// No compiler takes it for that function.
    None,
    /// A compiler may, but the model's types are others.
    Loose,
    Exact,
}

pub(super) struct Known {
    prototype: Prototype,
    /// What `x` stands for; `None` for `long double`.
    float: Option<FloatKind>,
}

impl Known {
    pub fn named(name: &str) -> Option<&'static Known> {
        static KNOWN: LazyLock<FxHashMap<String, Known>> = LazyLock::new(|| {
            let floats = [("", Some(FloatKind::Double)), ("f", Some(FloatKind::Float)), ("l", None)];
            let variants = [("", None), ("64", None), ("_unlocked", None)];
            let mut known = FxHashMap::default();
            for (table, suffixes) in [(MATH, floats), (OTHERS, variants)] {
                for &(prototype, names) in table {
                    for stem in names.split(' ') {
                        known.extend(
                            suffixes.map(|(end, float)| (format!("{stem}{end}"), Known { prototype, float })),
                        );
                    }
                }
            }
            known
        });
        KNOWN.get(name)
    }

    fn fit_of_type(&self, letter: char, ty: Type, pointer_width: u32) -> Fit {
        let fits = match (letter, ty) {
            ('v', Type::Void) | ('p', Type::Ptr(_)) | ('n', Type::Int(_)) | ('X', Type::Float(_)) => true,
            ('i', Type::Int(32)) | ('q', Type::Int(64)) => true,
            ('z' | 'l', Type::Int(width)) if width == pointer_width => true,
            ('l', Type::Int(32..)) => return Fit::Loose,
            ('x', Type::Float(kind)) => self.float.is_none_or(|own| own == kind),
            _ => false,
        };
        if fits { Fit::Exact } else { Fit::None }
    }

    pub fn fit_of_parameters(&self, signature: &Signature, pointer_width: u32) -> Fit {
        let parameters = &self.prototype[..self.prototype.len() - ">v".len()];
        let fixed = parameters.trim_end_matches('.');
        if signature.params.len() != fixed.len() || signature.variadic != (fixed != parameters) {
            return Fit::None;
        }
        let fits = fixed
            .chars()
            .zip(&signature.params)
            .map(|(letter, &ty)| self.fit_of_type(letter, ty, pointer_width));
        fits.min().unwrap_or(Fit::Exact)
    }

    pub fn fit(&self, signature: &Signature, pointer_width: u32, llvm_version: u32) -> Fit {
        let result = self.prototype.chars().next_back().expect("a prototype has a result");
        let fit = self.fit_of_type(result, signature.ret, pointer_width);
        let fit = fit.min(self.fit_of_parameters(signature, pointer_width));
        // With 16-bit pointers, `int` may have 16 bits too. Floats were always checked.
        let is_lax = pointer_width < 32 || llvm_version < PROTOTYPES_ARE_CHECKED;
        if is_lax && !self.prototype.contains('x') { fit.max(Fit::Loose) } else { fit }
    }
}

/// Whether a compiler may know a function of this name, whatever its type is.
pub(super) fn is_always_reserved(name: &str) -> bool {
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || UNTYPED.contains(&name)
        || name.starts_with("__") && ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// glibc's headers redirect some functions to versions for one edition of C.
pub(super) fn without_edition(name: &str) -> &str {
    name.strip_prefix("__isoc23_").or(name.strip_prefix("__isoc99_")).unwrap_or(name)
}
