use std::sync::Arc;

use num_bigint::BigInt;

use super::cursor::Id;
use super::lexer::{Kind, Span};
use super::{Parsed, Parser, limits};
use crate::{
    BinOp, CastOp, ConstExpr, Constant, Flags, FloatKind, FloatPredicate, GlobalId, InlineAsm, IntConst,
    IntPredicate, Op, Type, VectorType, float_text,
};

fn integer(word: &str, width: u32, is_argument: bool) -> Option<IntConst> {
    if let (Ok(value), false) = (word.parse(), is_argument) {
        return Some(IntConst::signed(width, value));
    }
    // Longer text can't fit, and would take quadratic time.
    let word = Some(word).filter(|word| word.len() <= limits::INT_WIDTH as usize && !word.contains('_'))?;
    let hex = |digits: &str| BigInt::parse_bytes(digits.as_bytes(), 16);
    let value = match word.split_once("0x") {
        Some(("u", digits)) => hex(digits)?,
        Some(("s", digits)) => {
            hex(digits).map(|bits| &bits - (BigInt::from(bits.bits() > 0) << bits.bits()))?
        }
        Some(("", digits)) if is_argument => hex(digits)?,
        Some(("-", digits)) if is_argument => -hex(digits)?,
        _ => BigInt::parse_bytes(word.as_bytes(), 10)?,
    };
    // LLVM truncates a literal in a module, but a user who gives an argument means its value.
    let fits = value.bits() <= u64::from(width) && value >= -(BigInt::from(1) << (width - 1));
    (fits || !is_argument).then(|| IntConst::from_big(width, &value))
}

fn float(word: &str, kind: FloatKind, lenient: bool) -> Option<u128> {
    let hex = |digits: &str| u128::from_str_radix(digits, 16).ok();
    let double = match (word.strip_prefix("0x").map(|rest| rest.split_at_checked(1)), kind) {
        (Some(Some(("H", digits))), FloatKind::Half)
        | (Some(Some(("R", digits))), FloatKind::BFloat)
        | (Some(Some(("K", digits))), FloatKind::X86Fp80) => {
            return hex(digits).filter(|bits| bits >> kind.bits() == 0);
        }
        (Some(Some(("L", digits))), FloatKind::Fp128) | (Some(Some(("M", digits))), FloatKind::PpcFp128) => {
            return Some(hex(digits)?.rotate_left(64));
        }
        (Some(_), _) => hex(&word[2..])?.try_into().ok()?,
        (None, FloatKind::Float) if lenient => return Some(word.parse::<f32>().ok()?.to_bits().into()),
        (None, _) if lenient || word.contains('.') => word.parse::<f64>().ok()?.to_bits(),
        (None, _) => return None,
    };
    match kind {
        FloatKind::Double => Some(double.into()),
        FloatKind::Half | FloatKind::BFloat | FloatKind::Float => {
            float_text::narrow(kind, double).map(u128::from)
        }
        _ => (double == 0).then_some(0),
    }
}

