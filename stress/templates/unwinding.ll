; Control that leaves a call in another way than by returning.

let T = word(8, 64)
let inlining = $(noinline|alwaysinline||)
@_ZTIi = external constant ptr
@_ZTIl = external constant ptr
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_allocate_exception(${index()})
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare void @__cxa_rethrow()
declare i32 @llvm.eh.typeid.for(ptr)
define internal $T @thrower(ptr %p, $T %x) $inlining {
entry:
  store $T %x, ptr %p
  %bad = icmp $pred $T %x, $C
  br i1 %bad, label %throw, label %fine
throw:
  %object = call ptr @__cxa_allocate_exception(${index()} 8)
  store i64 7, ptr %object
  call void @__cxa_throw(ptr %object, ptr $(@_ZTIi|@_ZTIi|@_ZTIl), ptr null)
  unreachable
fine:
  store $T $C2, ptr %p
  ret $T %x
}
define internal $T @middle(ptr %p, $T %x) $(noinline||) personality ptr @__gxx_personality_v0 {
entry:
  %r = invoke $T @thrower(ptr %p, $T %x) to label %fine unwind label %pad
fine:
  ret $T %r
pad:
  %e = landingpad {ptr, i32} $(how: cleanup|cleanup|catch ptr null)
  if $(0|1|1)
    %old = load $T, ptr %p
    %new = add $T %old, 1
    store $T %new, ptr %p
  end
  if $(how: 1|1|0)
    resume {ptr, i32} %e
  else
    %raw = extractvalue {ptr, i32} %e, 0
    %caught = call ptr @__cxa_begin_catch(ptr %raw)
    invoke void @__cxa_rethrow() to label %never unwind label %again
  never:
    unreachable
  again:
    %second = landingpad {ptr, i32} cleanup
    call void @__cxa_end_catch()
    resume {ptr, i32} %second
  end
}
define internal $T @catcher($T %x, $T %y) $(noinline||) personality ptr @__gxx_personality_v0 {
entry:
  %t = alloca $T
  store $T 0, ptr %t
  %first = invoke $T $(@middle|@thrower)(ptr %t, $T %x) to label %next unwind label %pad
next:
  %second = invoke $T @middle(ptr %t, $T %y) to label %fine unwind label %pad
fine:
  ret $T $(%first|%second)
pad:
  %where = phi $T [$C3, %entry], [%first, %next]
  %e = landingpad {ptr, i32} $(cleanup||) $(catch ptr @_ZTIl||) catch ptr @_ZTIi $(catch ptr @_ZTIi|) catch ptr null
  %raw = extractvalue {ptr, i32} %e, 0
  %selector = extractvalue {ptr, i32} %e, 1
  %wanted = call i32 @llvm.eh.typeid.for(ptr @_ZTIi)
  %is_int = icmp eq i32 %selector, %wanted
  %caught = call ptr @__cxa_begin_catch(ptr %raw)
  call void @__cxa_end_catch()
  %left = load $T, ptr %t
  %r = select i1 %is_int, $T %left, $T %where
  ret $T %r
}
risky
weight 4
define $T @typed_catch($T %x, $T %y) {
  %r = call $T @catcher($T %x, $T %y)
  ret $T %r
}

let T = word(8, 64)
let len = 2
let E = T
declare i32 @_setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32) noreturn
define internal void @leave(ptr %buffer, i1 %c) $(noinline|) {
entry:
  br i1 %c, label %jump, label %stay
jump:
  call void @longjmp(ptr %buffer, i32 $(0|1|5))
  unreachable
stay:
  ret void
}
define internal $T @jumper(ptr %p, $T %x, i1 %c) {
entry:
  %buffer = alloca [64 x i64], align 16
  %t = alloca $T
  store volatile $T %x, ptr %t
  %code = call i32 @_setjmp(ptr %buffer) returns_twice
  %is_first = icmp eq i32 %code, 0
  br i1 %is_first, label %first, label %second
first:
  store volatile $T $C, ptr %t
  store $T $C2, ptr %p
  call void @leave(ptr %buffer, i1 %c)
  store $T %x, ptr %p
  br label %second
second:
  %a = load volatile $T, ptr %t
  %b = load $T, ptr %p
  %r = $eop $T %a, %b
  ret $T %r
}
risky
define $T @long_jump($array %a, $T %x, i1 %c) {
  %r = call $T @jumper(ptr %a, $T %x, i1 %c)
  ret $T %r
}

let T = word(8, 64)
@state = internal global $T $C
@last = global $T 0
declare i32 @atexit(ptr)
define internal void @at_exit() {
  if $(0|1|1)
    %x = load $T, ptr @state
    store volatile $T %x, ptr @last
  end
  ret void
}
risky
define void @exit_handler($T %x) {
  %status = call i32 @atexit(ptr @at_exit)
  store $T %x, ptr @state
  ret void
}

let T = word(8, 64)
@perhaps = extern_weak global i64
risky
define $T @weak_reference($T %x) {
entry:
  %is_there = icmp ne ptr @perhaps, null
  br i1 %is_there, label %read, label %done
read:
  %y = load $T, ptr @perhaps
  br label %done
done:
  %r = phi $T [%x, %entry], [%y, %read]
  ret $T %r
}
