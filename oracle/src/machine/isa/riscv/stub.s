# What runs beside the tested code in its process. `executor/process/frame.rs` describes the frame.
# It keeps t1 and t3 for itself, as a linker's stubs do.
        .attribute arch, "rv64imafdv"
        .set EVENT, 0; .set PC, 8; .set ADDRESS, 16; .set FLOAT_STATUS, 32
        .set CORE, 64; .set FLOATS, 320; .set SIZE, 832
        .set READ, 63; .set WRITE, 64; .set EXIT_GROUP, 94

        # The frame starts the next page.
        .macro find_frame
        auipc t3, 1
        srli t3, t3, 12
        slli t3, t3, 12
        .endm
        .macro each_register core, float
        .irp n, 1,2,3,4,5,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,29,30,31
        \core x\n, CORE + 8 * \n(t3)
        .endr
        .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        \float f\n, FLOATS + 16 * \n(t3)
        .endr
        .endm

        j report
        .org 8
        j leave_code
        .org 16
        # A signal's handler, which never returns.
        find_frame
        sd a0, EVENT(t3)
        ld t1, 16(a1)
        sd t1, ADDRESS(t3)
        ld t1, 176(a2)
        sd t1, PC(t3)
        ld t1, 192(a2)
        sd t1, CORE + 8 * 2(t3)
        j report

leave_code:
        find_frame
        sd t1, PC(t3)
        each_register sd, fsd
        frcsr t1
        sd t1, FLOAT_STATUS(t3)
        sd zero, EVENT(t3)

report: find_frame
        li a0, 0
        mv a1, t3
        li a2, SIZE
        li a7, WRITE
        ecall
        li a0, 0
        li a7, READ
        ecall
        bne a0, a2, quit
        ld t1, EVENT(t3)
        bnez t1, system_call

        # No call preserves a vector register, the vector type and length, or the rounding of fixed-point numbers.
        ld t1, SIZE + 64(t3)
        vsetvli a0, zero, e64, m8, ta, ma
        .irp n, 0, 8, 16, 24
        vmv.v.x v\n, t1
        .endr
        vsetivli zero, 1, e16, m1, ta, ma
        csrwi vxrm, 3
        ld t1, FLOAT_STATUS(t3)
        fscsr t1
        each_register ld, fld
        ld t1, PC(t3)
        jr t1

system_call:
        ld a7, CORE(t3)
        .irp n, 0, 1, 2, 3, 4, 5
        ld a\n, CORE + 8 + 8 * \n(t3)
        .endr
        ecall
        sd a0, CORE(t3)
        j report

quit:   li a7, EXIT_GROUP
        ecall
