//! The routines for 128-bit integers and 16-bit floats that a back end may call. The emulator has them, but some
//! machines' libgcc doesn't, so a reproducer brings its own.

use object::{Architecture, Object, ObjectSymbol};

/// Each routine works in this width, for which a compiler knows no routine to call, and so expands the operation.
const WIDE: &str = "i256";

fn binary(name: &str, operation: &str, extension: &str, second: &str) -> String {
    format!(
        "define i128 @{name}(i128 %a, {second} %b) {{
  %x = {extension} i128 %a to {WIDE}
  %y = {extension} {second} %b to {WIDE}
  %wide = {operation} {WIDE} %x, %y
  %result = trunc {WIDE} %wide to i128
  ret i128 %result
}}
"
    )
}

fn conversion(name: &str, from: &str, to_wide: &str, from_wide: &str, to: &str) -> String {
    format!(
        "define {to} @{name}({from} %a) {{
  %wide = {to_wide} {from} %a to {WIDE}
  %result = {from_wide} {WIDE} %wide to {to}
  ret {to} %result
}}
"
    )
}

/// A conversion of `half` that libgcc has under another name. Floats travel in core registers, as integers do.
fn renamed(name: &str, in_libgcc: &str, from: &str, to: &str) -> String {
    format!(
        "define {to} @{name}({from} %a) {{
  %result = call {to} @{in_libgcc}({from} %a)
  ret {to} %result
}}
"
    )
}

/// What those call.
const IN_LIBGCC: &str = "declare i16 @__gnu_d2h_ieee(i64)
declare i16 @__gnu_f2h_ieee(i32)
declare i32 @__gnu_h2f_ieee(i16)
";

fn definition(name: &str) -> Option<String> {
    Some(match name {
        "__divti3" => binary(name, "sdiv", "sext", "i128"),
        "__udivti3" => binary(name, "udiv", "zext", "i128"),
        "__modti3" => binary(name, "srem", "sext", "i128"),
        "__umodti3" => binary(name, "urem", "zext", "i128"),
        "__multi3" => binary(name, "mul", "zext", "i128"),
        "__ashlti3" => binary(name, "shl", "zext", "i32"),
        "__lshrti3" => binary(name, "lshr", "zext", "i32"),
        "__ashrti3" => binary(name, "ashr", "sext", "i32"),
        "__floattisf" => conversion(name, "i128", "sext", "sitofp", "float"),
        "__floattidf" => conversion(name, "i128", "sext", "sitofp", "double"),
        "__floatuntisf" => conversion(name, "i128", "zext", "uitofp", "float"),
        "__floatuntidf" => conversion(name, "i128", "zext", "uitofp", "double"),
        "__fixsfti" => conversion(name, "float", "fptosi", "trunc", "i128"),
        "__fixdfti" => conversion(name, "double", "fptosi", "trunc", "i128"),
        "__fixunssfti" => conversion(name, "float", "fptoui", "trunc", "i128"),
        "__fixunsdfti" => conversion(name, "double", "fptoui", "trunc", "i128"),
        "__floattihf" => conversion(name, "i128", "sext", "sitofp", "half"),
        "__floatdihf" => conversion(name, "i64", "sext", "sitofp", "half"),
        "__floatuntihf" => conversion(name, "i128", "zext", "uitofp", "half"),
        "__floatundihf" => conversion(name, "i64", "zext", "uitofp", "half"),
        "__fixhfti" => conversion(name, "half", "fptosi", "trunc", "i128"),
        "__fixhfdi" => conversion(name, "half", "fptosi", "trunc", "i64"),
        "__fixunshfti" => conversion(name, "half", "fptoui", "trunc", "i128"),
        "__fixunshfdi" => conversion(name, "half", "fptoui", "trunc", "i64"),
        "__aeabi_d2h" | "__truncdfhf2" => renamed(name, "__gnu_d2h_ieee", "i64", "i16"),
        "__aeabi_f2h" | "__truncsfhf2" => renamed(name, "__gnu_f2h_ieee", "i32", "i16"),
        "__aeabi_h2f" | "__extendhfsf2" => renamed(name, "__gnu_h2f_ieee", "i16", "i32"),
        _ => return None,
    })
}

/// The name and the text of a file that defines the routines which this ELF object calls, if there are any.
pub(super) fn needed_by(object: &[u8], llvm_version: u32) -> Option<(&'static str, String)> {
    const IN_C: &str = include_str!("helpers.c");
    let file = object::File::parse(object).ok()?;
    let mut imports =
        file.symbols().filter(ObjectSymbol::is_undefined).filter_map(|symbol| symbol.name().ok());
    if !file.is_64() {
        let definitions: Vec<_> = imports.filter_map(definition).collect();
        return (!definitions.is_empty()).then(|| ("helpers.ll", definitions.join("\n") + "\n" + IN_LIBGCC));
    }
    let are_integers = match file.architecture() {
        Architecture::X86_64 => llvm_version < 15,
        Architecture::Riscv64 => llvm_version < 17,
        _ => false,
    };
    let is_needed = imports.any(|name| name.starts_with("__") && IN_C.contains(&format!(" {name}(")));
    is_needed
        .then(|| ("helpers.c", format!("#define HALVES_ARE_INTEGERS {}\n{IN_C}", u8::from(are_integers))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_routine_computes_what_its_name_says() {
        for (name, parameters, result, operation) in [
            ("__umodti3", "i128 %a, i128 %b", "i128", "urem i128 %a, %b"),
            ("__divti3", "i128 %a, i128 %b", "i128", "sdiv i128 %a, %b"),
            ("__floatuntisf", "i128 %a", "float", "uitofp i128 %a to float"),
            ("__fixdfti", "double %a", "i128", "fptosi double %a to i128"),
        ] {
            let source =
                format!("define {result} @{name}({parameters}) {{\n%r = {operation}\nret {result} %r\n}}");
            let checked = crate::compare(source, definition(name).unwrap()).unwrap();
            assert_eq!(checked.verdict, crate::Verdict::Ok, "{name}: {checked}");
        }
    }
}
