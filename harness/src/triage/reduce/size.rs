//! How big a case is. Every accepted edit lowers this, so reduction ends.

use irhound_ir::{AttrList, CallingConv, Constant, Linkage, Op, Type};

use crate::model::case::{Case, Trial};

/// Compared field by field, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Size {
    /// Instructions, with a call of the case's own code counted as all that it stands for.
    code: usize,
    /// Globals, parameters and operands that are not constant.
    parts: usize,
    decorations: usize,
    type_bits: u64,
    constants: u64,
}

pub(super) fn of_constant(constant: &Constant) -> u64 {
    match constant {
        _ if constant.is_zero() => 0,
        Constant::Int(int) => match int.to_i128() {
            Some(small @ -8..=8) => 2 * small.unsigned_abs() as u64 - u64::from(small > 0),
            Some(value) => {
                16 + 4 * u64::from(value.unsigned_abs().ilog2())
                    + u64::from(!value.unsigned_abs().is_power_of_two())
            }
            None => 1000,
        },
        Constant::Float(_, bits) if *constant == 1f32.into() || *constant == 1f64.into() => {
            u64::from(*bits != 0)
        }
        Constant::Bytes(bytes) => bytes.len() as u64,
        Constant::Aggregate(ty, members) => match constant.splat_value().filter(|_| ty.is_vector()) {
            Some(lane) => of_constant(&lane),
            None => members.iter().map(of_constant).sum::<u64>() + 1,
        },
        _ => 20 + constant.parts().iter().map(of_constant).sum::<u64>(),
    }
}

pub(super) fn could_be_add(op: &Op) -> bool {
    matches!(op, Op::Binary(op) if !op.is_float() && *op != irhound_ir::BinOp::Add)
}

fn attribute_count(attrs: &AttrList) -> usize {
    attrs.sets().map(|set| set.iter().len()).sum()
}

impl Size {
    pub fn of(case: &Case) -> Size {
        let module = &case.module;
        let bits = |ty: Type| module.layout.size_in_bits(ty).min(1 << 32) + u64::from(ty.is_vector());
        let mut size = Size {
            decorations: module.named_metadata.len() + usize::from(!module.triple.is_empty()),
            ..Size::default()
        };
        size.decorations += usize::from(module.source_filename.is_some());
        if let Trial::Entry(_, inputs) = &case.trial {
            size.constants = inputs.iter().flat_map(|input| input.values()).map(of_constant).sum();
            size.parts += inputs.iter().map(|input| input.choices.len()).sum::<usize>();
        }
        for (_, global) in module.globals() {
            size.parts += 4;
            size.constants += global.constants().map(of_constant).sum::<u64>();
            let marks = [
                global.linkage != Linkage::External,
                global.dso_local,
                global.unnamed_addr.is_some(),
                global.section.is_some(),
            ];
            size.decorations += marks.iter().filter(|&&mark| mark).count() + global.metadata.iter().count();
            size.type_bits += global.as_variable().map_or(0, |variable| bits(variable.ty));
            if let Some(function) = global.as_function() {
                size.parts +=
                    function.signature.params.len() + usize::from(function.signature.ret != Type::Void);
                size.decorations +=
                    attribute_count(&function.attrs) + usize::from(function.conv != CallingConv::C);
            }
        }
        for (_, body) in module.bodies() {
            size.code += body.inst_count() + 1;
            for data in body.all_insts().map(|inst| &body[inst]) {
                size.code += usize::from(data.op == Op::Call) + data.blocks.len().saturating_sub(1);
                size.decorations += data.flags.iter().count()
                    + data.metadata.iter().count()
                    + attribute_count(&data.site().attrs);
                let marks = [
                    could_be_add(&data.op),
                    data.location.is_some(),
                    data.site().tail.is_some(),
                    data.op.access().is_some_and(|access| access.volatile),
                ];
                size.decorations += marks.iter().filter(|&&mark| mark).count() + data.site().bundles.len();
                for &operand in &data.operands {
                    size.type_bits += bits(body.ty(operand));
                    size.parts += 2 * usize::from(operand.as_inst().is_some());
                    size.constants += body.as_constant(operand).map_or(0, of_constant);
                }
            }
        }
        size
    }
}
