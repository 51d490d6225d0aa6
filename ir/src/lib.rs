//! LLVM IR without LLVM: the data model, reader, printer, bitcode and verifier.
//!
//! A [`Module`] owns [`Global`]s. A defined [`Function`] owns a [`Body`], whose methods are the only
//! way to change instructions, so that use lists, predecessors and debug records stay right.
//! [`Type`]s and [`Constant`]s are plain values. This crate stores numbers and computes nothing with
//! them: the compiler and the oracle each bring their own arithmetic.
//!
//! [`parse`] reads text or bitcode, and a module displays as text. This builds one:
//!
//! ```
//! use irhound_ir::{BinOp, Body, Flags, Function, Global, Module, Type, Value};
//!
//! let mut body = Body::new(&[Type::I8]);
//! let entry = body.add_block("entry");
//! let mut builder = body.at_end(entry);
//! let sum = builder.flags(Flags::NSW).binary_imm(BinOp::Add, Value::Arg(0), 1);
//! builder.ret(Some(sum));
//!
//! let mut module = Module::new();
//! module.add(Global::new("next", Function::new(Type::I8, body)));
//! module.verify()?;
//! assert!(module.to_string().contains("%1 = add nsw i8 %0, 1"));
//! # Ok::<(), irhound_ir::VerifyError>(())
//! ```
//!
//! `docs/stability.md` says which of these items are promised to later versions.

#![warn(missing_docs)]

#[macro_use]
mod id;
#[macro_use]
mod keyword;

mod attribute;
mod bitcode;
mod body;
mod builder;
mod call;
mod constant;
mod data_layout;
mod flags;
mod float_text;
mod global;
mod import;
mod inst;
mod int;
mod interned;
mod intrinsic;
mod metadata;
mod module;
mod name;
mod numbering;
mod op;
mod print;
mod read;
pub mod summary;
mod type_names;
mod types;
mod use_lists;
mod verify;

pub use attribute::{
    Attr, AttrList, AttrSet, Attribute, CaptureParts, Captures, FpClass, Location, MemoryEffects, ModRef,
    TypeAttr,
};
#[doc(hidden)]
pub use bitcode::BitcodeWrapper;
pub use bitcode::{BitcodeError, BitcodeOptions, is_bitcode};
pub use body::{Block, Body, ConstId, DebugRecord, DebugRecordKind, Inst, Position, Value};
pub use builder::Builder;
pub use call::{Bundle, CallSite, CallingConv, TailKind};
pub use constant::{ConstExpr, Constant, InlineAsm};
pub use data_layout::{Align, DataLayout, DataLayoutError};
pub use flags::Flags;
pub use global::{
    Alias, AliasKind, ComdatKind, DllStorage, Function, Global, GlobalId, GlobalKind, Linkage, ThreadLocal,
    UnnamedAddr, Variable, Visibility,
};
#[doc(hidden)]
pub use import::MetadataIndex;
pub use inst::InstData;
pub use int::IntConst;
pub use interned::Interned;
pub use intrinsic::{Effects, Intrinsic};
pub use metadata::{Attachments, Field, MdId, MdNode, Metadata};
pub use module::{DebugStyle, Module};
pub use name::Name;
pub use op::{
    Access, Alloca, Atomic, BinOp, CastOp, Clause, CmpXchg, FloatPredicate, IntPredicate, LandingPad, Op,
    Ordering, RmwOp,
};
#[doc(hidden)]
pub use read::parse_arguments;
pub use read::{ReadError, ReadErrorKind, Reader, limits, parse};
pub use types::{ArrayType, FloatKind, Signature, StructType, Type, VectorType};
#[doc(hidden)]
pub use verify::Dominance;
pub use verify::VerifyError;
