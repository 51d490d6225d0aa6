//! Calls of definitions, which are executed in place, and of intrinsics.

use irhound_ir::{
    Attr, AttrList, Attribute, Body, CallingConv, Flags, GlobalId, Inst, InstData, Intrinsic, Linkage,
    Signature, TailKind, Type, TypeAttr,
};
use smallvec::smallvec;

use super::Run;
use super::attributes::Import;
use super::compute::across;
use super::outside::Callee;
use crate::Definitions;
use crate::decode::{Contract, Passing, Promises};
use crate::domain::Domain;
use crate::symbolic::lane::{Lane, Lanes, Modelled, Provenance, chosen_anew, format_of, unmodelled};
use crate::symbolic::memory::{Byte, Change};
use crate::symbolic::term::Term;
use crate::symbolic::world::LOCAL_BASIS;

const DEEPEST_CALL: usize = 8;

impl<'a, 't> Run<'a, 't> {
    /// Holds arguments to the promises of their parameters.
    pub(super) fn pass(
        &mut self,
        types: &[Type],
        arguments: Vec<Lanes<'t>>,
        contracts: &[Contract],
    ) -> Modelled<Vec<Lanes<'t>>> {
        let keep = |(index, (&ty, lanes))| {
            let promises: Vec<&Promises> = contracts.iter().map(|it| &it.parameter(index).promises).collect();
            self.keep(ty, lanes, &promises)
        };
        types.iter().zip(arguments).enumerate().map(keep).collect()
    }

    /// Holds the result of a call to its promises.
    pub(super) fn receive(
        &mut self,
        ty: Type,
        result: Lanes<'t>,
        contracts: &[Contract],
        arguments: &[Lanes<'t>],
    ) -> Modelled<Lanes<'t>> {
        for contract in contracts {
            self.fail_if(self.reach.truth(contract.no_return));
            if let Some(argument) = contract.returned.and_then(|index| arguments.get(index)) {
                self.keep_returned(&chosen_anew(argument, true), &chosen_anew(&result, true));
            }
        }
        let promises: Vec<&Promises> = contracts.iter().map(|contract| &contract.result).collect();
        self.keep(ty, result, &promises)
    }

    pub(super) fn contracts(&self, lists: &[&AttrList]) -> Vec<Contract> {
        let stated = lists.iter().filter(|attrs| attrs.sets().any(|set| !set.is_empty()));
        stated.map(|attrs| Contract::new(&self.side.module.layout, attrs)).collect()
    }

    /// Executes a definition. `site` has the attributes of its call, unless it is the entry.
    pub(super) fn enter(
        &mut self,
        id: GlobalId,
        site: Option<&AttrList>,
        mut arguments: Vec<Lanes<'t>>,
    ) -> Modelled<Lanes<'t>> {
        let function = self.side.module.function(id);
        let Some(body) = function.body.as_deref().filter(|_| self.stack.len() < DEEPEST_CALL) else {
            return unmodelled("such deep calls");
        };
        if function.prologue.is_some() {
            return unmodelled("prologue data");
        }
        let lists: Vec<&AttrList> = site.into_iter().chain([&function.attrs]).collect();
        if site.is_none() {
            self.check_entry(&mut arguments)?;
        } else {
            self.check_inner_call(&lists)?;
        }
        let is_recursive = self.stack.contains(&id);
        self.fail_if(self.reach.truth(is_recursive && function.attrs.function.has(Attr::NoRecurse)));

        let contracts = self.contracts(&lists);
        let arguments = self.pass(&function.signature.params, arguments, &contracts)?;
        let depth = self.enclosing.len();
        self.enclosing.extend(lists.iter().map(|attrs| attrs.function.clone()));
        self.stack.push(id);
        let result = self.execute(body, arguments.clone());
        self.stack.pop();
        self.enclosing.truncate(depth);
        let ty = function.signature.ret;
        match result? {
            Some(result) => self.receive(ty, result, &contracts, &arguments),
            None => self.world.poison(ty),
        }
    }

    /// Bases the entry's pointers on their parameters, and gives each `byval` its copy.
    fn check_entry(&mut self, arguments: &mut [Lanes<'t>]) -> Modelled<()> {
        let attrs = &self.entry.attrs;
        if arguments.len() as u64 >= LOCAL_BASIS {
            return unmodelled("so many parameters");
        }
        self.check_attributes(attrs, |attribute, import| {
            import == Import::Rights
                || matches!(
                    attribute,
                    Attribute::Flag(Attr::NoAlias | Attr::DeadOnUnwind) | Attribute::Initializes(_)
                )
        })?;
        if attrs.ret.has(Attr::NoAlias) {
            self.overlook("a `noalias` result");
        }
        let layout = &self.side.module.layout;
        for (index, (lanes, &ty)) in arguments.iter_mut().zip(&self.entry.signature.params).enumerate() {
            if let Some(copied) = attrs.param(index).typed(TypeAttr::ByVal) {
                let align = attrs.param(index).align().map_or(1, |align| align.bytes());
                let slot = self.slot(self.world.size(layout.alloc_size(copied))?, align)?;
                *lanes = smallvec![self.world.start_of(slot, 0)];
            }
            // The LangRef doesn't say whether what such a pointer leads to is argument memory.
            let hides_pointers = ty.is_aggregate() && ty.any_leaf(&|leaf| leaf.scalar().is_ptr());
            if hides_pointers && attrs.function.memory() != irhound_ir::MemoryEffects::ANY {
                self.world.approximate("`memory` with pointers in an aggregate");
            }
            for Provenance { basis, .. } in lanes.iter_mut().filter_map(|lane| lane.provenance.as_mut()) {
                *basis = basis.like(index as u64 + 1);
            }
            for attribute in attrs.param(index).iter() {
                if let (Attribute::Initializes(ranges), [pointer]) = (attribute, &lanes[..]) {
                    self.promise_to_initialize(pointer.map(Term::settled), ranges);
                }
            }
        }
        Ok(())
    }

    /// What a target says that it initializes is lost to it, which only it can be worse off for.
    fn promise_to_initialize(&mut self, pointer: Lane<'t>, ranges: &[(i64, i64)]) {
        if !self.is_target() {
            return;
        }
        for &(start, end) in ranges {
            let place = Lane { bits: pointer.bits + self.world.address(start as u64), ..pointer };
            let length = self.world.address(end.wrapping_sub(start) as u64);
            self.change(Change::Fill { place, length, byte: Some(Byte::poison(self.world)) });
        }
    }

    fn check_inner_call(&mut self, lists: &[&AttrList]) -> Modelled<()> {
        for attrs in lists {
            self.check_attributes(attrs, |_, _| false)?;
            if attrs.params.iter().any(|attrs| attrs.typed(TypeAttr::ByVal).is_some()) {
                return unmodelled("`byval` in a call of a definition");
            }
            if attrs.params.iter().any(|attrs| attrs.has(Attr::NoFree)) {
                self.overlook("`nofree` on a parameter");
            }
        }
        Ok(())
    }

    /// `operands` start with the callee, unless that is named.
    pub(super) fn call(
        &mut self,
        body: &Body,
        inst: Inst,
        mut operands: Vec<Lanes<'t>>,
    ) -> Modelled<Lanes<'t>> {
        let data = &body[inst];
        let module = self.side.module;
        let site = data.site();
        let signature = body.call_signature(inst);
        if !site.bundles.is_empty() {
            return unmodelled("an operand bundle");
        }
        if data.flags != Flags::NONE {
            self.overlook("a fast-math flag on a call");
        }
        let Some(id) = body.direct_callee(inst) else {
            let callee = operands.remove(0)[0];
            let result = self.call_outside(body, data, Callee::Pointer(callee), operands)?;
            return self.keep_metadata(data, result);
        };
        let global = &module[id];
        let function = global.as_function().filter(|it| it.signature == signature && it.conv == site.conv);
        let Some(function) = function.filter(|_| global.linkage != Linkage::ExternWeak) else {
            return unmodelled("a call that doesn't fit its callee");
        };
        let sets = || site.attrs.sets().zip(function.attrs.sets());
        let result = if global.name().starts_with("llvm.") {
            self.expand(body, data, global.name(), &signature, operands)?
        } else if global.is_declaration() {
            self.call_outside(body, data, Callee::Named(id), operands)?
        } else if !global.linkage.is_exact() {
            return unmodelled("a call of a definition that the linker may replace");
        } else {
            let has_passing = |attrs: &AttrList| attrs.sets().any(|set| !Passing::of(set).is_empty());
            let is_passed_alike = sets().all(|(own, its)| Passing::of(own) == Passing::of(its))
                && has_passing(&site.attrs) == has_passing(&function.attrs);
            if !is_passed_alike {
                self.overlook("a call that passes values otherwise than its callee takes them");
            }
            if matches!(site.tail, Some(TailKind::Tail | TailKind::MustTail)) && self.slot_count > 0 {
                self.overlook("`tail` beside a stack object that escapes");
            }
            self.enter(id, Some(&site.attrs), operands)?
        };
        self.keep_metadata(data, result)
    }

    fn keep_metadata(&mut self, data: &InstData, result: Lanes<'t>) -> Modelled<Lanes<'t>> {
        let module = self.side.module;
        let version = self.world.llvm_version;
        self.keep(
            data.ty,
            result,
            &[&Promises::from_metadata(module, &data.metadata, version, self.side.role)],
        )
    }

    /// An intrinsic whose meaning is given as IR.
    fn expand(
        &mut self,
        body: &Body,
        data: &InstData,
        name: &str,
        signature: &Signature,
        arguments: Vec<Lanes<'t>>,
    ) -> Modelled<Lanes<'t>> {
        let mut tables = self.definitions.into_iter().chain([Definitions::built_in()]);
        let instance = tables.find_map(|table| table.instantiate(name, signature, &[], 1));
        // A definition is made for one `vscale`.
        let is_general =
            !name.contains("vscale") && !name.contains("vector.length") && !name.contains(".sve.");
        let (Some(Ok(instance)), true) = (instance, is_general && data.site().conv == CallingConv::C) else {
            return unmodelled(format_args!("@{name}"));
        };
        let Some((_, definition)) = instance.module.bodies().next() else {
            return unmodelled(format_args!("@{name}"));
        };
        self.as_intrinsic(body, data, arguments, |run, arguments| {
            let mut result = Lanes::new();
            for lane in 0..if instance.is_for_one_lane { data.ty.lanes() } else { 1 } {
                let mut arguments = arguments.to_vec();
                if instance.is_for_one_lane {
                    arguments.push(smallvec![Lane::plain(run.reach.number(32, lane.into()))]);
                }
                let Some(part) = run.execute(definition, arguments)? else {
                    return unmodelled(format_args!("@{name}"));
                };
                result.extend(part);
            }
            Ok(result)
        })
    }

    /// Does `work` within the promises of an intrinsic's call.
    fn as_intrinsic(
        &mut self,
        body: &Body,
        data: &InstData,
        operands: Vec<Lanes<'t>>,
        work: impl FnOnce(&mut Self, &[Lanes<'t>]) -> Modelled<Lanes<'t>>,
    ) -> Modelled<Lanes<'t>> {
        let attrs = &data.site().attrs;
        self.check_attributes(attrs, |_, _| false)?;
        let contracts = self.contracts(&[attrs]);
        if contracts.is_empty() {
            return work(self, &operands);
        }
        let types: Vec<Type> =
            data.operands[data.operands.len() - operands.len()..].iter().map(|&it| body.ty(it)).collect();
        let operands = self.pass(&types, operands, &contracts)?;
        let result = work(self, &operands)?;
        self.receive(data.ty, result, &contracts, &operands)
    }

    pub(super) fn intrinsic(
        &mut self,
        body: &Body,
        data: &InstData,
        intrinsic: Intrinsic,
        operands: Vec<Lanes<'t>>,
    ) -> Modelled<Lanes<'t>> {
        use Intrinsic::*;
        if intrinsic == Trap {
            return self.call_outside(body, data, Callee::Trap, operands);
        }
        if intrinsic != Assume && !data.site().bundles.is_empty() {
            return unmodelled("an operand bundle");
        }
        let is_bulk = matches!(intrinsic, MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline);
        if is_bulk && data.site().tail.is_some_and(|kind| kind != TailKind::NoTail) && self.is_target() {
            // Such a call must keep off the stack of its caller.
            let pointers = operands.iter().filter_map(|lanes| lanes[0].provenance);
            let is_local = self.world.terms.any(pointers.map(|it| it.basis.is(LOCAL_BASIS)));
            self.fail_if(is_local);
        }
        let result = self.as_intrinsic(body, data, operands, |run, operands| {
            match intrinsic {
                _ if is_bulk => run.bulk_access(intrinsic, operands)?,
                LifetimeStart | LifetimeEnd => run.mark_lifetime(body, data, operands)?,
                Assume => run.assume(body, data, operands)?,
                DoNothing => {}
                MaskedLoad | MaskedStore => return run.masked_access(body, data, operands),
                _ => return run.pure_intrinsic(body, data, intrinsic, operands),
            }
            Ok(Lanes::new())
        })?;
        self.keep_metadata(data, result)
    }

    fn pure_intrinsic(
        &mut self,
        body: &Body,
        data: &InstData,
        intrinsic: Intrinsic,
        operands: &[Lanes<'t>],
    ) -> Modelled<Lanes<'t>> {
        let from = data.operands.first().map(|&first| body.ty(first).scalar());
        let is_lanewise = |lanes: &Lanes| !lanes.is_empty() && data.ty != Type::Void;
        let Some(from) = from.filter(|_| operands.iter().all(is_lanewise)) else {
            return unmodelled(format_args!("llvm.{intrinsic}"));
        };
        if let Some(result) = self.compute_intrinsic(intrinsic, data.ty, operands) {
            return self.passed_through_flags(data, result);
        }
        if (Intrinsic::ReduceFMaximum..=Intrinsic::ReduceFMul).contains(&intrinsic) {
            let lanes: Lanes = operands.iter().flatten().copied().collect();
            // One lane alone could come back with another NaN.
            let reduced = self
                .float_reduction(intrinsic, format_of(from)?, data.flags, &lanes)
                .filter(|_| lanes.len() > 1);
            return reduced
                .map_or_else(|| unmodelled(format_args!("llvm.{intrinsic}")), |lane| Ok(smallvec![lane]));
        }
        let types = (from, data.ty.scalar());
        let lane = |index| self.float_intrinsic(intrinsic, data.flags, types, &across(operands, index));
        (0..data.ty.lanes() as usize).map(lane).collect()
    }
}
