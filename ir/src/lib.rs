//! LLVM IR without LLVM: data model, reader, printer and verifier.
