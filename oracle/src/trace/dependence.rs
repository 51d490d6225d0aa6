//! Follows the flow of data from the bytes that a source labels.
//!
//! This gives the most labels that a byte may have. The fewest come from experiments, in which the labelled bytes have
//! other values: a byte that changes then, although the same instructions run, truly depends on them.

use irhound_ir::{Block, Inst, Intrinsic, Op, Value};
use rustc_hash::FxHashMap;

use super::{Called, Moment, Touch, no_claim};
use crate::choices::mix;
use crate::memory::{Access, Kind};
use crate::stop::Result;

/// Beside the eight labels: whatever earlier frames have left in the shadow of the stack.
pub(crate) const ANY_LABEL: u16 = 1 << 8;
/// The labels of more registers than this may find no room in a call.
const MOST_PASSED: usize = 200;

#[derive(Default)]
struct Frame {
    activation: u64,
    labels: FxHashMap<Value, u16>,
    /// The instruction under way, and the block that control is in.
    running: Option<Inst>,
    block: Option<Block>,
}

/// What the instruction under way does with labels in memory.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Transfer {
    Load,
    Store,
    Copy,
    /// DataFlowSanitizer is known to lose labels here.
    #[default]
    Unfollowed,
}

#[derive(Default)]
pub(crate) struct Dependence {
    /// The label whose bytes are changed, and the bits that are flipped in each.
    experiment: Option<(u8, u8)>,
    frames: Vec<Frame>,
    /// By the birth of the object, and the address.
    memory: FxHashMap<(u64, u64), u16>,
    /// The labels of the result under way, of the arguments of the call under way, and of the bytes being copied.
    current: u16,
    arguments: Vec<u16>,
    copied: Vec<u16>,
    transfer: Transfer,
    path: u64,
}

fn has_label(labels: u16) -> bool {
    labels & !ANY_LABEL != 0
}

impl Dependence {
    pub fn new(experiment: Option<(u8, u8)>) -> Dependence {
        Dependence { experiment, ..Dependence::default() }
    }

    pub(super) fn path(&self) -> u64 {
        self.path
    }

    pub(super) fn step(&mut self, now: &Moment) -> Result<()> {
        if now.is_exempt() || now.data.op.is_exception_pad() {
            return no_claim();
        }
        self.path = mix(self.path, now.program.origin(now.site.function, now.site.inst).into());
        self.enter_frame(now);
        let frame = &mut self.frames[now.depth - 1];
        if let Some(finished) = frame.running.take() {
            frame.labels.insert(finished.into(), self.current);
        }
        let label_of = |frame: &Frame, value: &Value| frame.labels.get(value).copied().unwrap_or(0);
        let block = now.body.block_of(now.site.inst);
        if now.body.first_inst(block) == Some(now.site.inst)
            && let Some(from) = frame.block.replace(block)
        {
            let incoming =
                |phi: Inst| Some((phi.into(), label_of(frame, &now.body[phi].incoming_from(from)?)));
            let phis: Vec<_> = now.body.phis(block).filter_map(incoming).collect();
            frame.labels.extend(phis);
        }
        if now.data.op == Op::Phi {
            return Ok(());
        }
        frame.running = Some(now.site.inst);
        let labels: Vec<_> = now.data.args().iter().map(|value| label_of(frame, value)).collect();
        self.current = labels.iter().fold(0, |union, label| union | label);
        self.transfer = match &now.data.op {
            Op::Load(_) => Transfer::Load,
            Op::Store(access) if access.atomic.is_none() => Transfer::Store,
            Op::Intrinsic(Intrinsic::MemSet) => Transfer::Store,
            Op::Intrinsic(Intrinsic::MemCpy | Intrinsic::MemMove) => Transfer::Copy,
            _ => Transfer::Unfollowed,
        };
        let passed: usize = now.operands.iter().map(|operand| operand.cells.len()).sum();
        let loses_labels = match now.called {
            Some(Called::Code(_)) | None => {
                passed > MOST_PASSED && (now.called.is_some() || now.data.op == Op::Ret)
            }
            Some(Called::Runtime) => false,
            Some(Called::Other) => true,
        };
        if loses_labels && has_label(self.current) {
            return no_claim();
        }
        self.arguments = if matches!(now.called, Some(Called::Code(_))) { labels } else { Vec::new() };
        Ok(())
    }

    fn enter_frame(&mut self, now: &Moment) {
        self.frames.truncate(now.depth);
        if self.frames.get(now.depth - 1).is_some_and(|frame| frame.activation == now.activation) {
            return;
        }
        self.frames.resize_with(now.depth - 1, Frame::default);
        let labels = now.body.args().zip(self.arguments.drain(..)).collect();
        self.frames.push(Frame { activation: now.activation, labels, ..Frame::default() });
    }

    pub(super) fn labels_of(&self, touch: &Touch) -> Vec<u16> {
        let is_reused = matches!(touch.object.kind, Kind::Stack | Kind::VariadicArguments);
        let at_first = if is_reused { ANY_LABEL } else { 0 };
        let addresses = touch.address..touch.address + touch.bytes.len() as u64;
        addresses
            .map(|address| self.memory.get(&(touch.object.birth, address)).copied().unwrap_or(at_first))
            .collect()
    }

    fn write(&mut self, touch: &Touch, labels: impl IntoIterator<Item = u16>) {
        let addresses = touch.address..touch.address + touch.bytes.len() as u64;
        self.memory.extend(addresses.map(|address| (touch.object.birth, address)).zip(labels));
    }

    pub(super) fn access(&mut self, touch: &Touch, access: Access) -> Result<()> {
        // Only a load hands on the label of its address.
        if self.transfer != Transfer::Load {
            self.path = mix(mix(self.path, touch.address), touch.bytes.len() as u64);
        }
        if access == Access::READ {
            self.copied = self.labels_of(touch);
            self.current |= self.copied.iter().fold(0, |union, label| union | label);
        }
        match (self.transfer, access == Access::WRITE) {
            (Transfer::Unfollowed, _) if has_label(self.current) => return no_claim(),
            (Transfer::Unfollowed, true) => self.write(touch, std::iter::repeat(ANY_LABEL)),
            (Transfer::Store, true) => self.write(touch, std::iter::repeat(self.current)),
            (Transfer::Copy, true) => {
                let copied = std::mem::take(&mut self.copied);
                self.write(touch, copied);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn label(&mut self, touch: &Touch, label: u8) -> Result<u8> {
        // The bytes would go on depending on what gave them their old label.
        if has_label(self.current) || self.labels_of(touch).into_iter().any(has_label) {
            return no_claim();
        }
        self.write(touch, std::iter::repeat(label.into()));
        Ok(self.experiment.filter(|(changed, _)| changed & label != 0).map_or(0, |(_, flipped)| flipped))
    }
}
