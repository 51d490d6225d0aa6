//! AAPCS64: where arguments and results go.

use regalloc2::{PReg, RegClass};

use crate::codegen::abi::{Assignment, Group, GroupRole, Slot};

const REGISTERS: u32 = 8;
const RESULT_ADDRESS: PReg = PReg::new(8, RegClass::Int);

pub fn assign(groups: &[Group]) -> Assignment {
    let mut assignment = Assignment::default();
    for group in groups {
        let stack_align = group.stack_align.clamp(8, 16);
        match group.role {
            GroupRole::Memory(size) => assignment.push_stack(size, stack_align),
            GroupRole::ResultAddress if !assignment.slots.contains(&Slot::Reg(RESULT_ADDRESS)) => {
                assignment.slots.push(Slot::Reg(RESULT_ADDRESS));
            }
            _ => {
                let (class, next, count) = if group.parts[0].is_int() {
                    (RegClass::Int, &mut assignment.int_registers, group.parts.len() as u32)
                } else {
                    (RegClass::Float, &mut assignment.float_registers, group.parts.len() as u32)
                };
                let first = if class == RegClass::Int {
                    next.next_multiple_of(group.align.clamp(8, 16) / 8)
                } else {
                    *next
                };
                // A group that doesn't fit goes on the stack whole, and nothing of its class fills the gap.
                *next = (first + count).min(REGISTERS);
                if first + count <= REGISTERS {
                    assignment.slots.extend(
                        (first..first + count).map(|number| Slot::Reg(PReg::new(number as usize, class))),
                    );
                    continue;
                }
                assignment.stack_bytes = assignment.stack_bytes.next_multiple_of(stack_align);
                for part in &group.parts {
                    if group.are_halves {
                        assignment.slots.push(Slot::StackHalf(assignment.stack_bytes as i32));
                        assignment.stack_bytes += 2;
                    } else {
                        assignment.push_stack(part.bytes(), part.bytes());
                    }
                }
            }
        }
        assignment.stack_bytes = assignment.stack_bytes.next_multiple_of(8);
    }
    assignment
}
