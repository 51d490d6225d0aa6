use super::{Disassembler, Fields, Result, damaged, entry, joined, quoted, unknown};
use crate::bitcode::BitcodeError;
use crate::bitcode::codes::{PLAIN_TYPES, block, ty};
use crate::bitcode::stream::Block;
use crate::print::types::StructBody;
use crate::{Name, Signature, StructType, Type, VectorType, limits};

/// What it costs to write a type.
#[derive(Clone, Copy)]
pub(super) struct Size {
    characters: usize,
    depth: usize,
}

const OF_A_SCALAR: Size = Size { characters: 16, depth: 0 };

impl Disassembler<'_> {
    fn size(&self, ty: Type) -> Size {
        match ty {
            Type::Array(_) | Type::Struct(_) | Type::Function(_) | Type::Target(_) => {
                self.type_sizes.get(&ty).copied().unwrap_or(OF_A_SCALAR)
            }
            _ => OF_A_SCALAR,
        }
    }

    /// Accounts for one mention of a type.
    pub(super) fn mention(&self, ty: Type) -> Result<Type> {
        self.spend(self.size(ty).characters).map(|()| ty)
    }

    pub(super) fn ty(&self, number: u64) -> Result<Type> {
        self.mention(*entry(&self.types, number, "type")?)
    }

    fn type_list(&self, numbers: &[u64]) -> Result<Vec<Type>> {
        numbers.iter().map(|&number| self.ty(number)).collect()
    }

    pub(super) fn read_types(&mut self, module: &Block) -> Result<()> {
        let mut name = Name::NONE;
        let mut unnamed = 0..;
        for record in module.records_in(block::TYPES) {
            let mut fields = Fields::of(record);
            let (ty, parts) = match record.code {
                ty::COUNT => continue,
                ty::NAME => {
                    name = fields.rest_as_name();
                    continue;
                }
                ty::OPAQUE | ty::NAMED_STRUCT if name.is_empty() => {
                    let number = unnamed.next().unwrap_or(0u32).to_string();
                    self.compound_type(record.code, number.into(), fields)?
                }
                code => self.compound_type(code, std::mem::take(&mut name), fields)?,
            };
            let sizes = parts.iter().map(|&part| self.size(part));
            let depth = sizes.clone().map(|size| size.depth + 1).max().unwrap_or(0);
            if depth > limits::NESTING {
                return Err(BitcodeError::new(format_args!("types nest more than {} deep", limits::NESTING)));
            }
            let characters = match ty {
                Type::Struct(shape) if shape.name.is_some() => {
                    self.line(format_args!("{ty} = type {}", StructBody(&shape)));
                    ty.to_string().len()
                }
                Type::Target(text) => text.len(),
                _ => OF_A_SCALAR.characters + sizes.map(|size| size.characters).sum::<usize>(),
            };
            self.type_sizes.insert(ty, Size { characters, depth });
            self.types.push(ty);
        }
        Ok(())
    }

    /// The type, and those directly inside it.
    fn compound_type(&self, code: u64, name: Name, mut fields: Fields) -> Result<(Type, Vec<Type>)> {
        let alone = |ty| Ok((ty, Vec::new()));
        match code {
            ty::INTEGER => match fields.small()? {
                width @ 1..=limits::INT_WIDTH => alone(Type::Int(width)),
                _ => Err(BitcodeError::new(format_args!("an integer has 1 to {} bits", limits::INT_WIDTH))),
            },
            ty::POINTER => alone(Type::Ptr(fields.small()?)),
            // Every instruction has long stated its own types, so the pointee can simply be dropped.
            ty::TYPED_POINTER => fields.next().and_then(|_| alone(Type::Ptr(fields.small()?))),
            ty::MMX => alone(Type::target("x86_mmx".into())),
            ty::AMX => alone(Type::target("x86_amx".into())),
            ty::ARRAY => {
                let (len, element) = (fields.next()?, self.ty(fields.next()?)?);
                Ok((Type::array(element, len), vec![element]))
            }
            ty::VECTOR => {
                let lanes = fields.small()?;
                let element = self.ty(fields.next()?)?;
                let Some(mut vector) = VectorType::new(element, lanes) else {
                    return damaged("a vector has no scalar lanes");
                };
                vector.scalable = fields.or_zero() != 0;
                alone(Type::Vector(vector))
            }
            ty::LITERAL_STRUCT | ty::NAMED_STRUCT | ty::OPAQUE => {
                let packed = fields.next()? != 0;
                let opaque = code == ty::OPAQUE;
                let name = (code != ty::LITERAL_STRUCT).then_some(name);
                let parts = self.type_list(fields.rest())?;
                Ok((
                    StructType { name, fields: parts.clone(), packed: packed && !opaque, opaque }.into(),
                    parts,
                ))
            }
            ty::FUNCTION => {
                let variadic = fields.next()? != 0;
                let ret = self.ty(fields.next()?)?;
                let params = self.type_list(fields.rest())?;
                let parts = [&[ret], &params[..]].concat();
                Ok((Type::function(Signature { ret, params, variadic }), parts))
            }
            ty::TARGET => {
                let count = fields.next()?;
                let parts = self.type_list(fields.take(count)?)?;
                let words = parts.iter().map(Type::to_string).chain(fields.rest().iter().map(u64::to_string));
                Ok((
                    Type::target(
                        format!("target({})", joined([quoted(&name)].into_iter().chain(words))).into(),
                    ),
                    parts,
                ))
            }
            _ => PLAIN_TYPES.meaning(code).map_or_else(|| unknown("a type", code), alone),
        }
    }
}
