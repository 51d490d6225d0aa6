//! The names that a compiler may know the meaning of. Without a model they are unsupported, because
//! a stub would do things that the compiler rightly rules out.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

/// Functions of libm, each also with the suffixes `f` and `l`.
const MATH: &str = "acos acosh asin asinh atan atan2 atanh cabs cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 \
    expm1 fabs fdim floor fma fmax fmaximum fmaximum_num fmin fminimum fminimum_num fmod frexp hypot ilogb ldexp lgamma \
    llrint llround log log10 log1p log2 logb lrint lround modf nan nearbyint nextafter nexttoward pow remainder remquo \
    rint round roundeven scalbln scalbn sin sincos sinh sqrt tan tanh tgamma trunc";

/// Other functions of C and POSIX, each also with the suffixes `64` and `_unlocked`.
const OTHERS: &str = "access atexit atof bcopy chmod chown clearerr closedir ctermid execl execle execlp execv execvP \
    execve execvp execvpe fclose fdopen feof ferror fgetc fgetpos fgets fileno fiprintf flockfile fls flsl flsll fopen \
    fork fread fscanf fseek fseeko fsetpos fstat fstatvfs ftell ftello ftrylockfile funlockfile getc getchar getenv \
    getitimer getlogin_r getpwnam gets gettimeofday htonl htons iprintf lchown longjmp lstat memalign memccpy \
    memset_pattern16 memset_pattern4 memset_pattern8 mkdir mktime ntohl ntohs open opendir pclose perror popen \
    posix_memalign pread pvalloc pwrite quick_exit read readlink reallocarray reallocf realpath remove rename rewind rmdir \
    scanf setbuf setitimer setjmp setvbuf siglongjmp sigsetjmp siprintf sscanf stat statvfs strlcat strlcpy strtod strtof \
    strtok strtok_r strtold strxfrm system times tmpfile uname ungetc unlink unsetenv utime utimes valloc vec_calloc \
    vec_free vec_malloc vec_realloc vfork vfprintf vfscanf vprintf vscanf vsnprintf vsprintf vsscanf wcslen write _Exit \
    _exit _setjmp _longjmp _IO_getc _IO_putc";

/// Intrinsics, the implementation's own names, and C++'s `new`, `delete` and `terminate`.
const PREFIXES: [&str; 8] = ["llvm.", "__", "_Znw", "_Zna", "_Zdl", "_Zda", "_ZSt9terminate", "??"];

pub(crate) fn is_reserved(name: &str) -> bool {
    static STEMS: LazyLock<[FxHashSet<&str>; 2]> =
        LazyLock::new(|| [MATH, OTHERS].map(|list| list.split(' ').collect()));
    let [math, others] = &*STEMS;
    let is_listed = |stems: &FxHashSet<&str>, suffixes: [&str; 3]| {
        suffixes.iter().filter_map(|suffix| name.strip_suffix(suffix)).any(|stem| stems.contains(stem))
    };
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || is_listed(math, ["", "f", "l"])
        || is_listed(others, ["", "64", "_unlocked"])
}
