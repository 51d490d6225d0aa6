use super::cursor::Id;
use super::lexer::{Kind, Span};
use super::outline::Lazy;
use super::{Fault, Parsed, Parser, limits};
use crate::{FloatKind, Name, Signature, StructType, Type, VectorType};

/// How big a type's description is once every named structure in it is written out.
#[derive(Clone, Copy, Default)]
pub(super) struct TypeSize {
    depth: usize,
    fields: u64,
}

const TYPED_POINTERS: &str = "typed pointers such as `i32*` are not supported; convert the file with \
    `opt -S old.ll -o new.ll` (LLVM 15 or later)";

fn can_be_member(ty: Type) -> bool {
    !matches!(ty, Type::Void | Type::Label | Type::Metadata | Type::Token | Type::Function(_))
}

impl Parser<'_> {
    /// Any type, a function type included.
    pub(super) fn any_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        let mut ty = self.simple_type()?;
        if self.peek() == Kind::Punct(b'(') {
            ty = Type::function(self.nested(|parser| parser.parameter_types(ty))?);
        }
        if self.eat(b'*') || self.word() == "addrspace" && self.peek_at(4).kind == Kind::Punct(b'*') {
            return self.reject(start, TYPED_POINTERS);
        }
        Ok(ty)
    }

    /// The type of a value.
    pub(super) fn value_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        match self.any_type()? {
            ty @ (Type::Void | Type::Function(_) | Type::Label) => {
                self.reject(start, format!("a value can't have the type `{ty}`"))
            }
            ty => Ok(ty),
        }
    }

    fn parameter_types(&mut self, ret: Type) -> Parsed<Signature> {
        let mut variadic = false;
        let params = self.bracketed(b"()", |parser| {
            if parser.ellipsis(&mut variadic)? { Ok(None) } else { parser.value_type().map(Some) }
        })?;
        Ok(Signature { ret, params: params.into_iter().flatten().collect(), variadic })
    }

    /// Takes `...` if it comes next. It must end its list.
    pub(super) fn ellipsis(&mut self, seen: &mut bool) -> Parsed<bool> {
        *seen = self.eat_word("...");
        if *seen && self.peek() != Kind::Punct(b')') { self.expected("`)`") } else { Ok(*seen) }
    }

    fn simple_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        match self.peek() {
            Kind::Local => self.named_type(),
            Kind::Punct(b'{' | b'[' | b'<') => self.nested(|parser| parser.compound_type(None)),
            _ if self.eat_word("ptr") => Ok(Type::Ptr(self.address_space()?.unwrap_or(0))),
            _ if self.eat_word("target") => {
                self.skip_group(b"()")?;
                match self.source(self.since(start)) {
                    text if text.is_ascii() => Ok(Type::target(text.into())),
                    _ => {
                        self.reject(start, "a target type has only ASCII characters; write others as `\\XX`")
                    }
                }
            }
            _ => match self.known("a type", primitive_type)? {
                Type::Int(width) if !(1..=limits::INT_WIDTH).contains(&width) => {
                    self.reject(start, format!("an integer has 1 to {} bits", limits::INT_WIDTH))
                }
                ty => Ok(ty),
            },
        }
    }

    pub(super) fn named_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        let id = self.id(Kind::Local, "a type")?;
        let at = match self.definitions.types.get(&id) {
            Some(Lazy::Read(ty)) => return Ok(*ty),
            Some(Lazy::At(at)) => *at,
            Some(Lazy::Reading) => return self.reject(start, "this type contains itself"),
            None => return self.reject(start, format!("the type `{}` is not defined", self.source(start))),
        };
        self.definitions.types.insert(id.clone(), Lazy::Reading);
        let ty = self.nested(|parser| parser.detour(at, |parser| parser.type_definition(&id)))?;
        self.definitions.types.insert(id, Lazy::Read(ty));
        Ok(ty)
    }

    /// What follows `%name = type`.
    pub(super) fn type_definition(&mut self, id: &Id) -> Parsed<Type> {
        let name = Some(match id {
            Id::Number(number) => number.to_string().into(),
            Id::Name(name) => name.clone(),
        });
        match self.peek() {
            _ if self.eat_word("opaque") => {
                Ok(StructType { name, fields: Vec::new(), packed: false, opaque: true }.into())
            }
            Kind::Punct(b'{' | b'<') => self.compound_type(name),
            _ => self.any_type(),
        }
    }

    fn member_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        // A structure may point to itself, which has to be reported before the cycle is.
        if self.peek_at(1).kind == Kind::Punct(b'*') {
            return Err(Fault::new(start.to(self.peek_at(1).span), TYPED_POINTERS));
        }
        let ty = self.any_type()?;
        if can_be_member(ty) {
            Ok(ty)
        } else {
            self.reject(start, format!("`{ty}` can't be part of another type"))
        }
    }

    fn compound_type(&mut self, name: Option<Name>) -> Parsed<Type> {
        let start = self.span();
        if self.eat(b'[') {
            let len = self.number()?;
            self.expect_word("x")?;
            let element = self.member_type()?;
            self.expect(b']')?;
            return self.measured(start, Type::array(element, len), &[element]);
        }
        let packed = self.eat(b'<');
        if packed && self.peek() != Kind::Punct(b'{') {
            return self.vector_type(start);
        }
        let fields = self.bracketed(b"{}", Parser::member_type)?;
        if packed {
            self.expect(b'>')?;
        }
        self.measured(
            start,
            StructType { name, fields: fields.clone(), packed, opaque: false }.into(),
            &fields,
        )
    }

    fn measured(&mut self, start: Span, ty: Type, members: &[Type]) -> Parsed<Type> {
        let mut size = TypeSize { depth: 1, fields: 0 };
        for member in members {
            let inner = self.type_sizes.get(member).copied().unwrap_or_default();
            size =
                TypeSize { depth: size.depth.max(inner.depth + 1), fields: size.fields + inner.fields + 1 };
        }
        if size.depth > limits::NESTING || size.fields > limits::STRUCT_FIELDS {
            let depth = limits::NESTING;
            let fields = limits::STRUCT_FIELDS;
            return self
                .reject(start, format!("this type is over the limit of {depth} levels or {fields} fields"));
        }
        self.type_sizes.insert(ty, size);
        Ok(ty)
    }

    fn vector_type(&mut self, start: Span) -> Parsed<Type> {
        let scalable = self.eat_word("vscale");
        if scalable {
            self.expect_word("x")?;
        }
        let lanes = self.number()?;
        self.expect_word("x")?;
        let element = self.any_type()?;
        self.expect(b'>')?;
        let Some(mut vector) = VectorType::new(element, lanes) else {
            return self.reject(start, "a vector holds integers, floats or pointers");
        };
        vector.scalable = scalable;
        let ty = Type::Vector(vector);
        if !(1..=limits::LANES).contains(&lanes) || ty.primitive_bits() > Some(limits::VECTOR_BITS) {
            let lanes = limits::LANES;
            let bits = limits::VECTOR_BITS;
            return self.reject(start, format!("a vector has 1 to {lanes} lanes, and at most {bits} bits"));
        }
        Ok(ty)
    }
}

fn primitive_type(word: &str) -> Option<Type> {
    if let Some(digits) = word.strip_prefix('i').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    {
        return digits
            .bytes()
            .all(|byte| byte.is_ascii_digit())
            .then(|| Type::Int(digits.parse().unwrap_or(0)));
    }
    Some(match word {
        "void" => Type::Void,
        "label" => Type::Label,
        "metadata" => Type::Metadata,
        "token" => Type::Token,
        "x86_amx" | "x86_mmx" => Type::target(word.into()),
        _ => Type::Float(FloatKind::from_keyword(word)?),
    })
}

/// Whether a type can begin with this word.
pub(super) fn starts_type(word: &str) -> bool {
    matches!(word, "ptr" | "target") || primitive_type(word).is_some()
}
