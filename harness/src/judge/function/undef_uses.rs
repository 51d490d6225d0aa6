//! Tells when a target may get more out of an `undef` argument than its source, by using it more often.

use irhound_ir::{Body, Constant, Op, Value};
use irhound_oracle::{Argument, Input};

/// Counting stops here, and at this depth, because paths multiply and may form cycles.
const MOST_PATHS: usize = 64;
const DEEPEST: u32 = 16;

/// How many paths lead from `value` to an effect or a result. All that follow a `freeze` are one.
fn paths(body: &Body, value: Value, depth: u32) -> usize {
    let mut count = 0;
    for &user in body.users(value) {
        if count >= MOST_PATHS {
            break;
        }
        let ends_here = depth == DEEPEST || body[user].op == Op::Freeze || body.users(user).is_empty();
        count += if ends_here { 1 } else { paths(body, user.into(), depth + 1) };
    }
    count
}

pub(super) fn target_uses_undef_more_often(source: &Body, target: &Body, input: &Input) -> bool {
    let is_undef = |constant: &Constant| matches!(constant, Constant::Undef(_));
    source.args().zip(&input.arguments).any(|(parameter, argument)| {
        matches!(argument, Argument::Constant(constant) if constant.contains(&is_undef))
            && paths(target, parameter, 0) > paths(source, parameter, 0)
    })
}
