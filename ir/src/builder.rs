use crate::{
    Access, Align, Alloca, BinOp, Block, Body, CastOp, Constant, Flags, FloatPredicate, Inst, InstData,
    IntPredicate, Intrinsic, MdId, Op, Position, Type, Value,
};

/// Inserts instructions at one position, working out their types. Nothing is folded.
///
/// New instructions get the source location of the instruction that they are put before, and no
/// flags unless [`Builder::flags`] asks for them.
pub struct Builder<'a> {
    /// The code being built.
    pub body: &'a mut Body,
    /// Where the next instruction goes.
    pub position: Position,
    /// The source location of new instructions.
    pub location: Option<MdId>,
    next_flags: Flags,
    /// Whether new instructions come after the debug records at the position.
    follows_records: bool,
}

impl Body {
    /// A builder that inserts at a position.
    pub fn at(&mut self, position: Position) -> Builder<'_> {
        let location = match position {
            Position::Before(inst) => self[inst].location,
            Position::End(_) => None,
        };
        Builder { body: self, position, location, next_flags: Flags::NONE, follows_records: false }
    }

    /// A builder that inserts before an instruction, and after the debug records that precede it.
    pub fn before(&mut self, inst: Inst) -> Builder<'_> {
        Builder { follows_records: true, ..self.at(Position::Before(inst)) }
    }

    /// A builder that appends to a block.
    pub fn at_end(&mut self, block: Block) -> Builder<'_> {
        self.at(Position::End(block))
    }

    /// Adds a phi without incoming edges at the start of a block.
    pub fn add_phi(&mut self, block: Block, ty: Type) -> Inst {
        let after_phis = self.insts(block).find(|&inst| self[inst].op != Op::Phi);
        self.insert(
            after_phis.map_or(Position::End(block), Position::Before),
            InstData::new(Op::Phi, ty, &[]),
        )
    }
}

