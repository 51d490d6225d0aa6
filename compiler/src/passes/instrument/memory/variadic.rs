//! The shadows of variadic arguments.
//!
//! A front end reads a `va_list` with plain loads, from where the prologue saved the registers and from the stack. So
//! a caller lays out the shadows just so, and `va_start` copies them to the shadow of those places.

use irhound_ir::{Align, BinOp, CastOp, FloatKind, Inst, Intrinsic, Op, Type, Value};

use super::Sanitizer;
use super::calls::{Passed, Slot};
use crate::passes::instrument::flow::Mark;
use crate::passes::instrument::mirror::{self, ARRAY_SIZE, Machine, thread_local, unaligned};

const STACK_SIZE: &str = "__msan_va_arg_overflow_size_tls";
const WORD: u64 = 8;
const VECTOR: u64 = 16;

/// What the caller passed, copied before any call can overwrite it.
#[derive(Clone, Copy)]
pub(super) struct Saved {
    shadows: Value,
    origins: Option<Value>,
    stack_size: Value,
}

/// Where the shadows of the integer registers end, and those of the vector registers. The stack's come next.
struct Banks {
    integers_end: u64,
    vectors_end: u64,
}

/// The registers that an argument takes, if there are enough left.
enum Class {
    Integers(u64),
    Vectors(u64),
    Memory,
}

fn classify(machine: Machine, ty: Type) -> Class {
    match ty {
        Type::Float(FloatKind::X86Fp80) => Class::Memory,
        Type::Ptr(_) | Type::Int(..=64) => Class::Integers(1),
        Type::Int(128) => Class::Integers(2),
        Type::Float(_) => Class::Vectors(1),
        Type::Vector(_) if ty.primitive_bits().is_some_and(|bits| bits <= 128) => Class::Vectors(1),
        Type::Array(array) if machine == Machine::AArch64 => match classify(machine, array.element) {
            Class::Integers(each) => Class::Integers(each * array.len),
            Class::Vectors(each) => Class::Vectors(each * array.len),
            Class::Memory => Class::Memory,
        },
        _ => Class::Memory,
    }
}

impl Sanitizer<'_, '_> {
    fn banks(&self) -> Banks {
        let attrs = &self.flow.editor.module.function(self.flow.editor.id).attrs.function;
        let lacks_sse =
            attrs.string("target-features").is_some_and(|list| list.split(',').any(|it| it == "-sse"));
        match self.options.machine {
            Machine::X86_64 if lacks_sse => Banks { integers_end: 48, vectors_end: 48 },
            Machine::X86_64 => Banks { integers_end: 48, vectors_end: 176 },
            Machine::AArch64 => Banks { integers_end: 64, vectors_end: 192 },
        }
    }

    pub(super) fn pass_variadic_arguments(&mut self, call: Inst, fixed: usize) {
        let Banks { integers_end, vectors_end } = self.banks();
        let machine = self.options.machine;
        let mut next_integer = 0u64;
        let mut next_vector = integers_end;
        let mut next_on_stack = vectors_end;
        for (index, argument) in self.flow.editor.body[call].args().to_vec().into_iter().enumerate() {
            let ty = self.flow.ty(argument);
            let copied = self.flow.copied_type(call, index);
            let passed = self.passed(ty, copied);
            let is_wide = self.flow.layout().abi_align(copied.unwrap_or(ty)).bytes() > WORD;
            let class = if copied.is_some() { Class::Memory } else { classify(machine, ty) };
            if machine == Machine::AArch64 && is_wide && matches!(class, Class::Integers(_)) {
                next_integer = next_integer.next_multiple_of(2 * WORD);
            }
            let offset = match class {
                Class::Integers(count) if next_integer + count * WORD <= integers_end => {
                    advance(&mut next_integer, count * WORD)
                }
                Class::Vectors(count) if next_vector + count * VECTOR <= vectors_end => {
                    let offset = advance(&mut next_vector, count * VECTOR);
                    if index >= fixed && ty.is_aggregate() {
                        self.pass_in_vector_registers(offset, argument);
                        continue;
                    }
                    offset
                }
                _ => {
                    // On AArch64, what doesn't fit uses up its bank.
                    match class {
                        Class::Integers(_) if machine == Machine::AArch64 => next_integer = integers_end,
                        Class::Vectors(_) if machine == Machine::AArch64 => next_vector = vectors_end,
                        _ => {}
                    }
                    // `va_start` steps over the fixed arguments on the stack.
                    if index < fixed {
                        continue;
                    }
                    next_on_stack = next_on_stack.next_multiple_of(if is_wide { 2 * WORD } else { WORD });
                    advance(&mut next_on_stack, self.size_of(passed).next_multiple_of(WORD))
                }
            };
            if index >= fixed {
                self.clear_slot(offset, passed);
                self.pass(Slot::variadic(offset), passed, argument);
            }
        }
        let stack_size = self.flow.editor.number(next_on_stack - vectors_end);
        let address = thread_local(self.flow.editor, self.flow.at, STACK_SIZE, 0);
        self.flow.editor.store(self.flow.at, stack_size, address, unaligned());
    }

