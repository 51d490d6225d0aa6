//! Where a command crashes, by the stack that LLVM prints.

use super::tool::{TO_STANDARD_OUTPUT, Tool};
use crate::model::case::Case;
use crate::model::verdict::Stage;
use crate::sys::error::Result;
use crate::sys::files::with_short_lines;
use crate::sys::process::Limits;

/// Frames that report a crash, and say nothing of its cause.
#[rustfmt::skip]
const REPORTERS: [&str; 15] = [
    "PrintStackTrace", "SignalHandler", "libc.so", "pthread_kill", " raise ", " abort ", "__assert_fail", "__restore_rt",
    "report_fatal_error", "reportFatal", "llvm_unreachable_internal", "reportInvalidSizeRequest", "TypeSize::operator",
    "report_bad_alloc_error", "libstdc++",
];
/// Reporters are looked for this far from the top. Further down, libc starts the program.
const MOST_REPORTERS: usize = 12;
const MOST_FRAMES: usize = 20;
/// Wherever a library is loaded, an address keeps its place in its page.
const PAGE: u64 = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    address: u64,
    /// The function and the file, as far as they are known.
    pub place: String,
}

impl Frame {
    /// Reads `#7 0x00007f8f161f9aa7 f() (lib.so+0x4df9aa7)` or `7 lib.so 0x00007f8f161f9aa7 f() + 54`.
    fn read(line: &str) -> Option<Frame> {
        let (number, rest) = line.trim_start_matches([' ', '#']).split_once(' ')?;
        number.parse::<u32>().ok()?;
        let (library, rest) = rest.split_once("0x")?;
        let (address, function) = rest.split_once(' ').unwrap_or((rest, ""));
        // A call through null leaves a frame that says nothing.
        let address = u64::from_str_radix(address, 16).ok().filter(|&address| address >= PAGE)?;
        let place = with_short_lines(format!("{function} {}", library.trim()).trim());
        Some(Frame { address, place })
    }

    /// The same in every run of one build. Without a symbolizer, only its place in its page is known.
    pub fn offset(&self) -> u64 {
        let stated = self.place.rsplit_once("+0x").and_then(|(_, rest)| rest.strip_suffix(')'));
        stated.and_then(|digits| u64::from_str_radix(digits, 16).ok()).unwrap_or(self.address % PAGE)
    }

    /// Without its parameters and template arguments.
    pub fn function(&self) -> Option<&str> {
        let place = &self.place[self.place.find("llvm::")?..];
        place.split(['(', '<', ' ']).next()
    }
}

/// From the frame at fault outward.
fn frames(errors: &str) -> Vec<Frame> {
    let all: Vec<_> = errors.lines().filter_map(Frame::read).collect();
    let is_reporter = |frame: &Frame| {
        let place = format!(" {} ", frame.place);
        REPORTERS.iter().any(|reporter| place.contains(reporter))
    };
    let is_entry = |frame: &Frame| ["main ", "optMain "].iter().any(|name| frame.place.starts_with(name));
    let top = all.iter().take(MOST_REPORTERS).take_while(|frame| !is_entry(frame));
    let start =
        top.enumerate().filter(|(_, frame)| is_reporter(frame)).last().map_or(0, |(index, _)| index + 1);
    // Those that have no name lie beside those that do.
    let is_beside = |frame: &&Frame| start > 0 && frame.address.abs_diff(all[start - 1].address) < PAGE;
    all[start..].iter().skip_while(is_beside).take(MOST_FRAMES).cloned().collect()
}

/// Runs the case again, this time with LLVM's symbolizer if that is installed.
pub(crate) fn of_crash(tool: &Tool, stage: Stage, case: &Case, limits: Limits) -> Result<Vec<Frame>> {
    let mut arguments = tool.arguments_for(stage, &case.recipe);
    arguments.extend(TO_STANDARD_OUTPUT.map(str::to_owned));
    Ok(frames(&tool.run_symbolized(&arguments, case.module.to_string().as_bytes(), limits)?.errors))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stack_starts_at_the_same_frame_with_symbols_and_without() {
        let symbolized = "0.\tProgram arguments: llc 0x1
 #0 0x00007f8f162b8786 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) (libLLVM.so+0x4eb8786)
 #1 0x00007f8f162b94f4 (libLLVM.so+0x4eb94f4)
 #2 0x00007f8f10e45472 abort ./stdlib/abort.c:81:7
 #3 0x00007f8f16dc947d llvm::Fold<int>::run(llvm::Value*) (libLLVM.so+0x59c947d)
 #4 0x000055b462c74ba6 main (llc+0x1bba6)
 #5 0x000055b462c74ba7 (libc.so.6+0x2724a)";
        let plain =
            "0  libLLVM.so 0x00007f9d4a0b8786 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) + 54
1  libc.so.6  0x00007f9d44c5b050
2  libLLVM.so 0x00007f9d4db4047d llvm::Fold<int>::run(llvm::Value*) + 8";
        for errors in [symbolized, plain] {
            let first = &frames(errors)[0];
            assert_eq!((first.offset() % PAGE, first.function()), (0x47d, Some("llvm::Fold")));
        }
    }
}
