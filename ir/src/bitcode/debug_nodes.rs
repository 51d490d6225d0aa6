//! The fields of each kind of debug-information node, in the order of its record.
//!
//! A record starts with a header, whose lowest bit says that the node is distinct.

use super::dwarf_names::Vocabulary::{self, *};

/// How a field is stored.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Any metadata's number plus one, or zero for none.
    Node,
    /// A node's number itself.
    DirectNode,
    /// As `Node`, for a string. An empty one is none.
    Text,
    /// As `Text`, but an empty one differs from none, which ends the record.
    FinalText,
    /// As `Node`; a plain number in the text is an `i64` constant.
    Bound,
    /// A number, or if the header has the kind's `sizes_are_nodes`, like a `Bound` without a sign.
    Size,
    Number,
    /// An `i32`.
    Signed,
    /// A number plus one, or zero for none.
    Optional,
    Truth,
    Word(Vocabulary),
    /// A `Word` of `Language`; or with the top bit set, the field `sourceLanguageName`.
    SourceLanguage,
    /// A count of words and a width, and then the words.
    Wide,
    /// Several fields: the label, lowest bit and width of each. Those of one bit are truths.
    Packed(&'static [(&'static str, u32, u32)]),
    Unused,
}

use Form::*;

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub label: &'static str,
    pub form: Form,
    /// What a field that the text leaves out is stored as.
    pub default: u64,
    /// Whether the text must state it even so.
    pub is_required: bool,
}

const fn field(label: &'static str, form: Form) -> Slot {
    Slot { label, form, default: 0, is_required: false }
}

const fn required(label: &'static str, form: Form) -> Slot {
    Slot { is_required: true, ..field(label, form) }
}

const fn usually(default: u64, slot: Slot) -> Slot {
    Slot { default, ..slot }
}

pub(super) struct Schema {
    pub kind: &'static str,
    pub code: u64,
    /// The bits of the header that mark today's layout.
    pub version: u64,
    pub sizes_are_nodes: u64,
    /// A truth in the header's second bit.
    pub header_label: &'static str,
    pub slots: &'static [Slot],
    /// Slots that LLVM 15 lacks. They are written only if one of them is used.
    pub newer: &'static [Slot],
}

const fn schema(kind: &'static str, code: u64, slots: &'static [Slot]) -> Schema {
    Schema { kind, code, version: 0, sizes_are_nodes: 0, header_label: "", slots, newer: &[] }
}

pub(super) const NAMED_LANGUAGE: u64 = 1 << 63;
pub(super) const NAMED_LANGUAGE_LABEL: &str = "sourceLanguageName";

const NAME: Slot = field("name", Text);
const FILE: Slot = field("file", Node);
const LINE: Slot = field("line", Number);
const COLUMN: Slot = field("column", Number);
const SCOPE: Slot = field("scope", Node);
const NEEDED_SCOPE: Slot = required("scope", Node);
const TAG: Slot = required("tag", Word(Tag));
const TYPE: Slot = field("type", Node);
const SIZE: Slot = field("size", Size);
const ALIGN: Slot = field("align", Number);
const FLAGS: Slot = field("flags", Word(Flags));
const ENCODING: Slot = field("encoding", Word(Encoding));
const ANNOTATIONS: Slot = field("annotations", Node);
const TEMPLATE_PARAMETERS: Slot = field("templateParams", Node);
const BASE_TYPE_TAG: Slot = usually(0x24, field("tag", Word(Tag)));
const BOUNDS: &[Slot] =
    &[field("count", Bound), field("lowerBound", Bound), field("upperBound", Bound), field("stride", Bound)];
const POINTER_AUTHENTICATION: Form = Packed(&[
    ("ptrAuthKey", 0, 4),
    ("ptrAuthIsAddressDiscriminated", 4, 1),
    ("ptrAuthExtraDiscriminator", 5, 16),
    ("ptrAuthIsaPointer", 21, 1),
    ("ptrAuthAuthenticatesNullValues", 22, 1),
]);