    /// Each member of an array has a register of its own.
    fn pass_in_vector_registers(&mut self, first: u64, array: Value) {
        let whole = self.flow.mark(array);
        let members = mirror::leaves(self.flow.layout(), self.flow.ty(array));
        for (leaf, number) in members.into_iter().zip(0..) {
            let shadow = leaf.of(self.flow.editor, self.flow.at, whole.shadow);
            let mark = Mark { shadow, ..whole };
            self.write_slot(Slot::variadic(first + number * VECTOR), leaf.ty, mark);
        }
    }

    /// An argument that runs past the end of the array is not written, so what was there must go.
    fn clear_slot(&mut self, offset: u64, passed: Passed) {
        if offset < ARRAY_SIZE && offset + self.size_of(passed) > ARRAY_SIZE {
            let rest = self.shadow_slot(Slot::variadic(offset));
            let [clean, length] = [self.flow.zero(Type::I8), self.flow.editor.number(ARRAY_SIZE - offset)];
            mirror::fill(self.flow.editor, self.flow.at, rest, clean, length);
        }
    }

    pub(super) fn save_variadic_arguments(&mut self) {
        let body = &*self.flow.editor.body;
        if !body.all_insts().any(|inst| body[inst].op == Op::Intrinsic(Intrinsic::VaStart)) {
            return;
        }
        let shadows = self.shadow_slot(Slot::variadic(0));
        let shadows = self.save_array(shadows);
        let origins = self.flow.has_origins().then(|| self.origin_slot(Slot::variadic(0)));
        let origins = origins.map(|origins| self.save_array(origins));
        let address = thread_local(self.flow.editor, self.flow.at, STACK_SIZE, 0);
        let stack_size = self.flow.editor.load(self.flow.at, Type::I64, address, unaligned());
        self.variadic = Some(Saved { shadows, origins, stack_size });
    }

    fn save_array(&mut self, array: Value) -> Value {
        let copy = self.flow.build().alloca(Type::array(Type::I8, ARRAY_SIZE), Align::of(WORD));
        let length = self.flow.editor.number(ARRAY_SIZE);
        mirror::copy(self.flow.editor, self.flow.at, copy, array, length);
        copy
    }

    pub(super) fn unpoison_list(&mut self, list: Value) {
        let size = match self.options.machine {
            Machine::X86_64 => 24,
            Machine::AArch64 => 32,
        };
        let size = self.flow.editor.number(size);
        self.unpoison(list, size);
    }

    fn field(&mut self, list: Value, offset: u64, ty: Type) -> Value {
        let address = self.flow.editor.offset(self.flow.at, list, offset);
        self.flow.editor.load(self.flow.at, ty, address, unaligned())
    }

    pub(super) fn start_list(&mut self, start: Inst, list: Value) {
        let Some(saved) = self.variadic else { return };
        self.flow.move_past(start);
        self.unpoison_list(list);
        let Banks { integers_end, vectors_end } = self.banks();
        let stack = match self.options.machine {
            Machine::X86_64 => {
                let registers = self.field(list, 16, Type::PTR);
                let [first, length] = [0, vectors_end].map(|it| self.flow.editor.number(it));
                self.restore(saved, registers, first, length);
                self.field(list, 8, Type::PTR)
            }
            Machine::AArch64 => {
                // Each bank has a pointer to its end, and the distance from there back to the first unnamed register.
                for (top_at, distance_at, end) in [(8, 24, integers_end), (16, 28, vectors_end)] {
                    let top = self.field(list, top_at, Type::PTR);
                    let distance = self.field(list, distance_at, Type::I32);
                    let mut builder = self.flow.build();
                    let distance = builder.cast(CastOp::SExt, distance, Type::I64);
                    let registers = builder.gep(Type::I8, top, &[distance]);
                    let first = builder.binary_imm(BinOp::Add, distance, end.into());
                    let length = builder.binary_imm(BinOp::Mul, distance, -1);
                    self.restore(saved, registers, first, length);
                }
                self.field(list, 0, Type::PTR)
            }
        };
        // What the array had no room for counts as initialized.
        self.unpoison(stack, saved.stack_size);
        let [first, room] = [vectors_end, ARRAY_SIZE - vectors_end].map(|it| self.flow.editor.number(it));
        let length = self.flow.build().intrinsic(Intrinsic::UMin, Type::I64, &[saved.stack_size, room]);
        self.restore(saved, stack, first, length);
    }

    /// Gives `length` bytes at `pointer` what was saved from offset `first` on.
    fn restore(&mut self, saved: Saved, pointer: Value, first: Value, length: Value) {
        let mut part = |array| (self.flow.build().gep(Type::I8, array, &[first]), length);
        let shadows = part(saved.shadows);
        let origins = saved.origins.map(part);
        self.install(pointer, shadows, origins);
    }
}

/// Moves a cursor on, and gives where it was.
fn advance(cursor: &mut u64, size: u64) -> u64 {
    std::mem::replace(cursor, *cursor + size)
}
