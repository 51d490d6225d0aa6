//! What the outside does in a run, beyond passing arguments.

use irhound_ir::{AttrSet, Constant, GlobalId, Name, Type};
use irhound_oracle::{Act, Argument, Calls, Choice, Region, Turn};

use super::{Draw, Indeterminate};

/// A larger variable gets other contents only in one part.
const LARGEST_WHOLE: u64 = 256;

/// A kind of choice, which may make several.
#[derive(Clone, Copy)]
enum Move {
    Contents,
    Results,
    Fill,
    Leave,
    CallBack,
    OtherCall,
    Replace,
    Flush,
    Round,
    VaryVolatile,
    Free,
    FailAllocations,
    FailExchange,
    DefineWeakSymbols,
    Exit,
}

impl Draw<'_, '_, '_> {
    /// A few choices that bear on the code. The survey must have found something of the outside.
    pub(super) fn choices(&mut self, indeterminate: Indeterminate) -> Vec<Choice> {
        let outside = &self.survey.outside;
        let weight = |weight, applies: bool| if applies { weight } else { 0 };
        let has_stubs = !outside.stubs.is_empty();
        let moves = [
            (weight(8, !outside.variables.is_empty()), Move::Contents),
            (weight(8, has_stubs), Move::Results),
            (weight(8, has_stubs), Move::Fill),
            (weight(if outside.has_handlers { 10 } else { 3 }, has_stubs), Move::Leave),
            (weight(5, has_stubs && !outside.callbacks.is_empty()), Move::CallBack),
            (weight(6, !outside.neighbours.is_empty()), Move::OtherCall),
            (weight(6, !outside.replaceable.is_empty()), Move::Replace),
            (weight(6, outside.has_dynamic_denormals), Move::Flush),
            (weight(16, !outside.roundings.is_empty()), Move::Round),
            (weight(3, outside.has_volatile_load), Move::VaryVolatile),
            (weight(2, has_stubs), Move::Free),
            (weight(2, outside.allocates), Move::FailAllocations),
            (weight(3, outside.has_weak_exchange), Move::FailExchange),
            (weight(8, outside.has_weak_symbols), Move::DefineWeakSymbols),
            (weight(6, outside.may_exit), Move::Exit),
        ];
        let mut choices = Vec::new();
        for _ in 0..self.dice.pick(&[1, 1, 2, 2, 3]) {
            match self.dice.weighted(&moves) {
                Move::Contents => self.choose_contents(&mut choices, indeterminate),
                Move::Results => self.choose_results(&mut choices, indeterminate),
                Move::Fill => choices.push(self.fill()),
                Move::Leave => {
                    let stub = self.dice.pick(&outside.stubs);
                    let calls = self.one_call(stub);
                    let typed = self
                        .dice
                        .pick_any(&outside.caught_types)
                        .map_or(Act::Unwinds, |id| Act::Throws(self.name(id)));
                    let ways =
                        [(2, Act::NeverReturns), (2, Act::Unwinds), (weight(5, outside.has_handlers), typed)];
                    choices.push(Choice::InCall(calls, self.dice.weighted(&ways)));
                }
                Move::CallBack => {
                    let stub = self.dice.pick(&outside.stubs);
                    let calls = if self.dice.percent(40) { Calls::All } else { self.one_call(stub) };
                    let function = self.dice.pick(&outside.callbacks);
                    choices.push(Choice::InCall(calls, Act::CallsBack(self.name(function))));
                }
                Move::OtherCall => choices.push(self.other_call()),
                Move::Replace => self.replace(&mut choices),
                Move::Free => {
                    let stub = self.dice.pick(&outside.stubs);
                    let calls = self.one_call(stub);
                    let argument = self.pointer_parameter(stub).filter(|_| self.dice.percent(75));
                    choices.push(Choice::InCall(calls, argument.map_or(Act::FreesEverything, Act::Frees)));
                }
                Move::FailAllocations => choices.push(Choice::AllocationsFail),
                Move::FailExchange => choices.push(Choice::WeakExchangeFails),
                Move::DefineWeakSymbols => choices.push(Choice::WeakSymbolsAreDefined),
                Move::Exit => choices.push(Choice::ProgramExits),
                Move::Flush => choices.push(Choice::FlushesSubnormals),
                Move::Round => {
                    choices.retain(|choice| !matches!(choice, Choice::Rounds(_)));
                    choices.push(Choice::Rounds(self.dice.pick(&outside.roundings)));
                }
                Move::VaryVolatile => choices.push(Choice::VolatileReadsVary),
            }
        }
        choices.dedup();
        choices
    }

    fn name(&self, id: GlobalId) -> Name {
        self.module[id].name().clone()
    }

    /// The number of one, counting from 1.
    fn pointer_parameter(&mut self, stub: GlobalId) -> Option<usize> {
        let parameters = (1..).zip(&self.module.function(stub).signature.params);
        let pointers: Vec<usize> =
            parameters.filter(|(_, ty)| ty.is_ptr()).map(|(number, _)| number).collect();
        self.dice.pick_any(&pointers)
    }

    fn one_call(&mut self, stub: GlobalId) -> Calls {
        Calls::Nth(self.name(stub), self.dice.pick(&[1, 1, 1, 1, 2, 2, 3, 4]))
    }

    fn sometimes_poison(&mut self, value: Argument, indeterminate: Indeterminate) -> Argument {
        if indeterminate != Indeterminate::Never && self.dice.percent(6) {
            return Argument::Constant(Constant::Poison(value.ty()));
        }
        value
    }

    fn choose_contents(&mut self, choices: &mut Vec<Choice>, indeterminate: Indeterminate) {
        let variables = &self.survey.outside.variables;
        for _ in 0..self.dice.between(1, (2 * variables.len()).min(8)) {
            let id = self.dice.pick(variables);
            if !choices
                .iter()
                .any(|it| matches!(it, Choice::Holds { variable, .. } if *variable == self.name(id)))
            {
                choices.extend(self.contents(id, indeterminate));
            }
        }
    }

    fn contents(&mut self, id: GlobalId, indeterminate: Indeterminate) -> Option<Choice> {
        let layout = &self.module.layout;
        let mut ty = self.module[id].as_variable()?.ty;
        let mut offset = 0;
        while ty.is_aggregate() && (layout.alloc_size(ty) > LARGEST_WHOLE || self.dice.percent(25)) {
            let count = ty.member_count().min(if self.dice.percent(70) { 8 } else { 1 << 16 });
            let index = self.dice.below(count.max(1) as usize) as u64;
            let member = ty.member(index)?;
            offset += layout.member_offset(ty, index);
            ty = member;
        }
        let value = self.value(ty, &AttrSet::new());
        Some(Choice::Holds {
            variable: self.name(id),
            offset,
            value: self.sometimes_poison(value, indeterminate),
        })
    }

    fn choose_results(&mut self, choices: &mut Vec<Choice>, indeterminate: Indeterminate) {
        let stubs = &self.survey.outside.stubs;
        for _ in 0..self.dice.between(1, (2 * stubs.len()).min(6)) {
            let stub = self.dice.pick(stubs);
            let function = self.module.function(stub);
            let ty = function.signature.ret;
            if !ty.is_sized() {
                continue;
            }
            // A loop may wait for the result to change.
            let is_for_all = self.dice.percent(if self.survey.has_cycles { 10 } else { 40 });
            let calls = if is_for_all { Calls::Of(self.name(stub)) } else { self.one_call(stub) };
            if let Some(number) =
                self.pointer_parameter(stub).filter(|_| ty.is_ptr() && self.dice.percent(45))
            {
                let constant =
                    self.dice.pick_any(&self.survey.integers).and_then(|it| u64::try_from(it).ok());
                let field = self.dice.pick_any(&self.survey.fields).map_or(0, |(offset, _)| offset);
                let near = self.dice.below(17) as u64;
                let offset = self.dice.pick(&[0, 0, 0, near, near, constant.unwrap_or(0), field]);
                choices.push(Choice::InCall(calls, Act::ReturnsArgument { number, offset }));
                continue;
            }
            if ty.is_ptr() && self.dice.percent(35) {
                choices.push(Choice::InCall(calls, Act::ReturnsEscaped));
                continue;
            }
            let value = self.value(ty, &function.attrs.ret);
            choices.push(Choice::InCall(calls, Act::Returns(self.sometimes_poison(value, indeterminate))));
        }
    }

    fn fill(&mut self) -> Choice {
        let survey = self.survey;
        let stub = self.dice.pick(&survey.outside.stubs);
        let calls = if self.dice.percent(45) { Calls::All } else { self.one_call(stub) };
        let argument = self.pointer_parameter(stub).map(Region::Argument);
        let variable =
            self.dice.pick_any(&survey.outside.variables).map(|id| Region::Variable(self.name(id)));
        let region =
            self.dice.weighted(&[(2, None), (2, argument), (1, variable)]).unwrap_or(Region::Everything);
        let ty = self.dice.pick_any(&survey.outside.loaded).unwrap_or(Type::I8);
        Choice::InCall(calls, Act::Fills(region, self.value(ty, &AttrSet::new())))
    }

    fn other_call(&mut self) -> Choice {
        let id = self.dice.pick(&self.survey.outside.neighbours);
        let function = self.module.function(id);
        let parameters = function.signature.params.iter().enumerate();
        let arguments = parameters.map(|(index, &ty)| self.value(ty, function.attrs.param(index))).collect();
        Choice::Runs {
            function: self.name(id),
            turn: self.dice.pick(&[Turn::First, Turn::Afterwards]),
            arguments,
        }
    }

    fn replace(&mut self, choices: &mut Vec<Choice>) {
        let id = self.dice.pick(&self.survey.outside.replaceable);
        let choice = Choice::Replaced(self.name(id));
        if choices.contains(&choice) {
            return;
        }
        choices.push(choice);
        choices.extend(self.contents(id, Indeterminate::Never));
    }
}
