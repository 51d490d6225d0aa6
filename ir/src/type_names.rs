//! One name for each named structure. Modules that were linked may each have had a `%node` of their own.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::print::types::is_type_number;
use crate::{Interned, Name, Signature, StructType, Type};

#[derive(Default)]
pub(crate) struct TypeNames {
    spelled: FxHashMap<Type, Type>,
    taken: FxHashSet<Name>,
    /// The named structures as they are spelled, each after those inside it.
    pub definitions: Vec<Interned<StructType>>,
}

impl TypeNames {
    /// The same type, in which a structure has a suffix if an earlier, different one has its name.
    pub fn spell(&mut self, ty: Type) -> Type {
        if !matches!(ty, Type::Array(_) | Type::Struct(_) | Type::Function(_)) {
            return ty;
        }
        if let Some(&known) = self.spelled.get(&ty) {
            return known;
        }
        let spelled = match ty {
            Type::Array(array) => Type::array(self.spell(array.element), array.len),
            Type::Function(signature) => Type::function(self.spell_signature(&signature)),
            Type::Struct(shape) => {
                let fields = shape.fields.iter().map(|&field| self.spell(field)).collect();
                let name = shape.name.as_ref().map(|name| self.claim(name));
                StructType { name, fields, ..*shape }.into()
            }
            _ => ty,
        };
        if let Type::Struct(shape) = spelled {
            self.definitions.extend(shape.name.is_some().then_some(shape));
        }
        self.spelled.insert(ty, spelled);
        spelled
    }

    fn spell_signature(&mut self, signature: &Signature) -> Signature {
        let ret = self.spell(signature.ret);
        let params = signature.params.iter().map(|&ty| self.spell(ty)).collect();
        Signature { ret, params, variadic: signature.variadic }
    }

    fn claim(&mut self, wanted: &Name) -> Name {
        let stem = if is_type_number(wanted) { "anon" } else { wanted };
        let suffixed = (self.taken.len()..).map(|number| Name::from(format!("{stem}.{number}")));
        let mut candidates = std::iter::once(wanted.clone()).chain(suffixed);
        candidates.find(|name| self.taken.insert(name.clone())).expect("suffixes never run out")
    }
}
