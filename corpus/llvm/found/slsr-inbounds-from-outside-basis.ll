; An address is rebuilt from one outside its object, and keeps `inbounds`.
; blame: slsr
; report: none found
; miscompile: 22
; ok: 14 19
; passes: slsr
; entry: f
; input:
@g1 = global [1 x i8] zeroinitializer, align 32

define i64 @f() {
entry:
  %v1 = getelementptr i16, ptr @g1, i64 1
  %v2 = sext i8 0 to i64
  %v3 = getelementptr inbounds i16, ptr @g1, i64 %v2
  %v4 = ptrtoint ptr %v3 to i64
  ret i64 %v4
}
