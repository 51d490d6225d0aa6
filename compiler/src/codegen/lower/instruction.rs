//! Sends each instruction to the code for its family.

use irhound_ir::{BinOp, CastOp, Constant, Inst, Intrinsic, Op, Type};

use super::float::float_op;
use super::value::{Int, Val, member_types};
use super::{Lowered, Lowerer, unsupported};
use crate::apint::Signedness::Signed;
use crate::codegen::lir;

/// The loop that divides keeps every word alive, and allocating registers for it takes quadratic time.
const WIDEST_DIVISION: u32 = 8192;

/// An operand with its type.
pub type Typed = (Val, Type);

impl Lowerer<'_> {
    pub fn operands(&mut self, inst: Inst) -> Lowered<Vec<Typed>> {
        self.body[inst].args().iter().map(|&arg| Ok((self.value(arg)?, self.body.ty(arg)))).collect()
    }

    pub fn lower_inst(&mut self, inst: Inst) -> Lowered<Val> {
        use Intrinsic::*;
        let data = &self.body[inst];
        self.check_type(data.ty)?;
        let is_division = matches!(data.op, Op::Binary(op) if op.is_division())
            || matches!(data.op, Op::Intrinsic(SDivFix | UDivFix | SDivFixSat | UDivFixSat));
        if is_division && data.ty.int_width().is_some_and(|width| width > WIDEST_DIVISION) {
            return unsupported(format!("a division of more than {WIDEST_DIVISION} bits"));
        }
        match &data.op {
            Op::Intrinsic(LifetimeStart | LifetimeEnd | InvariantEnd | Assume | NoAliasScopeDecl) => {
                Ok(Val::void())
            }
            Op::Intrinsic(DoNothing | SideEffect | Prefetch | VaEnd) => Ok(Val::void()),
            Op::Intrinsic(InvariantStart | IsConstant) => Ok(self.int_from(self.bits_of(data.ty), 0).into()),
            Op::Intrinsic(ObjectSize) => {
                let wants_minimum = self.body.as_int(data.operands[1]).is_some_and(|flag| !flag.is_zero());
                Ok(self.int_from(self.bits_of(data.ty), if wants_minimum { 0 } else { -1 }).into())
            }
            Op::Intrinsic(Trap | DebugTrap | UbsanTrap) => {
                self.effect(lir::Op::Trap, lir::Ty::I32, &[]);
                Ok(Val::void())
            }
            op if op.access().is_some_and(|access| access.atomic.is_some()) => self.lower_atomic(inst),
            Op::Fence(_) => {
                self.barrier();
                Ok(Val::void())
            }
            Op::Load(access) => self.lower_load(inst, access),
            Op::Store(access) => self.lower_store(inst, access),
            Op::Alloca(alloca) => self.lower_alloca(inst, alloca),
            Op::Call => match self.body.as_constant(data.operands[0]) {
                Some(Constant::Asm(assembly)) if assembly.text.trim().is_empty() => {
                    self.lower_empty_assembly(inst, &assembly.constraints)
                }
                _ => self.lower_call(inst),
            },
            op => {
                let args = self.operands(inst)?;
                let special = match *op {
                    Op::VaArg => Some(self.next_variadic(&args[0].0, data.ty)),
                    Op::Intrinsic(intrinsic) => self
                        .memory_intrinsic(intrinsic, data, &args)
                        .or_else(|| self.stack_intrinsic(intrinsic, &args))
                        .or_else(|| self.masked_intrinsic(intrinsic, data.ty, &args)),
                    _ => None,
                };
                special.map_or_else(|| self.operation(op, data.ty, &args), Ok)
            }
        }
    }

    /// An operation that touches no memory, as an instruction or a constant expression.
    pub fn operation(&mut self, op: &Op, ty: Type, args: &[Typed]) -> Lowered<Val> {
        use Intrinsic::*;
        if let Op::Intrinsic(intrinsic) = *op
            && let Some(result) = self.vector_intrinsic(intrinsic, ty, args)?
        {
            return Ok(result);
        }
        let Some((first, first_ty)) = args.first() else { return unsupported(name(op)) };
        Ok(match op {
            // Whatever the machine computed for poison is one fixed value already.
            Op::Freeze | Op::Intrinsic(Expect | ExpectWithProbability | SsaCopy | ArithmeticFence) => {
                first.clone()
            }
            Op::Intrinsic(LaunderInvariantGroup | StripInvariantGroup | ThreadLocalAddress) => first.clone(),
            Op::Cast(CastOp::Bitcast) => self.bitcast(first, *first_ty, ty),
            Op::Select if !first_ty.is_vector() => {
                let condition = self.condition(first.int());
                self.choose(condition, &args[1].0, &args[2].0, ty)
            }
            Op::ExtractElement => self.extract_element(&args[0], args[1].0.int()),
            Op::InsertElement => self.insert_element(&args[0], &args[1].0, args[2].0.int()),
            Op::ShuffleVector(mask) => self.shuffle(&args[..2], mask),
            Op::ExtractValue(path) => {
                path.iter().fold(first.clone(), |val, &index| self.lane(&val, ty, index))
            }
            Op::InsertValue(path) => self.insert_member(first, *first_ty, path, &args[1].0),
            _ => match args.iter().find_map(|(_, ty)| ty.as_vector()) {
                None => self.scalar_operation(op, ty, args)?,
                Some(vector) => match self.packed_operation(op, ty, args) {
                    Some(packed) => packed,
                    None => self.lane_by_lane(op, ty, args, vector.lanes)?,
                },
            },
        })
    }

    fn insert_member(&mut self, aggregate: &Val, ty: Type, path: &[u32], member: &Val) -> Val {
        let Some((&index, rest)) = path.split_first() else { return member.clone() };
        let old = self.lane(aggregate, ty, index);
        let new = self.insert_member(&old, ty.member(index.into()).unwrap_or(ty), rest, member);
        self.with_lane(aggregate, ty, index, &new)
    }

    fn lane_by_lane(&mut self, op: &Op, ty: Type, args: &[Typed], lanes: u32) -> Lowered<Val> {
        let fields = || member_types(ty).map(Type::scalar).collect::<Vec<_>>();
        let scalar = if ty.is_aggregate() { Type::structure(fields()) } else { ty.scalar() };
        let results = (0..lanes).map(|index| {
            let args: Vec<_> =
                args.iter().map(|(val, ty)| (self.lane(val, *ty, index), ty.scalar())).collect();
            self.operation(op, scalar, &args)
        });
        let results = results.collect::<Lowered<Vec<_>>>()?;
        if !ty.is_aggregate() {
            return Ok(results.into_iter().collect());
        }
        let field = |index| results.iter().map(|pair| self.lane(pair, scalar, index)).collect::<Val>();
        Ok((0..ty.member_count() as u32).map(field).collect())
    }

    fn scalar_operation(&mut self, op: &Op, ty: Type, args: &[Typed]) -> Lowered<Val> {
        let vals: smallvec::SmallVec<[Val; 3]> = args.iter().map(|(val, _)| val.clone()).collect();
        if let Some(op) = float_op(op) {
            return Ok(self.float_operation(op, ty, &vals));
        }
        let result = match *op {
            Op::Binary(BinOp::FRem) => {
                let operands = [&vals[0], &vals[1]].map(|val| self.widened(val));
                let rest = self.libm("fmod", &operands);
                Some(self.rounded(rest, ty))
            }
            Op::Binary(op) => Some(self.int_binary(op, vals[0].int(), vals[1].int()).into()),
            Op::ICmp(predicate) => {
                Some(Val::boolean(self.int_compare(predicate, vals[0].int(), vals[1].int())))
            }
            Op::FCmp(predicate) => {
                let [a, b] = [&vals[0], &vals[1]].map(|val| self.widened(val));
                Some(Val::boolean(self.float_compare(predicate, a, b)))
            }
            Op::Cast(op) => Some(self.scalar_cast(op, &vals[0], ty)?),
            Op::Intrinsic(Intrinsic::ConvertFromFp16) => {
                Some(self.scalar_cast(CastOp::FpExt, &vals[0], ty)?)
            }
            Op::Gep(element) => Some(self.element_address(element, &vals)?.into()),
            Op::Intrinsic(intrinsic) if args[0].1.is_float() => {
                self.float_intrinsic(intrinsic, ty, args[0].1, &vals)
            }
            Op::Intrinsic(intrinsic) => self.int_intrinsic(intrinsic, ty, &vals),
            _ => None,
        };
        result.map_or_else(|| unsupported(name(op)), Ok)
    }

    /// `getelementptr`. The constant part is added last, where an addressing mode can take it.
    fn element_address(&mut self, element: Type, operands: &[Val]) -> Lowered<Int> {
        if element.is_scalable() {
            return unsupported(format!("the type {element}"));
        }
        let mut address = operands[0].int().clone();
        let mut offset = self.int_from(address.width, 0);
        let mut inside = None::<Type>;
        for index in operands[1..].iter().map(Val::int) {
            let (member, step) = match inside {
                Some(ty @ Type::Struct(_)) => {
                    let field = self.known_int(index).map_or(0, |field| field.word(0));
                    (ty.member(field), self.int_from(address.width, self.layout.member_offset(ty, field)))
                }
                _ => {
                    let member = inside.and_then(|ty| {
                        if let Type::Array(it) = ty { Some(it.element) } else { ty.member(0) }
                    });
                    let stride =
                        inside.map_or(self.layout.alloc_size(element), |ty| self.layout.member_offset(ty, 1));
                    let size = self.int_from(address.width, stride);
                    let index = self.resize(index, address.width, Signed);
                    (member.or(Some(element)), self.int_mul(&index, &size))
                }
            };
            let sum = if self.constant(step.low()).is_some() { &mut offset } else { &mut address };
            *sum = self.int_add(sum, &step);
            inside = member;
        }
        Ok(self.int_add(&address, &offset))
    }
}

fn name(op: &Op) -> String {
    if let Op::Intrinsic(intrinsic) = op { format!("llvm.{intrinsic}") } else { op.keyword().to_owned() }
}
