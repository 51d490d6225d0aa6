use crate::{Align, Attachments, AttrList, AttrSet, Body, CallingConv, Constant, Name, Signature, Type};

/// A variable, function or alias of a [`Module`](crate::Module). Never reused after removal.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GlobalId(u32);
dense_id!(GlobalId, "global");

keywords! {
    /// How a symbol meets others of its name.
    pub enum Linkage {
        External = "external",
        Private = "private",
        Internal = "internal",
        AvailableExternally = "available_externally",
        LinkOnce = "linkonce",
        LinkOnceOdr = "linkonce_odr",
        Weak = "weak",
        WeakOdr = "weak_odr",
        Common = "common",
        Appending = "appending",
        ExternWeak = "extern_weak",
    }
}

impl Linkage {
    /// Whether other modules can't name the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Linkage::Private | Linkage::Internal)
    }

    /// Whether the linker may put a definition that behaves differently in its place.
    pub fn is_interposable(self) -> bool {
        matches!(self, Linkage::LinkOnce | Linkage::Weak | Linkage::Common | Linkage::ExternWeak)
    }

    /// Whether this very definition is the one that runs, so that facts may be inferred from it.
    pub fn is_exact(self) -> bool {
        self == Linkage::External || self.is_local()
    }

    /// Whether an unused definition may be dropped.
    pub fn is_discardable(self) -> bool {
        self.is_local()
            || matches!(self, Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::AvailableExternally)
    }
}

keywords! {
    /// Who outside the linked image sees a symbol.
    pub enum Visibility {
        Default = "default",
        Hidden = "hidden",
        Protected = "protected",
    }
}

keywords! {
    /// A symbol's role in a Windows library.
    pub enum DllStorage {
        Import = "dllimport",
        Export = "dllexport",
    }
}

keywords! {
    /// The model of a thread-local variable.
    #[non_exhaustive]
    pub enum ThreadLocal {
        GeneralDynamic = "generaldynamic",
        LocalDynamic = "localdynamic",
        InitialExec = "initialexec",
        LocalExec = "localexec",
    }
}

keywords! {
    /// Where a symbol's address carries no meaning.
    pub enum UnnamedAddr {
        Local = "local_unnamed_addr",
        Global = "unnamed_addr",
    }
}

keywords! {
    /// How the linker chooses among comdats of one name.
    #[non_exhaustive]
    pub enum ComdatKind {
        Any = "any",
        ExactMatch = "exactmatch",
        Largest = "largest",
        NoDeduplicate = "nodeduplicate",
        SameSize = "samesize",
    }
}

keywords! {
    /// How an [`Alias`] gets its address.
    #[non_exhaustive]
    pub enum AliasKind {
        Alias = "alias",
        IFunc = "ifunc",
    }
}

/// A symbol of a module.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Global {
    pub(crate) name: Name,
    /// What it is.
    pub kind: GlobalKind,
    /// The linkage.
    pub linkage: Linkage,
    /// Whether it is marked `dso_local`.
    pub dso_local: bool,
    /// The visibility.
    pub visibility: Visibility,
    /// The DLL storage class.
    pub dll_storage: Option<DllStorage>,
    /// Set if each thread has its own.
    pub thread_local: Option<ThreadLocal>,
    /// Set if its address carries no meaning.
    pub unnamed_addr: Option<UnnamedAddr>,
    /// The address space.
    pub address_space: u32,
    /// The section.
    pub section: Option<Name>,
    /// The partition.
    pub partition: Option<Name>,
    /// The name of its comdat.
    pub comdat: Option<Name>,
    /// The stated alignment.
    pub align: Option<Align>,
    /// Attached metadata, `!dbg` included.
    pub metadata: Attachments,
}

/// What a [`Global`] is.
#[derive(Clone, Debug)]
pub enum GlobalKind {
    /// Data.
    Variable(Variable),
    /// Code.
    Function(Function),
    /// Another name for an address.
    Alias(Alias),
}

/// A global variable.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Variable {
    /// The type of its contents.
    pub ty: Type,
    /// The initial contents; `None` for a declaration.
    pub init: Option<Constant>,
    /// Whether it is never written.
    pub constant: bool,
    /// Whether something outside may change it before the program starts.
    pub externally_initialized: bool,
    /// The code model.
    pub code_model: Option<Name>,
    /// Words such as `no_sanitize_address`.
    pub sanitizer_options: Vec<Name>,
    /// Its attributes.
    pub attrs: AttrSet,
}

impl Variable {
    /// A writable variable, declared only.
    pub fn declared(ty: Type) -> Variable {
        Variable {
            ty,
            init: None,
            constant: false,
            externally_initialized: false,
            code_model: None,
            sanitizer_options: Vec::new(),
            attrs: AttrSet::new(),
        }
    }

    /// A writable variable with these contents.
    pub fn new(init: Constant) -> Variable {
        let ty = init.ty();
        Variable { init: Some(init), ..Variable::declared(ty) }
    }
}

/// A function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Function {
    /// What it takes and returns.
    pub signature: Signature,
    /// The calling convention.
    pub conv: CallingConv,
    /// Its attributes.
    pub attrs: AttrList,
    /// The code; `None` for a declaration, and while a pass has [taken](crate::Module::take_body) it.
    pub body: Option<Box<Body>>,
    /// The garbage collector's name.
    pub gc: Option<Name>,
    /// Prefix data.
    pub prefix: Option<Constant>,
    /// Prologue data.
    pub prologue: Option<Constant>,
    /// The personality routine.
    pub personality: Option<Constant>,
}

