//! The structure of a function: blocks, phis, dominance and calls.

use smallvec::SmallVec;

use super::dominance::Dominance;
use super::{Broken, Checked, attribute, check_constant, require, typing};
use crate::{
    Block, Body, CastOp, Constant, Function, Inst, IntConst, Intrinsic, Module, Op, TailKind, Type, Value,
};

pub(super) fn check(module: &Module, function: &Function, body: &Body) -> Result<(), Broken> {
    let params = body.args().map(|arg| body.ty(arg));
    require!(
        params.eq(function.signature.params.iter().copied()),
        "the code's parameters are not the signature's"
    );
    require!(body.blocks().next().is_some(), "a defined function needs a block");
    let at = |inst| move |message| Broken { message, inst: Some(inst) };
    for block in body.blocks() {
        require!(body.first_inst(block).is_some(), "the block `{}` is empty", body.block_name(block));
        body.insts(block).try_for_each(|inst| check_shape(body, inst).map_err(at(inst)))?;
    }
    let checker = Checker { module, function, body, dominance: Dominance::new(body) };
    body.all_insts().try_for_each(|inst| checker.inst(inst).map_err(at(inst)))
}

/// What must hold before the graph can be walked.
fn check_shape(body: &Body, inst: Inst) -> Checked {
    let data = &body[inst];
    require!(
        typing::has_right_arity(data),
        "`{}` has the wrong number of operands or blocks",
        data.op.keyword()
    );
    match body.next_inst(inst) {
        Some(_) => require!(!data.op.is_terminator(), "a terminator must end its block"),
        None => require!(data.op.is_terminator(), "the block doesn't end in a terminator"),
    }
    if data.op == Op::Phi || data.op.is_exception_pad() {
        let leads = body.prev_inst(inst).is_none_or(|prev| body[prev].op == Op::Phi);
        require!(leads, "only phis may come before a `{}`", data.op.keyword());
    }
    require!(data.blocks.iter().all(|&block| body.has_block(block)), "this names a block that was erased");
    require!(
        data.op == Op::Phi || !data.blocks.contains(&body.entry()),
        "nothing may branch to the entry block"
    );
    let exists = |operand: &Value| match *operand {
        Value::Inst(def) => body.has_inst(def),
        Value::Arg(index) => (index as usize) < body.args().len(),
        Value::Const(_) => true,
    };
    require!(data.operands.iter().all(exists), "this uses a value that was erased");
    Ok(())
}

struct Checker<'a> {
    module: &'a Module,
    function: &'a Function,
    body: &'a Body,
    dominance: Dominance,
}

