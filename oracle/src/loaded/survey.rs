//! What a module uses anywhere in its text, as far as that decides how all of it is run.

use irhound_ir::{
    Attr, AttrSet, Attribute, Body, Constant, GlobalId, Inst, Intrinsic, Linkage, Module, Op, Type,
};

use crate::memory::NullPage;
use crate::sanitizers::Sanitizers;
use crate::value::shape::Shapes;

/// The values of `vscale` that can be tried.
pub(crate) const VSCALES: [u32; 11] = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];
/// The greatest that a machine has. Longer vectors take too long to try as a matter of course.
const MOST_USUAL_VSCALE: u32 = 16;

#[derive(Clone, Default)]
pub(crate) struct Survey {
    /// The address spaces other than 0.
    pub spaces: Vec<u32>,
    pub uses_vscale: bool,
    has_scalable_types: bool,
    /// Whether it reads memory other than atomically, which a compiler may then speculate.
    pub has_plain_reads: bool,
    /// Something that any run may rely on, and that its machine code may lack.
    pub relied_on: Option<&'static str>,
    /// Whether it declares anything with a C++ name.
    pub uses_cxx: bool,
}

/// The features decide which registers a vector travels in, and front ends see to it that both sides agree.
fn passes_vectors_between_features(module: &Module, caller: GlobalId, body: &Body, inst: Inst) -> bool {
    let data = &body[inst];
    let has_vector = |ty: Type| ty.any_leaf(&|leaf| leaf.is_vector());
    let passes_vector = matches!(data.op, Op::Call | Op::Invoke)
        && (has_vector(data.ty) || data.args().iter().any(|&it| has_vector(body.ty(it))));
    if !passes_vector {
        return false;
    }
    let features =
        |id| ["target-cpu", "target-features"].map(|key| module.function(id).attrs.function.string(key));
    let differs = |callee: GlobalId| module[callee].body().is_some() && features(callee) != features(caller);
    match body.direct_callee(inst) {
        Some(callee) => differs(callee),
        None => {
            let signature = body.call_signature(inst);
            module.functions().any(|(id, function)| function.signature == signature && differs(id))
        }
    }
}

impl Survey {
    pub fn of(module: &Module) -> Survey {
        let mut survey = Survey::default();
        let mut mixes_features = false;
        for (id, global) in module.globals() {
            let name = global.name();
            survey.add(Type::Ptr(global.address_space));
            survey.uses_vscale |=
                name.starts_with("llvm.vscale") || name.starts_with("llvm.experimental.get.vector.length");
            survey.uses_cxx |=
                global.is_declaration() && (name.starts_with("_Z") || name.starts_with("__cxa_"));
            if let Some(variable) = global.as_variable() {
                survey.add(variable.ty);
                if global.linkage == Linkage::AvailableExternally {
                    survey.relied_on = Some("an `available_externally` variable");
                }
            }
            let Some(body) = global.body() else { continue };
            for argument in body.args() {
                survey.add(body.ty(argument));
            }
            for inst in body.all_insts() {
                let data = &body[inst];
                mixes_features |= passes_vectors_between_features(module, id, body, inst);
                survey.add(data.ty);
                for constant in data.operands.iter().filter_map(|&operand| body.as_constant(operand)) {
                    survey.add_constant(constant);
                }
                match &data.op {
                    Op::Gep(element) => survey.add(*element),
                    Op::Alloca(alloca) => survey.add(alloca.ty),
                    Op::Load(access) => survey.has_plain_reads |= access.atomic.is_none(),
                    Op::Intrinsic(Intrinsic::MemCpy | Intrinsic::MemMove) => survey.has_plain_reads = true,
                    _ => {}
                }
            }
        }
        if mixes_features {
            survey.relied_on = Some("passing vectors between functions with different target features");
        }
        survey
    }

    fn add_constant(&mut self, constant: &Constant) {
        let Constant::Expr(expr) = constant else { return self.add(constant.ty()) };
        self.add(expr.ty);
        if let Op::Gep(element) = expr.op {
            self.add(element);
        }
        for operand in &expr.operands {
            self.add_constant(operand);
        }
    }

    #[inline]
    fn add(&mut self, ty: Type) {
        match ty {
            Type::Ptr(space @ 1..) if !self.spaces.contains(&space) => self.spaces.push(space),
            Type::Vector(_) | Type::Array(_) | Type::Struct(_) => self.add_members(ty),
            _ => {}
        }
    }

