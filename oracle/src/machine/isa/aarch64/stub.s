// What runs beside the tested code in its process. `executor/process/frame.rs` describes the frame.
// It keeps x16 and x17 for itself, as a linker's veneers do.
        .arch armv8-a+sve
        .set EVENT, 0; .set PC, 8; .set ADDRESS, 16; .set FLAGS, 24; .set FLOAT_STATUS, 32; .set THREAD, 40
        .set CORE, 64; .set FLOATS, 320; .set SIZE, 832
        .set READ, 63; .set WRITE, 64; .set EXIT_GROUP, 94

        .macro each_register action
        .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,18,19,20,21,22,23,24,25,26,27,28,29,30
        \action x\n, [x16, CORE + 8 * \n]
        .endr
        .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        \action q\n, [x16, FLOATS + 16 * \n]
        .endr
        .endm

begin:  b report
        .org 8
        b leave_code
        .org 16
        // A signal's handler, which never returns.
        adr x16, frame
        str x0, [x16, EVENT]
        ldr x17, [x1, 16]
        str x17, [x16, ADDRESS]
        ldr x17, [x2, 440]
        str x17, [x16, PC]
        ldr x17, [x2, 432]
        str x17, [x16, CORE + 8 * 31]
        str x18, [x16, CORE + 8 * 18]
        b report

leave_code:
        adr x16, frame
        str x17, [x16, PC]
        each_register str
        mov x17, sp
        str x17, [x16, CORE + 8 * 31]
        mrs x17, nzcv
        str x17, [x16, FLAGS]
        mrs x17, fpcr
        str x17, [x16, FLOAT_STATUS]
        str xzr, [x16, EVENT]

report: adr x16, frame
        mov x0, 0
        mov x1, x16
        mov x2, SIZE
        mov x8, WRITE
        svc 0
        mov x0, 0
        mov x8, READ
        svc 0
        cmp x0, SIZE
        b.ne quit
        ldr x17, [x16, EVENT]
        cbnz x17, system_call

        each_register ldr
        // No call preserves a predicate, or the bits of a vector above the first 128.
        ldr x17, [x16, SIZE + 64]
        ptrue p0.b
        ptrue p1.d, vl2
        not p1.b, p0/z, p1.b
        .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        mov z\n\().d, p1/m, x17
        .endr
        .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
        ptrue p\n\().h, vl3
        .endr
        ldr x17, [x16, CORE + 8 * 31]
        mov sp, x17
        ldr x17, [x16, FLAGS]
        msr nzcv, x17
        ldr x17, [x16, FLOAT_STATUS]
        msr fpcr, x17
        ldr x17, [x16, THREAD]
        msr tpidr_el0, x17
        ldr x17, [x16, PC]
        br x17

system_call:
        ldr x8, [x16, CORE]
        .irp n, 0, 1, 2, 3, 4, 5
        ldr x\n, [x16, CORE + 8 + 8 * \n]
        .endr
        svc 0
        str x0, [x16, CORE]
        b report

quit:   mov x8, EXIT_GROUP
        svc 0

        .set frame, begin + 4096