impl Function {
    /// A function that is declared only.
    pub fn declared(signature: Signature) -> Function {
        Function {
            signature,
            conv: CallingConv::C,
            attrs: AttrList::new(),
            body: None,
            gc: None,
            prefix: None,
            prologue: None,
            personality: None,
        }
    }

    /// A function with this body, which gives the parameter types.
    pub fn new(ret: Type, body: Body) -> Function {
        let signature = Signature::new(ret, body.args().map(|arg| body.ty(arg)).collect::<Vec<_>>());
        Function { body: Some(Box::new(body)), ..Function::declared(signature) }
    }
}

/// An alias or an indirect function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Alias {
    /// Which of the two it is.
    pub kind: AliasKind,
    /// The type of what it points to.
    pub ty: Type,
    /// The aliasee, or the resolver.
    pub target: Constant,
}

impl Alias {
    /// An alias or an indirect function that points to a `ty`.
    pub fn new(kind: AliasKind, ty: Type, target: Constant) -> Alias {
        Alias { kind, ty, target }
    }
}

impl From<Variable> for GlobalKind {
    fn from(variable: Variable) -> GlobalKind {
        GlobalKind::Variable(variable)
    }
}

impl From<Function> for GlobalKind {
    fn from(function: Function) -> GlobalKind {
        GlobalKind::Function(function)
    }
}

impl Global {
    /// A symbol with external linkage and no other properties.
    pub fn new(name: impl Into<Name>, kind: impl Into<GlobalKind>) -> Global {
        Global {
            name: name.into(),
            kind: kind.into(),
            linkage: Linkage::External,
            dso_local: false,
            visibility: Visibility::Default,
            dll_storage: None,
            thread_local: None,
            unnamed_addr: None,
            address_space: 0,
            section: None,
            partition: None,
            comdat: None,
            align: None,
            metadata: Attachments::default(),
        }
    }

    /// The same with this linkage.
    pub fn with_linkage(self, linkage: Linkage) -> Global {
        Global { linkage, ..self }
    }

    /// The name after `@`; empty for a numbered global.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The function, if this is one.
    pub fn as_function(&self) -> Option<&Function> {
        match &self.kind {
            GlobalKind::Function(function) => Some(function),
            _ => None,
        }
    }

    /// The function, to change it.
    pub fn as_function_mut(&mut self) -> Option<&mut Function> {
        match &mut self.kind {
            GlobalKind::Function(function) => Some(function),
            _ => None,
        }
    }

    /// The variable, if this is one.
    pub fn as_variable(&self) -> Option<&Variable> {
        match &self.kind {
            GlobalKind::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    /// The variable, to change it.
    pub fn as_variable_mut(&mut self) -> Option<&mut Variable> {
        match &mut self.kind {
            GlobalKind::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    /// The code, if this is a defined function.
    pub fn body(&self) -> Option<&Body> {
        self.as_function()?.body.as_deref()
    }

    /// The code, to change it.
    pub fn body_mut(&mut self) -> Option<&mut Body> {
        self.as_function_mut()?.body.as_deref_mut()
    }

    /// Whether the definition is in another module.
    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Variable(variable) => variable.init.is_none(),
            GlobalKind::Function(function) => function.body.is_none(),
            GlobalKind::Alias(_) => false,
        }
    }

    /// The constants that it holds outside a body: initializer, aliasee, personality and so on.
    #[doc(hidden)]
    pub fn constants(&self) -> impl Iterator<Item = &Constant> {
        let slots = match &self.kind {
            GlobalKind::Variable(variable) => [variable.init.as_ref(), None, None],
            GlobalKind::Function(f) => [f.prefix.as_ref(), f.prologue.as_ref(), f.personality.as_ref()],
            GlobalKind::Alias(alias) => [Some(&alias.target), None, None],
        };
        slots.into_iter().flatten()
    }

    pub(crate) fn constants_mut(&mut self) -> impl Iterator<Item = &mut Constant> {
        let slots = match &mut self.kind {
            GlobalKind::Variable(variable) => [variable.init.as_mut(), None, None],
            GlobalKind::Function(f) => [f.prefix.as_mut(), f.prologue.as_mut(), f.personality.as_mut()],
            GlobalKind::Alias(alias) => [Some(&mut alias.target), None, None],
        };
        slots.into_iter().flatten()
    }

    /// Calls `visit` for each constant that it holds or that its code has as an operand.
    #[doc(hidden)]
    pub fn for_each_constant(&self, visit: &mut impl FnMut(&Constant)) {
        self.constants().for_each(&mut *visit);
        let Some(body) = self.body() else { return };
        for inst in body.all_insts() {
            body[inst].operands.iter().filter_map(|&operand| body.as_constant(operand)).for_each(&mut *visit);
        }
    }

    /// Calls `visit` for each mention of a global in this one, metadata aside.
    pub fn for_each_reference(&self, visit: &mut impl FnMut(GlobalId)) {
        self.for_each_constant(&mut |constant| constant.for_each_global(visit));
    }

    pub(crate) fn make_declaration(&mut self) {
        match &mut self.kind {
            GlobalKind::Variable(variable) => variable.init = None,
            GlobalKind::Function(f) => {
                (f.body, f.prefix, f.prologue, f.personality) = (None, None, None, None)
            }
            GlobalKind::Alias(Alias { ty: Type::Function(signature), .. }) => {
                self.kind = Function::declared(Signature::clone(signature)).into()
            }
            GlobalKind::Alias(alias) => self.kind = Variable::declared(alias.ty).into(),
        }
        (self.linkage, self.comdat, self.metadata) = (Linkage::External, None, Attachments::default());
    }
}