impl Builder<'_> {
    /// Gives the next instruction these flags.
    pub fn flags(&mut self, flags: Flags) -> &mut Self {
        self.next_flags = flags;
        self
    }

    /// Inserts any instruction.
    pub fn insert(&mut self, mut data: InstData) -> Inst {
        data.flags |= std::mem::take(&mut self.next_flags);
        data.location = data.location.or(self.location);
        let inst = self.body.insert(self.position, data);
        if self.follows_records {
            self.body.put_after_records(inst);
        }
        inst
    }

    /// Inserts an operation with the given result type.
    pub fn op(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        self.insert(InstData::new(op, ty, operands)).into()
    }

    /// The operand for a constant.
    pub fn constant(&mut self, constant: impl Into<Constant>) -> Value {
        self.body.constant(constant)
    }

    /// The operand for an integer, or a vector of it.
    pub fn int(&mut self, ty: Type, value: i128) -> Value {
        self.body.int(ty, value)
    }

    /// `add`, `fmul` and the like.
    pub fn binary(&mut self, op: BinOp, left: Value, right: Value) -> Value {
        self.op(Op::Binary(op), self.body.ty(left), &[left, right])
    }

    /// An integer operation whose right operand is a constant.
    pub fn binary_imm(&mut self, op: BinOp, left: Value, right: i128) -> Value {
        let right = self.int(self.body.ty(left), right);
        self.binary(op, left, right)
    }

    /// `fneg`
    pub fn fneg(&mut self, value: Value) -> Value {
        self.op(Op::FNeg, self.body.ty(value), &[value])
    }

    /// `icmp`
    pub fn icmp(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        self.op(Op::ICmp(predicate), self.body.ty(left).with_scalar(Type::I1), &[left, right])
    }

    /// `icmp` against a constant.
    pub fn icmp_imm(&mut self, predicate: IntPredicate, left: Value, right: i128) -> Value {
        let right = self.int(self.body.ty(left), right);
        self.icmp(predicate, left, right)
    }

    /// `fcmp`
    pub fn fcmp(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        self.op(Op::FCmp(predicate), self.body.ty(left).with_scalar(Type::I1), &[left, right])
    }

    /// A conversion.
    pub fn cast(&mut self, op: CastOp, value: Value, to: Type) -> Value {
        self.op(Op::Cast(op), to, &[value])
    }

    /// Converts between integer widths: by `trunc`, by `extension`, or not at all.
    pub fn resize(&mut self, extension: CastOp, value: Value, to: Type) -> Value {
        match self.body.ty(value).int_width().cmp(&to.int_width()) {
            std::cmp::Ordering::Less => self.cast(extension, value, to),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.cast(CastOp::Trunc, value, to),
        }
    }

    /// `select`
    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.op(Op::Select, self.body.ty(if_true), &[condition, if_true, if_false])
    }

    /// `freeze`
    pub fn freeze(&mut self, value: Value) -> Value {
        self.op(Op::Freeze, self.body.ty(value), &[value])
    }

    /// An `alloca` of one element.
    pub fn alloca(&mut self, ty: Type, align: Align) -> Value {
        let one = self.int(Type::I32, 1);
        self.op(Op::Alloca(Alloca::new(ty, align)), Type::PTR, &[one])
    }

    /// A plain `load`.
    pub fn load(&mut self, ty: Type, address: Value, align: Align) -> Value {
        self.op(Op::Load(Access::plain(align)), ty, &[address])
    }

    /// A plain `store`.
    pub fn store(&mut self, value: Value, address: Value, align: Align) -> Inst {
        self.insert(InstData::new(Op::Store(Access::plain(align)), Type::Void, &[value, address]))
    }

    /// `getelementptr`
    pub fn gep(&mut self, element: Type, base: Value, indices: &[Value]) -> Value {
        let mut data = InstData::new(Op::Gep(element), self.body.ty(base), &[base]);
        data.operands.extend_from_slice(indices);
        if let Some(vector) = indices.iter().map(|&index| self.body.ty(index)).find(|ty| ty.is_vector()) {
            data.ty = vector.with_scalar(data.ty.scalar());
        }
        self.insert(data).into()
    }

    /// `extractelement`
    pub fn extract_element(&mut self, vector: Value, index: Value) -> Value {
        self.op(Op::ExtractElement, self.body.ty(vector).scalar(), &[vector, index])
    }

    /// `insertelement`
    pub fn insert_element(&mut self, vector: Value, element: Value, index: Value) -> Value {
        self.op(Op::InsertElement, self.body.ty(vector), &[vector, element, index])
    }

    /// `shufflevector` of fixed vectors.
    pub fn shuffle(&mut self, first: Value, second: Value, mask: &[Option<u32>]) -> Value {
        let ty = Type::vector(self.body.ty(first).scalar(), mask.len() as u32);
        self.op(Op::ShuffleVector(mask.into()), ty, &[first, second])
    }

    /// A fixed vector with `value` in every lane.
    pub fn splat(&mut self, value: Value, lanes: u32) -> Value {
        let empty = self.body.poison(Type::vector(self.body.ty(value), lanes));
        let zero = self.int(Type::I32, 0);
        let first = self.insert_element(empty, value, zero);
        self.shuffle(first, empty, &vec![Some(0); lanes as usize])
    }

    /// `extractvalue`
    ///
    /// # Panics
    /// If the aggregate has no such member.
    pub fn extract_value(&mut self, aggregate: Value, path: &[u32]) -> Value {
        let ty = self.body.ty(aggregate).member_at(path).expect("the path leads to a member");
        self.op(Op::ExtractValue(path.into()), ty, &[aggregate])
    }

    /// `insertvalue`
    pub fn insert_value(&mut self, aggregate: Value, member: Value, path: &[u32]) -> Value {
        self.op(Op::InsertValue(path.into()), self.body.ty(aggregate), &[aggregate, member])
    }

    /// A call in the C convention, without attributes.
    pub fn call(&mut self, ret: Type, callee: Value, args: &[Value]) -> Inst {
        let mut data = InstData::new(Op::Call, ret, &[callee]);
        data.operands.extend_from_slice(args);
        self.insert(data)
    }

    /// A call of an intrinsic.
    pub fn intrinsic(&mut self, intrinsic: Intrinsic, ret: Type, args: &[Value]) -> Value {
        self.op(Op::Intrinsic(intrinsic), ret, args)
    }

    fn terminator(&mut self, op: Op, operands: &[Value], targets: &[Block]) -> Inst {
        self.insert(InstData::new(op, Type::Void, operands).with_blocks(targets))
    }

    /// `ret`
    pub fn ret(&mut self, value: Option<Value>) -> Inst {
        self.terminator(Op::Ret, value.as_slice(), &[])
    }

    /// An unconditional `br`.
    pub fn br(&mut self, target: Block) -> Inst {
        self.terminator(Op::Br, &[], &[target])
    }

    /// A conditional `br`.
    pub fn cond_br(&mut self, condition: Value, if_true: Block, if_false: Block) -> Inst {
        self.terminator(Op::CondBr, &[condition], &[if_true, if_false])
    }

    /// `switch`
    pub fn switch(&mut self, value: Value, default: Block, cases: &[(Value, Block)]) -> Inst {
        let (operands, targets): (Vec<_>, Vec<_>) = [(value, default)].iter().chain(cases).copied().unzip();
        self.terminator(Op::Switch, &operands, &targets)
    }

    /// `unreachable`
    pub fn unreachable(&mut self) -> Inst {
        self.terminator(Op::Unreachable, &[], &[])
    }
}
