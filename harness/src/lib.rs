//! Finds, blames and reduces miscompilations of LLVM IR.
