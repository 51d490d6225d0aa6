; Calls of the C library in the contexts in which optimizers rewrite them.

let Z = index()
let size = between(1, 6)
@text = private constant [${size + 1} x i8] [${list(size, i8, $(97|98|99|0|200))}, i8 0]
declare i32 @strcmp(ptr, ptr)
declare i32 @strncmp(ptr, ptr, $Z)
declare i32 @memcmp(ptr, ptr, $Z)
define i1 @compared_with_text(ptr byref([12 x i8]) %a, i8 range(i8 0, 8) %last, i8 %first) {
  call void @llvm.memcpy(ptr %a, ptr @text, i64 ${between(0, size)}, i1 false)
  %p = getelementptr inbounds i8, ptr %a, i8 ${between(0, size)}
  store i8 %first, ptr %p
  %end = getelementptr inbounds i8, ptr %a, i8 %last
  store i8 0, ptr %end
  %order = call i32 @$(how: strcmp|strncmp|memcmp)($(ptr %a, ptr @text|ptr @text, ptr %a)$(how: |, $Z ${between(0, 8)}|, $Z ${between(0, size + 1)}))
  %r = icmp $(eq|ne|slt|sgt|sge) i32 %order, 0
  ret i1 %r
}

let Z = index()
let E = i8
let len = 40
declare i32 @memcmp(ptr, ptr, $Z)
define i1 @blocks_compared($array %a, $array noalias %b, i8 %x) {
  call void @llvm.memcpy(ptr %b, ptr %a, i64 36, i1 false)
  %p = $at %b, i64 ${between(0, 17)}
  store i8 %x, ptr %p
  %order = call i32 @memcmp(ptr %a, ptr %b, $Z $(1|2|3|4|7|8|12|16|${between(0, 33)}))
  %r = icmp $(eq|ne|slt|sgt|sge) i32 %order, 0
  ret i1 %r
}

let Z = index()
let size = between(1, 7)
let base = $(0|9|48|97|126|250)
@set = private constant [${size + 1} x i8] [${list(size, i8, base + $(run: $i|${between(0, 12)}))}, i8 0]
declare ptr @memchr(ptr, i32, $Z)
declare ptr @memrchr(ptr, i32, $Z)
declare ptr @strchr(ptr, i32)
define i1 @member_of_set(i32 %x, $Z range($Z 0, ${size + 2}) %n) {
  %found = call ptr @$($(memchr|memchr|memrchr)(ptr @set, i32 %x, $Z $(%n|$size|$size))|strchr(ptr @set, i32 %x))
  %r = icmp $eq ptr %found, $(null|null|@set)
  ret i1 %r
}

let Z = index()
@first = private constant [7 x i8] [${list(6, i8, $(97|97|97|98|0))}, i8 0]
@second = private constant [4 x i8] c"xyz\00"
declare $Z @strlen(ptr)
declare $Z @strnlen(ptr, $Z)
define $Z @length_of_choice(i1 %c, $Z range($Z 0, 7) %i, $Z %most) {
  %tail = getelementptr inbounds $([7 x i8], ptr @first, $Z 0,|i8, ptr @first,) $Z %i
  %either = select i1 %c, ptr $(@first|%tail), ptr @second
  %length = call $Z @$(strlen(ptr $(%tail|%either))|strnlen(ptr $(%tail|%either), $Z $(%most|0|1|3)))
  %none = icmp eq $Z %length, 0
  %r = select i1 %none, $Z %most, $Z $(%length|1)
  ret $Z %r
}

let Z = index()
@text = private constant [6 x i8] [${list(5, i8, $(97|98|99|100|0))}, i8 0]
declare ptr @strcpy(ptr, ptr)
declare ptr @strcat(ptr, ptr)
declare ptr @strncpy(ptr, ptr, $Z)
declare ptr @strncat(ptr, ptr, $Z)
declare $Z @strlen(ptr)
define $Z @string_built(ptr byref([24 x i8]) %a) {
  call void @llvm.memset(ptr %a, i8 0, i64 $(24|24|16), i1 false)
  call ptr @$(strcpy(ptr %a, ptr @text)|strncpy(ptr %a, ptr @text, $Z ${between(0, 9)}))
  call ptr @$(strcat(ptr %a, ptr @text)|strncat(ptr %a, ptr @text, $Z ${between(0, 7)}))
  %r = call $Z @strlen(ptr %a)
  ret $Z %r
}

let Z = index()
let size = $(8|16|24)
declare ptr @malloc($Z)
declare ptr @calloc($Z, $Z)
declare void @free(ptr)
define i8 @cleared_allocation(i8 %x, i1 %c) {
entry:
  %p = call ptr @$(how: malloc($Z $size)|calloc($Z 1, $Z $size))
  %failed = icmp eq ptr %p, null
  br i1 %failed, label %none, label %some
none:
  ret i8 0
some:
  if $(0|1)
    store i8 %x, ptr %p
  end
  call void @llvm.memset(ptr %p, i8 $(0|0|1), i64 $(how: $size|${size - $(0|4)}), i1 false)
  %q = getelementptr inbounds i8, ptr %p, i64 $(0|${size - 1})
  br i1 %c, label %write, label %read
write:
  store i8 %x, ptr %q
  br label %read
read:
  %r = load i8, ptr %q
  call void @free(ptr %p)
  ret i8 %r
}

let name = $(floor|ceil|trunc|round|rint|nearbyint|fabs|sqrt)
declare double @${name}(double)
define float @computed_in_double(float %x) {
  %wide = fpext float %x to double
  %value = call double @${name}(double %wide)
  %r = fptrunc double %value to float
  ret float %r
}

risky
let F = $(kind: double|float)
let f = $(kind: |f)
let I = word(8, 64)
declare $F @pow${f}($F, $F)
declare $F @exp2${f}($F)
declare $F @sqrt${f}($F)
declare $F @fmod${f}($F, $F)
define $F @powers($F %x, $I %i) {
  %whole = ${s}itofp $I %i to $F
  %square = fmul $fast $F %x, %x
  %r = call $fast $F @$(pow${f}($F $(2.0|4.0|%x), $F %whole)|exp2${f}($F %whole)|sqrt${f}($F %square)|pow${f}($F %x, $F $(0.5|-0.5|2.0|-1.0))|fmod${f}($F $(%x|%whole), $F $K))
  ret $F %r
}

risky
let name = $(sin|cos|tan|erf|cbrt)
declare double @${name}(double)
define double @symmetric_function(double %x, double %y) {
  %a = $(fneg double %x|call double @llvm.fabs(double %x)|call double @llvm.copysign(double %x, double %y))
  %r = call double @${name}(double %a)
  ret double %r
}
