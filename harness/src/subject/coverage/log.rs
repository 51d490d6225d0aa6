//! Reads what the shim has logged: blocks, and in a trace, LLVM's own account of its passes between them.

use crate::model::point::Point;
use crate::subject::batch::case_number;

const RECORD_BYTES: usize = 8;

/// What the compiler was working on when it reached a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupation {
    /// No pass has been announced: it reads its input, or it doesn't announce passes.
    Unknown,
    WholeModule,
    /// A function of the case with this number.
    Case(usize),
}

pub(super) fn encode(points: &[Point]) -> Vec<u8> {
    let fields = points.iter().flat_map(|point| match *point {
        Point::Block { object, offset } => vec![offset, object],
        Point::Rewrite(_) => Vec::new(),
    });
    fields.flat_map(u32::to_ne_bytes).collect()
}

/// What a line of `opt -debug-pass-manager` or `llc -debug-pass=Executions` says that the compiler turns to.
fn announced(line: &[u8]) -> Option<Occupation> {
    let line = std::str::from_utf8(line).ok()?;
    let pass =
        line.strip_prefix("Running pass: ").or_else(|| Some(line.split_once("Executing Pass '")?.1))?;
    let (_, unit) = pass.split_once(" on ")?;
    if unit.starts_with("[module]") || unit.starts_with("Module '") {
        return Some(Occupation::WholeModule);
    }
    // A loop of LLVM 14 isn't named by its function, which has been announced before.
    unit.split([' ', '(', '\'']).find_map(case_number).map(Occupation::Case)
}

/// The blocks in the order in which they were reached, and whether any pass was announced.
pub(super) fn decode(mut log: &[u8]) -> (Vec<(Point, Occupation)>, bool) {
    let mut blocks = Vec::new();
    let mut occupation = Occupation::Unknown;
    let mut line = Vec::new();
    // A block can be reached in the middle of a line.
    while let Some(end) = memchr::memchr2(0, b'\n', log) {
        line.extend_from_slice(&log[..end]);
        let rest = &log[end + 1..];
        if log[end] == b'\n' {
            occupation = announced(&line).unwrap_or(occupation);
            line.clear();
            log = rest;
            continue;
        }
        let Some((&[a, b, c, d, e, f, g, h], rest)) = rest.split_first_chunk::<RECORD_BYTES>() else { break };
        let offset = u32::from_ne_bytes([a, b, c, d]);
        let object = u32::from_ne_bytes([e, f, g, h]);
        blocks.push((Point::Block { object, offset }, occupation));
        log = rest;
    }
    (blocks, occupation != Occupation::Unknown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_belongs_to_the_function_that_was_announced_last() {
        let point = |offset| Point::Block { object: 1, offset };
        let hit = |offset| [vec![0], encode(&[point(offset)])].concat();
        let log = [
            hit(1),
            b"Running pass: InstCombinePass on c7.f (3 instructions)\nRunning pass: LICMPass on Loo".to_vec(),
            hit(u32::from(b'\n')),
            b"p at depth 1\nRunning analysis: AAManager on c8.f\n".to_vec(),
            hit(3),
            b"Running pass: IPSCCPPass on [module]\n".to_vec(),
            hit(4),
            b"[12:00] 0x1  Executing Pass 'Machine CSE' on Function 'c12.g'...\n".to_vec(),
            hit(5),
        ];
        let expected = vec![
            (point(1), Occupation::Unknown),
            (point(10), Occupation::Case(7)),
            (point(3), Occupation::Case(7)),
            (point(4), Occupation::WholeModule),
            (point(5), Occupation::Case(12)),
        ];
        assert_eq!(decode(&log.concat()), (expected, true));
    }
}
