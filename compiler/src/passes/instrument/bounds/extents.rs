//! Code that follows a pointer through a function, and knows its object's size and its offset in it.
//!
//! Offsets are computed from indices, without flags, so they are right even where the pointer is poison.

use irhound_ir::{BinOp, Block, CastOp, Inst, Intrinsic, Op, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use crate::analysis::library::Routine;
use crate::analysis::{Code, DomTree, Library};
use crate::passes::instrument::Editor;
use crate::passes::instrument::touches::constant_size;

#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub size: Value,
    pub offset: Value,
}

/// How a pointer comes about.
enum Origin {
    Constant {
        size: u64,
        offset: i64,
    },
    /// A new object, whose size is the product of all these.
    Allocation(u64, SmallVec<[Value; 2]>),
    /// A `getelementptr`, or a copy.
    Moved(Value),
    Select([Value; 3]),
    /// Only the edges that can be taken.
    Phi(Vec<(Block, Value)>),
}

impl Origin {
    fn of(code: Code, library: &Library, dominators: &DomTree, pointer: Value) -> Option<Origin> {
        let Some(inst) = pointer.as_inst() else {
            let known = code.pointer(pointer);
            return Some(Origin::Constant { size: constant_size(code, known.base)?, offset: known.offset });
        };
        let data = &code.body[inst];
        Some(match data.op {
            Op::Alloca(alloca) if !alloca.ty.is_scalable() => {
                Origin::Allocation(code.module.layout.alloc_size(alloca.ty), smallvec![data.operands[0]])
            }
            Op::Gep(element) if !element.is_scalable() => Origin::Moved(data.operands[0]),
            Op::Cast(CastOp::Bitcast) | Op::Intrinsic(Intrinsic::ThreadLocalAddress) => {
                Some(data.operands[0]).filter(|&base| code.type_of(base) == Type::PTR).map(Origin::Moved)?
            }
            Op::Select => Origin::Select([0, 1, 2].map(|index| data.operands[index])),
            Op::Phi => {
                Origin::Phi(data.incoming().filter(|&(from, _)| dominators.is_reachable(from)).collect())
            }
            Op::Call | Op::Invoke => Origin::Allocation(1, allocated_size(code, library, inst)?),
            _ => return None,
        })
    }

    fn sources(&self) -> SmallVec<[Value; 2]> {
        match self {
            Origin::Constant { .. } | Origin::Allocation(..) => SmallVec::new(),
            Origin::Moved(base) => smallvec![*base],
            Origin::Select([_, arms @ ..]) => SmallVec::from_slice(arms),
            Origin::Phi(edges) => edges.iter().map(|&(_, value)| value).collect(),
        }
    }
}

/// `allocsize` promises only a least size, so it counts only for functions that are known to give no more.
fn allocated_size(code: Code, library: &Library, call: Inst) -> Option<SmallVec<[Value; 2]>> {
    const EXACT: [&str; 6] = ["realloc", "aligned_alloc", "_Znwm", "_Znam", "_Znwj", "_Znaj"];
    let args = code.body[call].args();
    if matches!(library.called(code, call), Some(Routine::Malloc | Routine::Calloc)) {
        return Some(SmallVec::from_slice(args));
    }
    let callee = &code.module[code.body.direct_callee(call)?];
    let mut attributes = callee.as_function()?.attrs.function.iter();
    let size = attributes.find_map(|attribute| match attribute {
        irhound_ir::Attribute::AllocSize(index, None) => args.get(*index as usize),
        _ => None,
    })?;
    (EXACT.contains(&callee.name().as_str()) && code.type_of(*size).is_int()).then(|| smallvec![*size])
}

/// The pointers that lead only to objects of known size.
pub(super) struct Origins(FxHashMap<Value, Origin>);

impl Origins {
    pub fn trace(
        code: Code,
        library: &Library,
        dominators: &DomTree,
        pointers: impl Iterator<Item = Value>,
    ) -> Origins {
        let mut origins = FxHashMap::default();
        let mut seen = FxHashSet::default();
        let mut unknown = Vec::new();
        let mut derived = FxHashMap::<Value, Vec<Value>>::default();
        let mut work: Vec<_> = pointers.collect();
        while let Some(pointer) = work.pop() {
            if !seen.insert(pointer) {
                continue;
            }
            let Some(origin) = Origin::of(code, library, dominators, pointer) else {
                unknown.push(pointer);
                continue;
            };
            for source in origin.sources() {
                derived.entry(source).or_default().push(pointer);
                work.push(source);
            }
            origins.insert(pointer, origin);
        }
        while let Some(pointer) = unknown.pop() {
            origins.remove(&pointer);
            unknown.extend(derived.remove(&pointer).unwrap_or_default());
        }
        Origins(origins)
    }

