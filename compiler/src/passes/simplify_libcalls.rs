//! `simplify-libcalls`: computes calls of the C library, or turns them into cheaper calls or intrinsics.
//!
//! ```text
//! strlen("abc")      =>    3
//! printf("hi\n")     =>    puts("hi")
//! ```

mod heap;
mod numbers;
mod output;
mod strings;

use irhound_ir::{Builder, Constant, Flags, Inst, Op, Type, Value};

use crate::analysis::library::Routine;
use crate::analysis::{Code, Preserved};
use crate::fold;
use crate::pipeline::{FunctionContext, Pass};

/// Longer strings are left to run time.
const MAX_STRING: u64 = 1024;

/// Answers `Some` if it replaced the call, after asking [`Call::permit`].
type Rule = fn(&mut Call) -> Option<()>;

const RULES: &[(&str, Rule)] = named_rules![
    strings::length_of_constant,
    strings::compare_constants,
    strings::compare_one_byte,
    strings::copy_constant_string,
    strings::find_in_constant,
    strings::transfer_to_intrinsic,
    heap::unread_allocation,
    output::printf_to_putchar,
    output::printf_to_puts,
    numbers::integer_function_inline,
    numbers::float_function_to_intrinsic,
    numbers::power_of_constant,
];

pub(super) fn pass() -> Pass {
    Pass::function("simplify-libcalls", run).with_rules(RULES.iter().map(|(name, _)| *name))
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let start = cx.gate.count();
    let calls: Vec<_> =
        cx.body.all_insts().filter_map(|inst| Some((inst, cx.library.called(cx.code(), inst)?))).collect();
    for (inst, routine) in calls {
        if !cx.body.has_inst(inst) {
            continue;
        }
        let args = cx.body[inst].args().to_vec();
        let ty = cx.body.ty(inst);
        let mut call = Call { cx, inst, routine, args, ty, rule: "" };
        RULES.iter().find_map(|(name, rule)| {
            call.rule = name;
            rule(&mut call)
        });
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

struct Call<'a, 'cx> {
    cx: &'a mut FunctionContext<'cx>,
    inst: Inst,
    routine: Routine,
    args: Vec<Value>,
    ty: Type,
    rule: &'static str,
}

impl Call<'_, '_> {
    fn code(&self) -> Code<'_> {
        self.cx.code()
    }

    fn permit(&mut self) -> Option<()> {
        self.cx.gate.allows(self.rule).then_some(())
    }

    /// Replaces the call by what `build` makes of its arguments, if the gate agrees.
    fn replace(&mut self, build: impl FnOnce(&mut Builder, &[Value]) -> Value) -> Option<()> {
        self.permit()?;
        let value = build(&mut self.cx.body.before(self.inst), &self.args);
        self.cx.body.replace(self.inst, value);
        Some(())
    }

    fn number(&self, index: usize) -> Option<u64> {
        self.cx.body.as_int(*self.args.get(index)?)?.to_u64()
    }

    fn byte(&self, pointer: Value, offset: u64) -> Option<u8> {
        let operands = vec![self.code().constant(pointer)?.clone(), Constant::int(Type::I64, offset.into())];
        let address = Constant::expr(Op::Gep(Type::I8), Type::PTR, Flags::NONE, operands);
        Some(fold::load(self.cx.module, &address, Type::I8)?.as_int()?.low_bits() as u8)
    }

    /// The constant string at `pointer`, without its terminator.
    fn string(&self, pointer: Value) -> Option<Vec<u8>> {
        let bytes = (0..=MAX_STRING).map(|offset| self.byte(pointer, offset).filter(|_| offset < MAX_STRING));
        bytes.take_while(|&byte| byte != Some(0)).collect()
    }
}