#[rustfmt::skip]
pub(super) const LOCATION: Schema = Schema {
    newer: &[field("atomGroup", Number), field("atomRank", Number)],
    ..schema("DILocation", 7, &[
        required("line", Number), COLUMN, required("scope", DirectNode), field("inlinedAt", Node), field("isImplicitCode", Truth),
    ])
};

/// Expressions, enumerators and generic nodes have records of their own shape.
#[rustfmt::skip]
pub(super) const SCHEMAS: &[Schema] = &[
    LOCATION,
    Schema { version: 4, ..schema("DISubrange", 13, BOUNDS) },
    schema("DIGenericSubrange", 45, BOUNDS),
    Schema {
        sizes_are_nodes: 2,
        newer: &[field("num_extra_inhabitants", Number), field("dataSize", Number)],
        ..schema("DIBasicType", 15, &[BASE_TYPE_TAG, NAME, SIZE, ALIGN, ENCODING, FLAGS])
    },
    Schema {
        sizes_are_nodes: 2,
        ..schema("DIFixedPointType", 49, &[
            BASE_TYPE_TAG, NAME, SIZE, ALIGN, ENCODING, FLAGS, required("kind", Word(FixedPoint)), field("factor", Signed),
            field("numerator", Wide), field("denominator", Wide),
        ])
    },
    Schema {
        sizes_are_nodes: 2,
        ..schema("DIStringType", 41, &[
            usually(0x12, field("tag", Word(Tag))), NAME, field("stringLength", Node), field("stringLengthExpression", Node),
            field("stringLocationExpression", Node), SIZE, ALIGN, ENCODING,
        ])
    },
    Schema {
        sizes_are_nodes: 2,
        newer: &[field("", POINTER_AUTHENTICATION)],
        ..schema("DIDerivedType", 17, &[
            TAG, NAME, FILE, LINE, SCOPE, required("baseType", Node), SIZE, ALIGN, field("offset", Size), FLAGS,
            field("extraData", Node), field("dwarfAddressSpace", Optional), ANNOTATIONS,
        ])
    },
    Schema {
        sizes_are_nodes: 2,
        ..schema("DISubrangeType", 48, &[
            NAME, FILE, LINE, SCOPE, SIZE, ALIGN, FLAGS, field("baseType", Node), field("lowerBound", Bound),
            field("upperBound", Bound), field("stride", Bound), field("bias", Bound),
        ])
    },
    Schema {
        version: 2,
        sizes_are_nodes: 4,
        newer: &[
            field("num_extra_inhabitants", Number), field("specification", Node),
            usually(u32::MAX as u64, field("enumKind", Word(EnumKind))), field("bitStride", Node),
        ],
        ..schema("DICompositeType", 18, &[
            TAG, NAME, FILE, LINE, SCOPE, field("baseType", Node), SIZE, ALIGN, field("offset", Size), FLAGS,
            field("elements", Node), field("runtimeLang", Word(Language)), field("vtableHolder", Node), TEMPLATE_PARAMETERS,
            field("identifier", Text), field("discriminator", Node), field("dataLocation", Node), field("associated", Node),
            field("allocated", Node), field("rank", Bound), ANNOTATIONS,
        ])
    },
    Schema { version: 2, ..schema("DISubroutineType", 19, &[FLAGS, required("types", Node), field("cc", Word(Convention))]) },
    Schema {
        newer: &[field("source", FinalText)],
        ..schema("DIFile", 16, &[
            required("filename", Text), required("directory", Text), field("checksumkind", Word(Checksum)), field("checksum", Text),
        ])
    },
    Schema {
        newer: &[field("sourceLanguageVersion", Number)],
        ..schema("DICompileUnit", 20, &[
            required("language", SourceLanguage), required("file", Node), field("producer", Text), required("isOptimized", Truth),
            field("flags", Text), required("runtimeVersion", Number), field("splitDebugFilename", Text),
            required("emissionKind", Word(Emission)), field("enums", Node), field("retainedTypes", Node), field("", Unused),
            field("globals", Node), field("imports", Node), field("dwoId", Number), field("macros", Node),
            usually(1, field("splitDebugInlining", Truth)), field("debugInfoForProfiling", Truth),
            field("nameTableKind", Word(NameTable)), field("rangesBaseAddress", Truth), field("sysroot", Text), field("sdk", Text),
        ])
    },
    Schema {
        version: 6,
        newer: &[field("keyInstructions", Truth)],
        ..schema("DISubprogram", 21, &[
            SCOPE, NAME, field("linkageName", Text), FILE, LINE, TYPE, field("scopeLine", Number), field("containingType", Node),
            required("spFlags", Word(SubprogramFlags)), field("virtualIndex", Number), FLAGS, field("unit", Node),
            TEMPLATE_PARAMETERS, field("declaration", Node), field("retainedNodes", Node), field("thisAdjustment", Signed),
            field("thrownTypes", Node), ANNOTATIONS, field("targetFuncName", Text),
        ])
    },
    schema("DILexicalBlock", 22, &[NEEDED_SCOPE, FILE, LINE, COLUMN]),
    schema("DILexicalBlockFile", 23, &[NEEDED_SCOPE, FILE, required("discriminator", Number)]),
    schema("DICommonBlock", 44, &[NEEDED_SCOPE, field("declaration", Node), NAME, FILE, LINE]),
    Schema { header_label: "exportSymbols", ..schema("DINamespace", 24, &[NEEDED_SCOPE, NAME]) },
    schema("DIMacro", 33, &[required("type", Word(Macro)), LINE, required("name", Text), field("value", Text)]),
    schema("DIMacroFile", 34, &[usually(3, field("type", Word(Macro))), LINE, required("file", Node), field("nodes", Node)]),
    schema("DIModule", 32, &[
        FILE, NEEDED_SCOPE, required("name", Text), field("configMacros", Text), field("includePath", Text),
        field("apinotes", Text), LINE, field("isDecl", Truth),
    ]),
    schema("DIAssignID", 47, &[]),
    schema("DITemplateTypeParameter", 25, &[NAME, required("type", Node), field("defaulted", Truth)]),
    schema("DITemplateValueParameter", 26, &[
        usually(0x30, field("tag", Word(Tag))), NAME, TYPE, field("defaulted", Truth), required("value", Node),
    ]),
    Schema {
        version: 4,
        ..schema("DIGlobalVariable", 27, &[
            SCOPE, NAME, field("linkageName", Text), FILE, LINE, TYPE, required("isLocal", Truth),
            usually(1, required("isDefinition", Truth)), field("declaration", Node), TEMPLATE_PARAMETERS, ALIGN, ANNOTATIONS,
        ])
    },
    Schema {
        version: 2,
        ..schema("DILocalVariable", 28, &[NEEDED_SCOPE, NAME, FILE, LINE, TYPE, field("arg", Number), FLAGS, ALIGN, ANNOTATIONS])
    },
    Schema {
        header_label: "isArtificial",
        newer: &[COLUMN, usually(u64::MAX, field("coroSuspendIdx", Number))],
        ..schema("DILabel", 40, &[NEEDED_SCOPE, required("name", Text), required("file", Node), required("line", Number)])
    },
    schema("DIGlobalVariableExpression", 37, &[required("var", Node), required("expr", Node)]),
    schema("DIObjCProperty", 30, &[
        NAME, FILE, LINE, field("setter", Text), field("getter", Text), field("attributes", Number), TYPE,
    ]),
    schema("DIImportedEntity", 31, &[TAG, NEEDED_SCOPE, field("entity", Node), LINE, NAME, FILE, field("elements", Node)]),
];

/// Whether a field takes any metadata, so that a string in it is written with a `!`.
pub(crate) fn holds_any_metadata(kind: &str, label: &str) -> bool {
    let slots = SCHEMAS.iter().filter(|schema| schema.kind == kind).flat_map(|schema| schema.slots);
    slots.filter(|slot| slot.form == Node).any(|slot| slot.label == label)
}