impl Parser<'_> {
    pub(super) fn typed_constant(&mut self) -> Parsed<Constant> {
        let ty = self.value_type()?;
        self.constant(ty)
    }

    pub(super) fn integer(&mut self, width: u32) -> Parsed<IntConst> {
        let is_argument = self.outer.is_some();
        self.known("an integer", |word| integer(word, width, is_argument))
    }

    pub(super) fn constant(&mut self, ty: Type) -> Parsed<Constant> {
        let start = self.span();
        let constant = self.nested(|parser| parser.constant_of_any_type(ty))?;
        if constant.ty() != ty {
            return self.reject(start, format!("this constant has type `{}`, not `{ty}`", constant.ty()));
        }
        Ok(constant)
    }

    /// `ty` is needed by the constants that don't show their own type.
    fn constant_of_any_type(&mut self, ty: Type) -> Parsed<Constant> {
        match (self.peek(), ty) {
            (_, Type::Metadata) => return Ok(Constant::Metadata(Arc::new(self.metadata()?))),
            (Kind::Global, Type::Ptr(space)) => return Ok(Constant::Global(self.global_reference()?, space)),
            (Kind::Punct(b'[' | b'{' | b'<'), _) => return self.aggregate(ty),
            _ => {}
        }
        let is_lenient = self.outer.is_some() || self.short_literals;
        let literal_type = if self.short_literals { ty.scalar() } else { ty };
        let simple = |word| match (word, literal_type) {
            ("null", Type::Ptr(_)) | ("none", Type::Token) | ("zeroinitializer", _) => {
                Some(Constant::zero(ty))
            }
            ("undef", _) => Some(Constant::Undef(ty)),
            ("poison", _) => Some(Constant::Poison(ty)),
            ("true" | "false", Type::Int(1)) => Some(Constant::int(ty, (word == "true").into())),
            ("true" | "false", _) => Some(Constant::bool(word == "true")),
            (_, Type::Int(width)) => {
                integer(word, width, self.outer.is_some()).map(|int| Constant::splat(ty, Constant::Int(int)))
            }
            (_, Type::Float(kind)) => {
                float(word, kind, is_lenient).map(|bits| Constant::splat(ty, Constant::Float(kind, bits)))
            }
            _ => None,
        };
        if let Some(constant) = simple(self.word()) {
            self.advance();
            return Ok(constant);
        }
        let read: fn(&mut Self, Type) -> Parsed<Constant> = match self.word() {
            "c" => |parser, _| Ok(Constant::bytes(&parser.string_bytes()?)),
            "splat" => |parser, ty| {
                parser
                    .parenthesized(Parser::typed_constant)
                    .map(|lane| Constant::splat(ty.with_scalar(lane.ty()), lane))
            },
            "blockaddress" => |parser, _| parser.parenthesized(Parser::block_address),
            "dso_local_equivalent" => |parser, _| parser.global_reference().map(Constant::DsoLocalEquivalent),
            "no_cfi" => |parser, _| parser.global_reference().map(Constant::NoCfi),
            "ptrauth" => {
                |parser, _| Ok(Constant::PtrAuth(parser.bracketed(b"()", Parser::typed_constant)?.into()))
            }
            "asm" => |parser, _| parser.inline_asm(),
            _ => return self.expression(ty),
        };
        self.advance();
        read(self, ty)
    }

    pub(super) fn global_reference(&mut self) -> Parsed<GlobalId> {
        let start = self.span();
        let name = self.id(Kind::Global, "the name of a global")?;
        match (self.definitions.globals.get(&name), &name) {
            (Some(id), _) => Ok(*id),
            (None, Id::Name(text)) if text.starts_with("llvm.") && self.outer.is_none() => {
                self.implicit.push((text.clone(), None, start));
                Ok(self.reserve_global(name, start))
            }
            (None, _) => self.reject(start, format!("`{}` is not defined", self.source(start))),
        }
    }

    fn aggregate(&mut self, ty: Type) -> Parsed<Constant> {
        let start = self.span();
        let packed = matches!(ty, Type::Struct(shape) if shape.packed);
        let brackets = match ty {
            Type::Array(_) => b"[]",
            Type::Vector(vector) if !vector.scalable => b"<>",
            Type::Struct(shape) if !shape.opaque => b"{}",
            _ => return self.expected(&format!("a value of type `{ty}`")),
        };
        if packed {
            self.expect(b'<')?;
        }
        let members = self.bracketed(brackets, Parser::typed_constant)?;
        if packed {
            self.expect(b'>')?;
        }
        let fits = members.iter().zip(0..).all(|(member, index)| Some(member.ty()) == ty.member(index));
        if !fits || members.len() as u64 != ty.member_count() {
            return self.reject(start, format!("these members don't make a `{ty}`"));
        }
        Ok(Constant::aggregate(ty, members))
    }

    fn inline_asm(&mut self) -> Parsed<Constant> {
        let is_option =
            |word: &&str| matches!(*word, "sideeffect" | "alignstack" | "inteldialect" | "unwind");
        let options = std::iter::from_fn(|| self.eat_known(|word| Some(word).filter(is_option)))
            .map(Into::into)
            .collect();
        let text = self.string()?;
        self.expect(b',')?;
        Ok(Constant::Asm(Arc::new(InlineAsm { options, text, constraints: self.string()? })))
    }

    pub(super) fn flags(&mut self) -> Flags {
        std::iter::from_fn(|| self.eat_known(Flags::from_keyword)).collect::<Flags>().without_implied()
    }

    /// An opcode that constants share with instructions, with its flags and predicate. The parts that
    /// come later are placeholders until [`Parser::after_operands`].
    pub(super) fn pure_opcode(&mut self) -> Parsed<Option<(Op, Flags)>> {
        let opcode = |word| {
            Some(match word {
                "getelementptr" => Op::Gep(Type::Void),
                "icmp" => Op::ICmp(IntPredicate::Eq),
                "fcmp" => Op::FCmp(FloatPredicate::False),
                "select" => Op::Select,
                "fneg" => Op::FNeg,
                "freeze" => Op::Freeze,
                "extractelement" => Op::ExtractElement,
                "insertelement" => Op::InsertElement,
                "shufflevector" => Op::ShuffleVector(Arc::default()),
                "extractvalue" => Op::ExtractValue(Arc::default()),
                "insertvalue" => Op::InsertValue(Arc::default()),
                _ => BinOp::from_keyword(word)
                    .map(Op::Binary)
                    .or_else(|| CastOp::from_keyword(word).map(Op::Cast))?,
            })
        };
        let Some(mut op) = self.eat_known(opcode) else { return Ok(None) };
        let flags = self.flags();
        match &mut op {
            Op::ICmp(predicate) => *predicate = self.known("a predicate", IntPredicate::from_keyword)?,
            Op::FCmp(predicate) => *predicate = self.known("a predicate", FloatPredicate::from_keyword)?,
            _ => {}
        }
        Ok(Some((op, flags)))
    }

    /// Whether a comma and another operand of `op` follow the `count` that were read.
    pub(super) fn eat_operand_comma(&mut self, op: &Op, count: usize) -> Parsed<bool> {
        let wanted = match op {
            Op::Gep(_) => return Ok(self.peek_at(1).kind != Kind::Metadata && self.eat(b',')),
            Op::Select | Op::InsertElement => 3,
            Op::FNeg | Op::Freeze | Op::Cast(_) | Op::ExtractValue(_) => 1,
            _ => 2,
        };
        if count < wanted { self.expect(b',').map(|()| true) } else { Ok(false) }
    }

    /// Reads what follows the operands, and gives the type of the result.
    pub(super) fn after_operands(&mut self, start: Span, op: &mut Op, operands: &[Type]) -> Parsed<Type> {
        let first = operands[0];
        Ok(match op {
            Op::Cast(_) => {
                self.expect_word("to")?;
                self.value_type()?
            }
            Op::ICmp(_) | Op::FCmp(_) => first.with_scalar(Type::I1),
            Op::Select => operands[1],
            Op::ExtractElement => first.scalar(),
            Op::Gep(_) => {
                operands.iter().find(|ty| ty.is_vector()).map_or(first, |ty| ty.with_scalar(first.scalar()))
            }
            Op::ShuffleVector(mask) => {
                self.expect(b',')?;
                let (shape, lanes) = self.shuffle_mask()?;
                *mask = lanes;
                Type::Vector(shape).with_scalar(first.scalar())
            }
            Op::ExtractValue(path) | Op::InsertValue(path) => {
                let mut indices = Vec::new();
                while self.peek_at(1).kind != Kind::Metadata && self.eat(b',') {
                    indices.push(self.number()?);
                }
                *path = indices.into();
                match first.member_at(path).filter(|_| !path.is_empty()) {
                    Some(member) if operands.len() == 1 => member,
                    Some(_) => first,
                    None => return self.reject(start, format!("`{first}` has no such member")),
                }
            }
            _ => first,
        })
    }

    fn shuffle_mask(&mut self) -> Parsed<(VectorType, Arc<[Option<u32>]>)> {
        let start = self.span();
        let mask = self.typed_constant()?;
        let lane = |index: u32| match mask.member(index.into())? {
            Constant::Int(int) if int.width() == 32 => Some(Some(int.low_bits() as u32)),
            Constant::Undef(_) | Constant::Poison(_) => Some(None),
            _ => None,
        };
        let read = mask
            .ty()
            .as_vector()
            .and_then(|shape| Some((shape, (0..shape.lanes).map(lane).collect::<Option<_>>()?)));
        read.map_or_else(|| self.reject(start, "a shuffle mask is a constant vector of i32"), Ok)
    }

    fn expression(&mut self, wanted: Type) -> Parsed<Constant> {
        let start = self.span();
        let Some((mut op, flags)) = self.pure_opcode()? else {
            let exactly = if wanted.is_float() { " that it holds exactly" } else { "" };
            return self.expected(&format!("a value of type `{wanted}`{exactly}"));
        };
        let in_range = self.eat_word("inrange").then(|| self.number_pair()).transpose()?;
        self.expect(b'(')?;
        if let Op::Gep(element) = &mut op {
            *element = self.value_type()?;
            self.expect(b',')?;
        }
        let mut operands = Vec::new();
        let mut in_range_operand = None;
        while operands.is_empty() || self.eat_operand_comma(&op, operands.len())? {
            if self.eat_word("inrange") {
                in_range_operand = Some(operands.len() as u32);
            }
            operands.push(self.typed_constant()?);
        }
        let ty =
            self.after_operands(start, &mut op, &operands.iter().map(Constant::ty).collect::<Vec<_>>())?;
        self.expect(b')')?;
        Ok(Constant::Expr(Arc::new(ConstExpr { op, ty, flags, operands, in_range, in_range_operand })))
    }
}
