use super::lexer::Kind;
use super::outline::Lazy;
use super::{Parsed, Parser};
use crate::{
    Attr, AttrSet, Attribute, CaptureParts, Captures, FpClass, Location, MemoryEffects, ModRef, Name, Type,
    TypeAttr,
};

fn lookup<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|(_, known)| *known == word).map(|(value, _)| *value)
}

impl Parser<'_> {
    /// The attributes of a parameter or return value.
    pub(super) fn attributes(&mut self) -> Parsed<AttrSet> {
        let mut set = AttrSet::new();
        while let Some(attribute) = self.attribute()? {
            set.insert(attribute);
        }
        Ok(set)
    }

    /// Attributes, and references to attribute groups.
    pub(super) fn function_attributes(&mut self) -> Parsed<AttrSet> {
        let mut set = self.attributes()?;
        while self.peek() == Kind::Hash && !self.source(self.span()).starts_with("#dbg") {
            let group = self.attribute_group()?;
            if set.is_empty() {
                set = group;
            } else {
                for attribute in group.iter() {
                    set.insert(attribute.clone());
                }
            }
            self.attributes()?.iter().for_each(|attribute| set.insert(attribute.clone()));
        }
        Ok(set)
    }

    fn attribute_group(&mut self) -> Parsed<AttrSet> {
        let name = self.advance();
        Ok(match self.definitions.attribute_groups.get(name).cloned() {
            Some(Lazy::Read(set)) => set,
            Some(Lazy::At(at)) => {
                let set = self.detour(at, Parser::attribute_group_body)?;
                self.definitions.attribute_groups.insert(name, Lazy::Read(set.clone()));
                set
            }
            // LLVM takes an undefined group as empty, and its own tests rely on that.
            _ => AttrSet::new(),
        })
    }

    pub(super) fn attribute_group_body(&mut self) -> Parsed<AttrSet> {
        self.expect(b'{')?;
        let set = self.attributes()?;
        if self.eat(b'}') { Ok(set) } else { self.expected("an attribute or `}`") }
    }

    fn attribute(&mut self) -> Parsed<Option<Attribute>> {
        if self.peek() == Kind::String {
            let key = self.string()?;
            let value = if self.eat(b'=') { self.string()? } else { Name::NONE };
            return Ok(Some(Attribute::String(key, value)));
        }
        if let Some(flag) = self.eat_known(Attr::from_keyword) {
            if flag == Attr::UwTable && self.peek() == Kind::Punct(b'(') {
                let modes = [(Attribute::SyncUwTable, "sync"), (flag.into(), "async")];
                let mode =
                    |word| modes.into_iter().find(|(_, known)| *known == word).map(|(mode, _)| Some(mode));
                return self.parenthesized(|parser| parser.known("`sync` or `async`", mode));
            }
            return Ok(Some(flag.into()));
        }
        if let Some(kind) = self.eat_known(TypeAttr::from_keyword) {
            return Ok(Some(Attribute::Typed(kind, self.parenthesized(Parser::any_type)?)));
        }
        let arguments: fn(&mut Self) -> Parsed<Attribute> = match self.word() {
            "align" => |parser| parser.alignment().map(Attribute::Align),
            "alignstack" => |parser| parser.alignment().map(Attribute::AlignStack),
            "dereferenceable" => |parser| parser.number().map(Attribute::Dereferenceable),
            "dereferenceable_or_null" => |parser| parser.number().map(Attribute::DereferenceableOrNull),
            "allockind" => |parser| parser.string().map(Attribute::AllocKind),
            "allocsize" => |parser| Ok(Attribute::AllocSize(parser.number()?, parser.second_number()?)),
            "vscale_range" => |parser| Ok(Attribute::VScaleRange(parser.number()?, parser.second_number()?)),
            "range" => Parser::range,
            "nofpclass" => Parser::fp_classes,
            "memory" => Parser::memory,
            "captures" => Parser::captures,
            "initializes" => Parser::initializes,
            _ => return Ok(None),
        };
        let is_alignment = self.advance().starts_with("align");
        if is_alignment && self.peek() != Kind::Punct(b'(') {
            self.eat(b'=');
            return arguments(self).map(Some);
        }
        self.parenthesized(arguments).map(Some)
    }

    fn second_number(&mut self) -> Parsed<Option<u32>> {
        self.eat(b',').then(|| self.number()).transpose()
    }

    fn range(&mut self) -> Parsed<Attribute> {
        let start = self.span();
        let Type::Int(width) = self.any_type()? else {
            return self.reject(start, "a range needs an integer type");
        };
        let low = self.integer(width)?;
        self.expect(b',')?;
        Ok(Attribute::Range(low, self.integer(width)?))
    }

    fn fp_classes(&mut self) -> Parsed<Attribute> {
        let class = |word: &str| {
            let bits = lookup(&FpClass::KEYWORDS, word).or_else(|| word.parse().ok())?;
            FpClass::from_bits(bits).filter(|classes| !classes.is_empty())
        };
        let mut classes = self.known("a class of floats", class)?;
        while let Some(more) = self.eat_known(class) {
            classes |= more;
        }
        Ok(Attribute::NoFpClass(classes))
    }

    fn memory(&mut self) -> Parsed<Attribute> {
        let mut effects = MemoryEffects::NONE;
        loop {
            let start = self.span();
            let location = self.eat_label().map(Location::from_keyword);
            let access = self.known("`none`, `read`, `write` or `readwrite`", ModRef::from_keyword)?;
            effects = match location {
                None => MemoryEffects::all(access),
                Some(Some(location)) => effects.with(location, access),
                Some(None) => return self.reject(start, "unknown kind of memory"),
            };
            if !self.eat(b',') {
                return Ok(Attribute::Memory(effects));
            }
        }
    }

    fn captures(&mut self) -> Parsed<Attribute> {
        let mut other = CaptureParts::empty();
        let mut returned = None;
        loop {
            if self.source(self.span()) == "ret:" {
                self.advance();
                returned = Some(CaptureParts::empty());
            }
            if !self.eat_word("none") {
                let parts =
                    self.known("a part of a pointer", |word| lookup(&CaptureParts::KEYWORDS, word))?;
                *returned.as_mut().unwrap_or(&mut other) |= parts;
            }
            if !self.eat(b',') {
                return Ok(Attribute::Captures(Captures { returned: returned.unwrap_or(other), other }));
            }
        }
    }

    fn initializes(&mut self) -> Parsed<Attribute> {
        let mut ranges = vec![self.number_pair()?];
        while self.eat(b',') {
            ranges.push(self.number_pair()?);
        }
        Ok(Attribute::Initializes(ranges))
    }

    /// `(0, 4)`
    pub(super) fn number_pair(&mut self) -> Parsed<(i64, i64)> {
        self.parenthesized(|parser| {
            let first = parser.number()?;
            parser.expect(b',')?;
            Ok((first, parser.number()?))
        })
    }
}