impl Checker<'_> {
    fn inst(&self, inst: Inst) -> Checked {
        let (body, data) = (self.body, &self.body[inst]);
        let operands: SmallVec<[_; 4]> =
            data.operands.iter().map(|&v| (body.ty(v), body.as_constant(v))).collect();
        typing::check(&self.module.layout, &data.op, data.ty, data.flags, &operands)?;
        for (index, (_, constant)) in operands.iter().enumerate() {
            match constant {
                Some(constant) => self.constant(constant, index == 0 && data.callee().is_some())?,
                None => self.availability(inst, index)?,
            }
        }
        attribute::check_metadata(self.module, data)?;
        match &data.op {
            Op::Phi => self.phi(inst)?,
            Op::Ret => {
                let given = operands.first().map_or(Type::Void, |(ty, _)| *ty);
                let wanted = self.function.signature.ret;
                require!(given == wanted, "the function returns `{wanted}`, not `{given}`");
            }
            op if op.is_call_like() => self.call(inst)?,
            op if op.is_exception_pad() => {
                require!(self.function.personality.is_some(), "`{}` needs a `personality`", op.keyword());
            }
            _ => {}
        }
        Ok(())
    }

    fn constant(&self, constant: &Constant, is_callee: bool) -> Checked {
        let is_intrinsic = |id| {
            self.module.get(id).is_some_and(|g| g.as_function().is_some() && g.name.starts_with("llvm."))
        };
        let only_called =
            matches!(constant, Constant::Asm(_)) || constant.as_global().is_some_and(is_intrinsic);
        require!(is_callee || !only_called, "an intrinsic or inline assembly has no address");
        check_constant(self.module, constant)
    }

    fn availability(&self, user: Inst, index: usize) -> Checked {
        let (body, data) = (self.body, &self.body[user]);
        let Value::Inst(def) = data.operands[index] else { return Ok(()) };
        let home = body.block_of(def);
        let is_phi = data.op == Op::Phi;
        let place = if is_phi { data.blocks[index] } else { body.block_of(user) };
        let available = if !self.dominance.is_reachable(place) {
            true
        } else if matches!(body[def].op, Op::Invoke) {
            // The result exists only along the normal edge.
            let normal = body[def].blocks[0];
            is_phi && (place, body.block_of(user)) == (home, normal)
                || self.edge_dominates(home, normal, place)
        } else if home == place {
            is_phi || body.comes_before(def, user)
        } else {
            self.dominance.dominates(home, place)
        };
        require!(available, "the definition of operand {index} doesn't dominate this use");
        Ok(())
    }

    fn edge_dominates(&self, from: Block, to: Block, block: Block) -> bool {
        let dominates = |other| self.dominance.dominates(to, other);
        dominates(block) && self.body.predecessors(to).all(|other| other == from || dominates(other))
    }

    fn phi(&self, phi: Inst) -> Checked {
        let mut incoming: SmallVec<[_; 4]> = self.body[phi].incoming().collect();
        let mut edges: SmallVec<[_; 4]> = self.body.predecessors(self.body.block_of(phi)).collect();
        incoming.sort_unstable();
        edges.sort_unstable();
        require!(
            incoming.iter().map(|(from, _)| from).eq(&edges),
            "a phi needs one entry for each edge into its block"
        );
        let agree = incoming.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[0].1 == pair[1].1);
        require!(agree, "a phi has different values for one block");
        Ok(())
    }

    fn is_returned(&self, inst: Inst) -> bool {
        let Some(next) = self.body.next_inst(inst) else { return false };
        let is_anything =
            |value| matches!(self.body.as_constant(value), Some(Constant::Undef(_) | Constant::Poison(_)));
        match (&self.body[next].op, &self.body[next].operands[..]) {
            (Op::Cast(CastOp::Bitcast), &[value]) => value == inst.into() && self.is_returned(next),
            (Op::Ret, values) => values.iter().all(|&value| value == inst.into() || is_anything(value)),
            _ => false,
        }
    }

    fn call(&self, inst: Inst) -> Checked {
        let (body, data) = (self.body, &self.body[inst]);
        let types: SmallVec<[_; 6]> = data.args().iter().map(|&arg| body.ty(arg)).collect();
        require!(data.callee().is_none_or(|callee| body.ty(callee).is_ptr()), "the callee is not a pointer");
        require!(!matches!(data.ty, Type::Label | Type::Metadata), "a call can't return `{}`", data.ty);
        let fixed = data.site().variadic_after.unwrap_or(0);
        require!(fixed as usize <= types.len(), "the call has fewer arguments than its type");
        attribute::check_list(&data.site().attrs, data.ty, &types)?;
        require!(
            data.site().tail != Some(TailKind::MustTail) || self.is_returned(inst),
            "a `musttail` call must be followed by the return of its result"
        );
        if data.op == Op::Invoke {
            let pad = body.insts(data.blocks[1]).find(|&first| body[first].op != Op::Phi);
            require!(
                pad.is_some_and(|pad| body[pad].op.is_exception_pad()),
                "an `invoke` must unwind to a pad"
            );
        }
        let named = || Intrinsic::from_name(&self.module[body.direct_callee(inst)?].name);
        let Some(intrinsic) = (if let Op::Intrinsic(known) = data.op { Some(known) } else { named() }) else {
            return Ok(());
        };
        let accepted = intrinsic.accepts(data.ty, &types) && data.site().variadic_after.is_none();
        require!(accepted, "`llvm.{intrinsic}` doesn't have the type `{}`", body.call_signature(inst));
        for (index, &arg) in data.args().iter().enumerate() {
            let literal = matches!(body.as_constant(arg), Some(Constant::Int(_) | Constant::Float(..)));
            if !intrinsic.takes_immediate(index, types.len()) {
                continue;
            }
            require!(literal, "argument {index} must be a constant");
            if let Some((value, range)) = body.as_int(arg).zip(data.site().attrs.param(index).range()) {
                require!(is_in_range(value, range), "argument {index} must lie in its `range`");
            }
        }
        check_intrinsic_types(intrinsic, data.ty, &types)
    }
}

/// For an immediate, which has at most 128 bits. The range may wrap.
fn is_in_range(value: &IntConst, (low, high): (&IntConst, &IntConst)) -> bool {
    let from_low = |int: &IntConst| IntConst::new(int.width(), int.low_bits().wrapping_sub(low.low_bits()));
    from_low(value).low_bits() < from_low(high).low_bits()
}

/// The constraints that an intrinsic's signature alone doesn't state.
fn check_intrinsic_types(intrinsic: Intrinsic, ty: Type, args: &[Type]) -> Checked {
    use Intrinsic::*;
    let width = ty.int_width().unwrap_or(0);
    let lanewise = |other: Type| other.with_scalar(Type::I1) == ty.with_scalar(Type::I1);
    let fits = match intrinsic {
        BSwap => width.is_multiple_of(16),
        SCmp | UCmp => width >= 2 && lanewise(args[0]),
        FpToSiSat | FpToUiSat | LRound | LLRound | LRint | LLRint => lanewise(args[0]),
        Ldexp => lanewise(args[1]),
        PtrMask => ty.scalar().is_ptr() && lanewise(args[1]),
        ReduceAdd | ReduceMul | ReduceAnd | ReduceOr | ReduceXor | ReduceSMax | ReduceSMin | ReduceUMax
        | ReduceUMin => ty.is_int(),
        ReduceFAdd | ReduceFMul | ReduceFMax | ReduceFMin | ReduceFMaximum | ReduceFMinimum => ty.is_float(),
        MaskedGather => args[0].scalar().is_ptr() && lanewise(args[0]),
        MaskedScatter => args[1].scalar().is_ptr() && args[0].lanes() == args[1].lanes(),
        MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline => args[2].is_int(),
        _ => true,
    };
    require!(fits, "`llvm.{intrinsic}` isn't defined for these types");
    Ok(())
}
