//! AAPCS with its VFP variant: where arguments and results go.

use regalloc2::{PReg, RegClass};

use crate::codegen::abi::{Assignment, Group, GroupRole, Slot};
use crate::codegen::lir::Ty;
use crate::codegen::machine::Half;

const CORE_REGISTERS: u32 = 4;
const SINGLE_REGISTERS: u32 = 16;

pub fn assign(groups: &[Group]) -> Assignment {
    let mut assignment = Assignment::default();
    // One bit for each of s0 to s15. A single may fill the gap that a double's alignment left.
    let mut taken = 0;
    for group in groups {
        if group.parts.first().is_some_and(|part| !part.is_int()) {
            assign_floats(&mut assignment, group, &mut taken);
        } else {
            assign_words(&mut assignment, group);
        }
    }
    assignment
}

fn assign_floats(assignment: &mut Assignment, group: &Group, taken: &mut u32) {
    let step = group.parts[0].bytes() / 4;
    let count = step * group.parts.len() as u32;
    let starts = (0..SINGLE_REGISTERS)
        .step_by(group.align as usize / 4)
        .filter(|first| first + count <= SINGLE_REGISTERS);
    let Some((first, bits)) =
        starts.map(|first| (first, ((1 << count) - 1) << first)).find(|(_, bits)| *taken & bits == 0)
    else {
        // Once a float is on the stack, all later ones follow it.
        *taken = u32::MAX;
        return group.parts.iter().for_each(|part| assignment.push_stack(part.bytes(), part.bytes()));
    };
    *taken |= bits;
    assignment.slots.extend((first..first + count).step_by(step as usize).map(|single| {
        let reg = PReg::new(single as usize / 2, RegClass::Float);
        if group.parts[0] == Ty::F64 {
            Slot::Reg(reg)
        } else {
            Slot::Single(reg, Half::BOTH[single as usize % 2])
        }
    }));
}

fn assign_words(assignment: &mut Assignment, group: &Group) {
    let align = group.align.clamp(4, 8);
    let count =
        if let GroupRole::Memory(size) = group.role { size.div_ceil(4) } else { group.parts.len() as u32 };
    let first = assignment.int_registers.next_multiple_of(align / 4);
    // An argument may continue from the registers onto the stack only while that is empty.
    let in_registers = match CORE_REGISTERS - first {
        left if count <= left || assignment.stack_bytes == 0 => left.min(count),
        _ => 0,
    };
    assignment.int_registers = if in_registers == count { first + count } else { CORE_REGISTERS };
    if let GroupRole::Memory(_) = group.role {
        if in_registers == 0 {
            return assignment.push_stack(4 * count, align);
        }
        assignment.slots.push(Slot::Stack(4 * (first as i32 - CORE_REGISTERS as i32)));
        assignment.stack_bytes += 4 * (count - in_registers);
        return;
    }
    assignment.slots.extend(
        (first..first + in_registers).map(|number| Slot::Reg(PReg::new(number as usize, RegClass::Int))),
    );
    for index in in_registers..count {
        assignment.push_stack(4, if index == 0 { align } else { 4 });
    }
}
