# What runs beside the tested code in its process. `executor/process/frame.rs` describes the frame.
        .intel_syntax noprefix
        .set EVENT, 0; .set PC, 8; .set ADDRESS, 16; .set STATUS, 24
        .set CORE, 64; .set FLOATS, 320; .set SIZE, 832
        .set READ, 0; .set WRITE, 1; .set EXIT_GROUP, 231
        # x87, SSE, AVX and the three parts of AVX-512.
        .set STATE, 0xe7

        .macro each_register action
        .set number, 0
        .irp register, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15
        \action \register
        .set number, number + 1
        .endr
        .endm
        .macro save register
        mov [rip + frame + CORE + 8 * number], \register
        .endm
        .macro restore register
        mov \register, [rip + frame + CORE + 8 * number]
        .endm

begin:  jmp start
        .org 8
        jmp leave_code
        .org 16
        # A signal's handler, which never returns.
        mov [rip + frame + EVENT], rdi
        mov rax, [rsi + 16]
        mov [rip + frame + ADDRESS], rax
        mov rax, [rdx + 168]
        mov [rip + frame + PC], rax
        mov rax, [rdx + 160]
        mov [rip + frame + CORE + 8 * 4], rax
        jmp report

        # The frame's floats are the start of an XSAVE area, whose rest is junk. Its header names the parts to load.
start:  xor ecx, ecx
        xgetbv
        and eax, STATE
        mov [rip + frame + SIZE], rax
        jmp report

leave_code:
        pop qword ptr [rip + frame + PC]
        each_register save
        lea rsp, [rip + frame + STATUS + 8]
        pushfq
        fxsave64 [rip + frame + FLOATS]
        mov qword ptr [rip + frame + EVENT], 0

report: xor edi, edi
        lea rsi, [rip + frame]
        mov edx, SIZE
        mov eax, WRITE
        syscall
        mov eax, READ
        syscall
        cmp rax, SIZE
        jne quit
        cmp qword ptr [rsi + EVENT], 0
        jne system_call

        mov eax, STATE
        xor edx, edx
        xrstor64 [rsi + FLOATS]
        lea rsp, [rsi + STATUS]
        popfq
        each_register restore
        jmp qword ptr [rip + frame + PC]

system_call:
        lea rbx, [rsi + CORE]
        .set number, 0
        .irp register, rax, rdi, rsi, rdx, r10, r8, r9
        mov \register, [rbx + 8 * number]
        .set number, number + 1
        .endr
        syscall
        mov [rbx], rax
        jmp report

quit:   mov eax, EXIT_GROUP
        syscall

        .set frame, begin + 4096
