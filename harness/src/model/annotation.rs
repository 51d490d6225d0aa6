//! The flags, attributes and metadata of a module, each of which can be dropped to see what it does.

use irhound_ir::{Align, Attr, AttrList, Attribute, Flags, GlobalId, Inst, Module, Name, Op, TailKind};

#[derive(Clone, Debug)]
pub(crate) struct Annotation {
    function: GlobalId,
    /// `None` for an attribute of the function itself.
    inst: Option<Inst>,
    pub kind: AnnotationKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnnotationKind {
    Flag(Flags),
    Metadata(Name),
    /// With its position among the sets of its list.
    Attribute(usize, Attribute),
    Alignment,
    Tail,
}

/// The keyword of an attribute that only promises something. Others change what a call means.
fn promise_keyword(attribute: &Attribute) -> Option<&'static str> {
    Some(match attribute {
        Attribute::Flag(Attr::ZeroExt | Attr::SignExt | Attr::InReg | Attr::ImmArg) => return None,
        Attribute::Flag(flag) => flag.keyword(),
        Attribute::Align(_) => "align",
        Attribute::Dereferenceable(_) => "dereferenceable",
        Attribute::DereferenceableOrNull(_) => "dereferenceable_or_null",
        Attribute::Range(..) => "range",
        Attribute::NoFpClass(_) => "nofpclass",
        Attribute::Memory(_) => "memory",
        Attribute::Captures(_) => "captures",
        Attribute::Initializes(_) => "initializes",
        _ => return None,
    })
}

fn promises(attrs: &AttrList) -> Vec<AnnotationKind> {
    let mut kinds = Vec::new();
    for (position, set) in attrs.sets().enumerate() {
        for attribute in set.iter().filter(|attribute| promise_keyword(attribute).is_some()) {
            kinds.push(AnnotationKind::Attribute(position, attribute.clone()));
        }
    }
    kinds
}

/// Those of the definitions among these globals.
pub(crate) fn annotations(module: &Module, globals: impl IntoIterator<Item = GlobalId>) -> Vec<Annotation> {
    let mut all = Vec::new();
    for function in globals {
        let Some(body) = module[function].body() else { continue };
        let own = promises(&module.function(function).attrs);
        all.extend(own.into_iter().map(|kind| Annotation { function, inst: None, kind }));
        for inst in body.all_insts() {
            let data = &body[inst];
            let mut kinds: Vec<_> = data.flags.iter().map(AnnotationKind::Flag).collect();
            kinds.extend(data.metadata.iter().map(|(name, _)| AnnotationKind::Metadata(name.clone())));
            kinds.extend(promises(&data.site().attrs));
            if matches!(&data.op, Op::Load(access) | Op::Store(access) if access.atomic.is_none() && access.align != Align::ONE)
            {
                kinds.push(AnnotationKind::Alignment);
            }
            if data.site().tail == Some(TailKind::Tail) {
                kinds.push(AnnotationKind::Tail);
            }
            all.extend(kinds.into_iter().map(|kind| Annotation { function, inst: Some(inst), kind }));
        }
    }
    all
}

fn drop_attribute(attrs: &mut AttrList, position: usize, dropped: &Attribute) {
    if let Some(set) = attrs.sets_mut().nth(position) {
        set.retain(|attribute| attribute != dropped);
    }
}

impl Annotation {
    /// Such as `nsw`, `range` or `!tbaa`.
    pub fn name(&self) -> String {
        match &self.kind {
            AnnotationKind::Flag(flag) => flag.keywords().collect(),
            AnnotationKind::Metadata(name) => format!("!{name}"),
            AnnotationKind::Attribute(_, attribute) => {
                promise_keyword(attribute).unwrap_or_default().to_owned()
            }
            AnnotationKind::Alignment => "align".to_owned(),
            AnnotationKind::Tail => "tail".to_owned(),
        }
    }

    /// The instruction or the function that has it.
    pub fn bearer(&self, module: &Module) -> String {
        match self.inst {
            Some(inst) => module.display_inst(self.function, inst).trim().to_owned(),
            None => module.display_name(self.function),
        }
    }

    pub fn drop_from(&self, module: &mut Module) {
        let function = module.function_mut(self.function);
        let (Some(inst), Some(body)) = (self.inst, function.body.as_deref_mut()) else {
            if let AnnotationKind::Attribute(position, attribute) = &self.kind {
                drop_attribute(&mut function.attrs, *position, attribute);
            }
            return;
        };
        body.update(inst, |data| match &self.kind {
            AnnotationKind::Flag(flag) => data.flags.remove(*flag),
            AnnotationKind::Metadata(name) => data.metadata.retain(|other, _| other != name.as_str()),
            AnnotationKind::Attribute(position, attribute) => {
                drop_attribute(&mut data.site_mut().attrs, *position, attribute);
            }
            AnnotationKind::Alignment => {
                if let Op::Load(access) | Op::Store(access) = &mut data.op {
                    access.align = Align::ONE;
                }
            }
            AnnotationKind::Tail => data.site_mut().tail = None,
        });
    }
}

/// The module with each frozen value in the place of its `freeze`, if it has one.
pub(crate) fn without_freezes(module: &Module) -> Option<Module> {
    let mut thawed = module.clone();
    for body in thawed.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        let freezes: Vec<_> = body.all_insts().filter(|&inst| body[inst].op == Op::Freeze).collect();
        for freeze in freezes {
            body.replace_uses(freeze, body[freeze].operands[0]);
            body.erase(freeze);
        }
    }
    (thawed.inst_count() < module.inst_count() && thawed.verify().is_ok()).then_some(thawed)
}
