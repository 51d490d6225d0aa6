//! Generators of LLVM IR test cases and their inputs.
