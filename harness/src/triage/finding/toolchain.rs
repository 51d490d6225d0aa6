//! The shell commands that link a back-end finding into a program, and run that.

use object::{FileFlags, Object, ObjectSymbol};

use crate::model::case::Case;
use crate::model::recipe::flag_value;
use crate::model::target::Target;

/// QEMU has a processor with everything from 8.2 on.
const OLD_RISCV_CPU: &str =
    "rv64,v=true,vext_spec=v1.0,zba=true,zbb=true,zbc=true,zbs=true,zbkb=true,Zfh=true";

pub(super) struct Toolchain {
    /// What clang links for.
    pub triple: &'static str,
    /// It makes `case.o` fit for the linker.
    pub preparation: Option<&'static str>,
    /// They run `./case`.
    pub commands: Vec<String>,
}

/// Distributions have a C library for RISC-V only in the convention `lp64d`.
fn is_lp64d(object: &[u8]) -> bool {
    let flags = object::File::parse(object).map(|file| file.flags());
    matches!(flags, Ok(FileFlags::Elf { e_flags, .. }) if e_flags.0 & 0b110 == 0b100)
}

/// Whether no float can pass between an object and the library, so that their conventions needn't agree.
fn passes_only_integers(object: &[u8]) -> bool {
    let Ok(file) = object::File::parse(object) else { return false };
    let imports = file.symbols().filter(ObjectSymbol::is_undefined).filter_map(|symbol| symbol.name().ok());
    imports.filter(|name| !name.is_empty()).all(|name| {
        name.starts_with("mem")
            || name.starts_with("__atomic_")
            || ["si3", "di3", "ti3"].iter().any(|it| name.ends_with(it))
    })
}

/// Writes the convention `lp64d` into the flags of the object's header.
const RELABEL: &str = "printf '\\005' | dd of=case.o bs=1 seek=48 conv=notrunc status=none";

impl Toolchain {
    /// `vector_bits` is the length of vectors that the code went wrong with, if it depends on that.
    pub fn for_object(case: &Case, object: &[u8], vector_bits: Option<u32>) -> Option<Toolchain> {
        let triple = &case.module.triple;
        let mut preparation = None;
        let (triple, commands) = match Target::from_triple(triple)? {
            Target::AArch64 => {
                let cpu = vector_bits.map(|bits| format!(" -cpu max,sve-default-vector-length={}", bits / 8));
                ("aarch64-linux-gnu", vec![format!("qemu-aarch64{} ./case", cpu.unwrap_or_default())])
            }
            Target::ArmV7 | Target::ThumbV7 => {
                let stated =
                    case.recipe.llc_flags.as_deref().and_then(|flags| flag_value(flags, "float-abi"));
                let is_hard = stated.map_or(triple.ends_with("hf"), |convention| convention == "hard");
                (
                    if is_hard { "armv7a-linux-gnueabihf" } else { "armv7a-linux-gnueabi" },
                    vec!["qemu-arm ./case".to_owned()],
                )
            }
            Target::X86_64 => {
                let run =
                    "if [ \"$(uname -m)\" = x86_64 ]; then ./case; else qemu-x86_64 -cpu max ./case; fi";
                ("x86_64-linux-gnu", vec![run.to_owned()])
            }
            Target::RiscV64 if is_lp64d(object) || passes_only_integers(object) => {
                preparation = (!is_lp64d(object)).then_some(RELABEL);
                let vectors = format!(
                    "vlen={},elen=64,rvv_ta_all_1s=true,rvv_ma_all_1s=true",
                    vector_bits.unwrap_or(128)
                );
                let choose = format!("CPU=$(qemu-riscv64 -cpu help | grep -ow max || echo {OLD_RISCV_CPU})");
                ("riscv64-linux-gnu", vec![choose, format!("qemu-riscv64 -cpu \"$CPU,{vectors}\" ./case")])
            }
            Target::RiscV64 => return None,
        };
        Some(Toolchain { triple, preparation, commands })
    }
}