    pub fn knows(&self, pointer: Value) -> bool {
        self.0.contains_key(&pointer)
    }

    /// Computes the extents of known pointers. In `order`, each instruction but a phi follows its operands.
    pub fn measure(
        &self,
        editor: &mut Editor,
        order: &[Inst],
        pointers: impl Iterator<Item = Value>,
    ) -> FxHashMap<Value, Extent> {
        let (mut needed, mut extents) = (FxHashSet::default(), FxHashMap::default());
        let mut work: Vec<_> = pointers.collect();
        while let Some(pointer) = work.pop() {
            match self.0[&pointer] {
                Origin::Constant { size, offset } => {
                    let (size, offset) = (editor.number(size), editor.number(offset as u64));
                    extents.insert(pointer, Extent { size, offset });
                }
                ref origin if needed.insert(pointer) => work.extend(origin.sources()),
                _ => {}
            }
        }
        let word = editor.word();
        let zero = editor.number(0);
        let mut phis = Vec::new();
        for &inst in order.iter().filter(|&&inst| needed.contains(&inst.into())) {
            let extent = match &self.0[&inst.into()] {
                Origin::Constant { .. } => unreachable!("an instruction is no constant"),
                Origin::Allocation(scale, factors) => {
                    let factors: Vec<_> = factors.iter().map(|&it| editor.as_word(inst, it)).collect();
                    let scale = editor.number(*scale);
                    let size =
                        factors.into_iter().fold(scale, |size, it| fold(editor, inst, BinOp::Mul, size, it));
                    Extent { size, offset: zero }
                }
                Origin::Moved(base) => {
                    let Extent { size, offset } = extents[base];
                    Extent { size, offset: advance(editor, inst, offset) }
                }
                Origin::Select([condition, arms @ ..]) => {
                    let [first, second]: [Extent; 2] = arms.map(|arm| extents[&arm]);
                    let mut choose =
                        |a, b| if a == b { a } else { editor.body.before(inst).select(*condition, a, b) };
                    Extent {
                        size: choose(first.size, second.size),
                        offset: choose(first.offset, second.offset),
                    }
                }
                Origin::Phi(edges) => {
                    let [size, offset] =
                        [(); 2].map(|()| editor.body.add_phi(editor.body.block_of(inst), word));
                    phis.push((inst, size, offset, edges));
                    Extent { size: size.into(), offset: offset.into() }
                }
            };
            extents.insert(inst.into(), extent);
        }
        for (phi, size, offset, edges) in phis {
            let taken: FxHashMap<_, _> = edges.iter().copied().collect();
            for from in editor.body[phi].blocks.clone() {
                let extent = taken.get(&from).map_or(Extent { size: zero, offset: zero }, |it| extents[it]);
                editor.body.add_incoming(size, from, extent.size);
                editor.body.add_incoming(offset, from, extent.offset);
            }
        }
        extents
    }
}

/// A sum or a product of words, with no instruction if constants decide it.
fn fold(editor: &mut Editor, before: Inst, op: BinOp, left: Value, right: Value) -> Value {
    let neutral = u64::from(op == BinOp::Mul);
    match [left, right].map(|value| editor.body.as_int(value).and_then(|int| int.to_u64())) {
        [Some(a), Some(b)] => {
            editor.number(if op == BinOp::Mul { a.wrapping_mul(b) } else { a.wrapping_add(b) })
        }
        [Some(a), _] if a == neutral => right,
        [_, Some(b)] if b == neutral => left,
        _ => editor.body.before(before).binary(op, left, right),
    }
}

/// `offset`, plus the bytes by which `inst` moves its base.
fn advance(editor: &mut Editor, inst: Inst, mut offset: Value) -> Value {
    let Op::Gep(element) = editor.body[inst].op else { return offset };
    let word = editor.word();
    let mut inside = None::<Type>;
    for index in editor.body[inst].operands.clone().into_iter().skip(1) {
        let known = editor.body.as_int(index).and_then(|index| index.to_i64());
        let step = if let Some((ty @ Type::Struct(_), field)) = inside.zip(known) {
            inside = ty.member(field as u64);
            editor.number(editor.module.layout.member_offset(ty, field as u64))
        } else {
            let member = match inside {
                Some(Type::Array(array)) => array.element,
                other => other.map_or(element, Type::scalar),
            };
            let layout = &editor.module.layout;
            let stride = inside.map_or(layout.alloc_size(element), |ty| layout.member_offset(ty, 1));
            inside = Some(member);
            let index = match known {
                Some(index) => editor.number(index as u64),
                None => editor.body.before(inst).resize(CastOp::SExt, index, word),
            };
            let stride = editor.number(stride);
            fold(editor, inst, BinOp::Mul, index, stride)
        };
        offset = fold(editor, inst, BinOp::Add, offset, step);
    }
    offset
}
