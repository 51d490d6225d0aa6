//! What an LLVM IR program may do: interpreter, machine-code runner and refinement check.