    fn add_members(&mut self, ty: Type) {
        self.has_scalable_types |= ty.as_vector().is_some_and(|vector| vector.scalable);
        self.uses_vscale |= self.has_scalable_types;
        let kinds_of_member = if let Type::Struct(_) = ty { ty.member_count() } else { 1 };
        for member in (0..kinds_of_member).filter_map(|index| ty.member(index)) {
            self.add(member);
        }
    }

    pub fn shapes<'m>(&self, module: &'m Module) -> Shapes<'m> {
        self.spaces.iter().fold(Shapes::new(&module.layout), |shapes, &space| shapes.with_space(space))
    }
}

/// The values of `vscale` at which a function is to be tried. There are none if it makes no difference.
pub fn possible_vscales(module: &Module, function: GlobalId) -> Vec<u32> {
    let allowed = vscale_range(&module.function(function).attrs.function);
    let survey = Survey::of(module);
    if survey.uses_vscale {
        // RISC-V counts in 64 bits, and its vector extension has at least 128.
        let least = if module.triple.starts_with("riscv") && *allowed.end() > 1 { 2 } else { 1 };
        let is_cheap = !survey.has_scalable_types && *allowed.end() != u32::MAX;
        let most = if is_cheap { u32::MAX } else { MOST_USUAL_VSCALE.max(*allowed.start()) };
        VSCALES
            .into_iter()
            .filter(|vscale| allowed.contains(vscale) && (least..=most).contains(vscale))
            .collect()
    } else {
        Vec::new()
    }
}

/// The priorities and the functions in `llvm.global_ctors` or `llvm.global_dtors`, lowest first, but for a sanitizer's.
pub(crate) fn listed_functions(module: &Module, list: &str) -> Vec<(u64, Constant)> {
    let list = module.lookup(list).and_then(|id| module[id].as_variable()?.init.as_ref());
    let entry = |entry: &Constant| Some((entry.member(0)?.as_int()?.to_u64()?, entry.member(1)?));
    let is_own = |function: &Constant| {
        !function.is_zero() && !function.as_global().is_some_and(|id| Sanitizers::owns(module[id].name()))
    };
    let mut functions: Vec<_> =
        list.into_iter().flat_map(Constant::parts).filter_map(entry).filter(|(_, it)| is_own(it)).collect();
    functions.sort_by_key(|(priority, _)| *priority);
    functions
}

pub(crate) fn has_constructors(module: &Module) -> bool {
    !listed_functions(module, "llvm.global_ctors").is_empty()
}

/// Whether some code may run when the program exits.
pub fn has_exit_handlers(module: &Module) -> bool {
    ["llvm.global_dtors", "atexit", "__cxa_atexit", "__cxa_thread_atexit"]
        .iter()
        .any(|name| module.lookup(name).is_some())
}

/// What the functions of a module take to lie at null. Outside the default address space, that may be an object.
pub(crate) fn null_page(module: &Module, survey: &Survey) -> NullPage {
    let is_valid = |(id, _)| module.function(id).attrs.function.has(Attr::NullPointerIsValid);
    if !module.bodies().any(is_valid) && survey.spaces.is_empty() {
        NullPage::Invalid
    } else if module.bodies().all(is_valid) || !survey.spaces.is_empty() && !may_make_default_null(module) {
        NullPage::Valid
    } else {
        NullPage::Doubtful
    }
}

/// Whether the code has a pointer of the default address space that isn't plainly an object's.
fn may_make_default_null(module: &Module) -> bool {
    let is_default = |ty: Type| ty.any_leaf(&|leaf| leaf.scalar() == Type::PTR);
    module.bodies().any(|(_, body)| {
        let is_object = |value| {
            matches!(body.as_constant(value), Some(Constant::Global(..)))
                || body.def(value).is_some_and(|data| matches!(data.op, Op::Alloca(_)))
        };
        let mut operands = body.all_insts().flat_map(|inst| &body[inst].operands);
        operands.any(|&operand| is_default(body.ty(operand)) && !is_object(operand))
    })
}

/// The values of `vscale` that a function's attributes allow.
pub(crate) fn vscale_range(attrs: &AttrSet) -> std::ops::RangeInclusive<u32> {
    let stated = attrs.iter().find_map(|attribute| match attribute {
        Attribute::VScaleRange(least, most) => {
            Some(*least..=most.filter(|&most| most > 0).unwrap_or(u32::MAX))
        }
        _ => None,
    });
    stated.unwrap_or(1..=u32::MAX)
}
