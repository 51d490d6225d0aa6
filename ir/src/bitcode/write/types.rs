use super::{Result, Writer, characters};
use crate::Type;
use crate::bitcode::BitcodeError;
use crate::bitcode::codes::{PLAIN_TYPES, block, ty};
use crate::bitcode::stream::Block;
use crate::print::types::is_type_number;
use crate::read::{TargetType, parse_target_type};
use crate::type_names::TypeNames;

/// The types directly inside this one.
fn parts(ty: Type) -> Vec<Type> {
    match ty {
        Type::Vector(vector) => vec![vector.element()],
        Type::Array(array) => vec![array.element],
        Type::Struct(shape) => shape.fields.clone(),
        Type::Function(signature) => [&[signature.ret], &signature.params[..]].concat(),
        Type::Target(text) => parse_target_type(&text).map(|target| target.types).unwrap_or_default(),
        _ => Vec::new(),
    }
}

impl Writer<'_> {
    /// A type comes after those inside it.
    pub(super) fn ty(&mut self, ty: Type) -> u64 {
        self.types.get(&ty).unwrap_or_else(|| {
            for part in parts(ty) {
                self.ty(part);
            }
            self.types.number(ty)
        })
    }

    pub(super) fn type_table(&mut self) -> Result<Block> {
        let mut table = Block::new(block::TYPES);
        table.add(ty::COUNT, [self.types.count()]);
        let mut names = TypeNames::default();
        for ty in self.types.in_order.clone() {
            let parts: Vec<_> = parts(ty).into_iter().map(|part| self.ty(part)).collect();
            let led_by = |first: u64| [first].into_iter().chain(parts.iter().copied());
            match names.spell(ty) {
                Type::Int(width) => table.add(ty::INTEGER, [width.into()]),
                Type::Ptr(space) => table.add(ty::POINTER, [space.into()]),
                Type::Vector(vector) => {
                    table.add(ty::VECTOR, led_by(vector.lanes.into()).chain(vector.scalable.then_some(1)))
                }
                Type::Array(array) => table.add(ty::ARRAY, led_by(array.len)),
                Type::Function(signature) => table.add(ty::FUNCTION, led_by(signature.variadic.into())),
                Type::Struct(shape) => {
                    for name in shape.name.iter().filter(|name| !is_type_number(name)) {
                        table.add(ty::NAME, characters(name));
                    }
                    let named = if shape.opaque { ty::OPAQUE } else { ty::NAMED_STRUCT };
                    table.add(
                        if shape.name.is_some() { named } else { ty::LITERAL_STRUCT },
                        led_by(shape.packed.into()),
                    );
                }
                Type::Target(text) if *text == "x86_mmx" => table.add(ty::MMX, []),
                Type::Target(text) if *text == "x86_amx" => table.add(ty::AMX, []),
                Type::Target(text) => {
                    let Some(TargetType { name, numbers, .. }) = parse_target_type(&text) else {
                        return Err(BitcodeError::new(format_args!(
                            "the type `{ty}` can't be written as bitcode"
                        )));
                    };
                    table.add(ty::NAME, characters(&name));
                    table.add(ty::TARGET, led_by(parts.len() as u64).chain(numbers));
                }
                _ => table.add(PLAIN_TYPES.code(ty), []),
            }
        }
        Ok(table)
    }
}
