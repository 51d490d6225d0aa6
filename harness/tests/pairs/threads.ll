;--- miscompile: a conditional store to a variable becomes unconditional
@g = global i8 0
define void @src(i1 noundef %c, i8 noundef %v) {
  br i1 %c, label %then, label %done
then:
  store i8 %v, ptr @g
  br label %done
done:
  ret void
}
define void @tgt(i1 noundef %c, i8 noundef %v) {
  %old = load i8, ptr @g
  %new = select i1 %c, i8 %v, i8 %old
  store i8 %new, ptr @g
  ret void
}
;--- miscompile: the same through an argument that is only dereferenceable
define void @src(ptr noalias dereferenceable(1) %p, i1 noundef %c, i8 noundef %v) {
  br i1 %c, label %then, label %done
then:
  store i8 %v, ptr %p
  br label %done
done:
  ret void
}
define void @tgt(ptr noalias dereferenceable(1) %p, i1 noundef %c, i8 noundef %v) {
  %old = load i8, ptr %p
  %new = select i1 %c, i8 %v, i8 %old
  store i8 %new, ptr %p
  ret void
}
;--- ok: the same through an argument that is writable
define void @src(ptr noalias writable dereferenceable(1) %p, i1 noundef %c, i8 noundef %v) {
  br i1 %c, label %then, label %done
then:
  store i8 %v, ptr %p
  br label %done
done:
  ret void
}
define void @tgt(ptr noalias writable dereferenceable(1) %p, i1 noundef %c, i8 noundef %v) {
  %old = load i8, ptr %p
  %new = select i1 %c, i8 %v, i8 %old
  store i8 %new, ptr %p
  ret void
}
;--- ok: the same to a thread-local variable
@g = thread_local global i8 0
define void @src(i1 noundef %c, i8 noundef %v) {
  br i1 %c, label %then, label %done
then:
  store i8 %v, ptr @g
  br label %done
done:
  ret void
}
define void @tgt(i1 noundef %c, i8 noundef %v) {
  %old = load i8, ptr @g
  %new = select i1 %c, i8 %v, i8 %old
  store i8 %new, ptr @g
  ret void
}
;--- ok: the same after a store that always happens
@g = global i8 0
define void @src(i1 noundef %c, i8 noundef %v) {
  store i8 1, ptr @g
  br i1 %c, label %then, label %done
then:
  store i8 %v, ptr @g
  br label %done
done:
  ret void
}
define void @tgt(i1 noundef %c, i8 noundef %v) {
  %new = select i1 %c, i8 %v, i8 1
  store i8 %new, ptr @g
  ret void
}
;--- miscompile: a store is added on a few inputs that only the solver finds
@g = global i8 0
define void @src(i32 noundef %x) {
  ret void
}
define void @tgt(i32 noundef %x) {
  %m = mul i32 %x, %x
  %n = xor i32 %m, %x
  %c = icmp eq i32 %n, 2356754112
  br i1 %c, label %then, label %done
then:
  %v = load i8, ptr @g
  store i8 %v, ptr @g
  br label %done
done:
  ret void
}
;--- miscompile: a store of one byte is widened over its neighbour
@g = global <2 x i8> zeroinitializer
define void @src(i8 %v) {
  store i8 %v, ptr @g
  ret void
}
define void @tgt(i8 %v) {
  %old = load <2 x i8>, ptr @g
  %new = insertelement <2 x i8> %old, i8 %v, i32 0
  store <2 x i8> %new, ptr @g
  ret void
}
;--- miscompile: a load is hoisted over the acquire that guards it
@flag = global i32 0
@data = global i32 0
define i32 @src() {
  %f = load atomic i32, ptr @flag acquire, align 4
  %d = load i32, ptr @data
  ret i32 %d
}
define i32 @tgt() {
  %d = load i32, ptr @data
  %f = load atomic i32, ptr @flag acquire, align 4
  ret i32 %d
}
;--- miscompile: a store is hoisted over an acquiring fence
@flag = global i32 0
@data = global i32 0
define void @src() {
  fence acquire
  store i32 1, ptr @data
  ret void
}
define void @tgt() {
  store i32 1, ptr @data
  fence acquire
  ret void
}
;--- ok: a load is sunk past an acquire
@flag = global i32 0
@data = global i32 0
define i32 @src() {
  %d = load i32, ptr @data
  %f = load atomic i32, ptr @flag acquire, align 4
  ret i32 %d
}
define i32 @tgt() {
  %f = load atomic i32, ptr @flag acquire, align 4
  %d = load i32, ptr @data
  ret i32 %d
}
;--- ok: a load is hoisted over a monotonic one
@flag = global i32 0
@data = global i32 0
define i32 @src() {
  %f = load atomic i32, ptr @flag monotonic, align 4
  %d = load i32, ptr @data
  ret i32 %d
}
define i32 @tgt() {
  %d = load i32, ptr @data
  %f = load atomic i32, ptr @flag monotonic, align 4
  ret i32 %d
}
;--- ok: a load through a noalias argument is hoisted over an acquire
@flag = global i32 0
@data = global i32 0
define i32 @src(ptr noalias dereferenceable(4) %p) {
  %f = load atomic i32, ptr @flag acquire, align 4
  %d = load i32, ptr %p, align 1
  ret i32 %d
}
define i32 @tgt(ptr noalias dereferenceable(4) %p) {
  %d = load i32, ptr %p, align 1
  %f = load atomic i32, ptr @flag acquire, align 4
  ret i32 %d
}
;--- undecided: a function that fences and promises to touch no memory becomes nosync
define void @src() memory(none) {
  fence acquire
  ret void
}
define void @tgt() memory(none) nosync {
  fence acquire
  ret void
}
;--- ok: an unordered load goes, beside an update in a narrower scope
@g = global i8 0
define void @src() {
  load atomic i8, ptr @g unordered, align 1
  atomicrmw max ptr @g, i8 0 syncscope("singlethread") seq_cst, align 1
  ret void
}
define void @tgt() {
  atomicrmw max ptr @g, i8 0 syncscope("singlethread") seq_cst, align 1
  ret void
}
;--- miscompile: an exchange becomes a load and a store that always happens
@g = global i8 0
define i8 @src(i8 noundef %old, i8 noundef %new) {
  %pair = cmpxchg ptr @g, i8 %old, i8 %new monotonic monotonic
  %v = extractvalue { i8, i1 } %pair, 0
  ret i8 %v
}
define i8 @tgt(i8 noundef %old, i8 noundef %new) {
  %v = load atomic i8, ptr @g monotonic, align 1
  %same = icmp eq i8 %v, %old
  %next = select i1 %same, i8 %new, i8 %v
  store atomic i8 %next, ptr @g monotonic, align 1
  ret i8 %v
}
;--- miscompile: an update that acquires is split into a load and a store
@g = global i8 0
define i8 @src() {
  %v = atomicrmw add ptr @g, i8 1 seq_cst
  ret i8 %v
}
define i8 @tgt() {
  %v = load atomic i8, ptr @g seq_cst, align 1
  %next = add i8 %v, 1
  store atomic i8 %next, ptr @g seq_cst, align 1
  ret i8 %v
}
;--- miscompile: a load is reused across an unlock and a lock
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load i32, ptr @g
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %b = load i32, ptr @g
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  ret i32 0
}
;--- miscompile: the same across fences
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load i32, ptr @g
  fence release
  store atomic i32 0, ptr @lock monotonic, align 4
  %was = load atomic i32, ptr @lock monotonic, align 4
  fence acquire
  %b = load i32, ptr @g
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  fence release
  store atomic i32 0, ptr @lock monotonic, align 4
  %was = load atomic i32, ptr @lock monotonic, align 4
  fence acquire
  ret i32 0
}
;--- ok: a load is reused across a lock and an unlock
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load i32, ptr @g
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  store atomic i32 0, ptr @lock release, align 4
  %b = load i32, ptr @g
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  store atomic i32 0, ptr @lock release, align 4
  ret i32 0
}
;--- ok: a load is reused across one update that acquires and releases
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load i32, ptr @g
  %was = atomicrmw add ptr @lock, i32 1 acq_rel
  %b = load i32, ptr @g
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  %was = atomicrmw add ptr @lock, i32 1 acq_rel
  ret i32 0
}
;--- ok: a load through a noalias argument is reused across an unlock and a lock
@g = global i32 0
@lock = global i32 0
define i32 @src(ptr noalias %p) {
  %a = load i32, ptr %p
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %b = load i32, ptr %p
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt(ptr noalias %p) {
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  ret i32 0
}
;--- ok: an invariant load is reused across an unlock and a lock
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load i32, ptr @g, !invariant.load !{}
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %b = load i32, ptr @g, !invariant.load !{}
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  ret i32 0
}
;--- miscompile: a store that an unlock publishes is dropped for one after the next lock
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  store i32 1, ptr @g
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  store i32 2, ptr @g
  store atomic i32 0, ptr @lock release, align 4
  ret i32 0
}
define i32 @tgt() {
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  store i32 2, ptr @g
  store atomic i32 0, ptr @lock release, align 4
  ret i32 0
}
;--- miscompile: a load is hoisted over the second of two locks
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %too = load atomic i32, ptr @lock acquire, align 4
  %b = load i32, ptr @g
  ret i32 %b
}
define i32 @tgt() {
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %b = load i32, ptr @g
  %too = load atomic i32, ptr @lock acquire, align 4
  ret i32 %b
}
;--- ok: earlier accesses to the lock become stronger
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  store atomic i32 0, ptr @lock monotonic, align 4
  %x = load atomic i32, ptr @lock monotonic, align 4
  %a = load i32, ptr @g
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %b = load i32, ptr @g
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  store atomic i32 0, ptr @lock seq_cst, align 4
  %x = load atomic i32, ptr @lock seq_cst, align 4
  %a = load i32, ptr @g
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %b = load i32, ptr @g
  %r = sub i32 %b, %a
  ret i32 %r
}
;--- ok: an unused load of the lock goes
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %x = load atomic i32, ptr @lock monotonic, align 4
  %a = load i32, ptr @g
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %b = load i32, ptr @g
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  %a = load i32, ptr @g
  store atomic i32 0, ptr @lock release, align 4
  %was = atomicrmw xchg ptr @lock, i32 1 acquire
  %b = load i32, ptr @g
  %r = sub i32 %b, %a
  ret i32 %r
}
;--- miscompile: two monotonic loads of one address change places
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load atomic i32, ptr @g monotonic, align 4
  %b = load atomic i32, ptr @g monotonic, align 4
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  %b = load atomic i32, ptr @g monotonic, align 4
  %a = load atomic i32, ptr @g monotonic, align 4
  %r = sub i32 %b, %a
  ret i32 %r
}
;--- ok: two monotonic loads merge
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load atomic i32, ptr @g monotonic, align 4
  %b = load atomic i32, ptr @g monotonic, align 4
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  %a = load atomic i32, ptr @g monotonic, align 4
  %b = load atomic i32, ptr @g monotonic, align 4
  %r = sub i32 %a, %a
  ret i32 %r
}
;--- miscompile: a monotonic load is made twice
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load atomic i32, ptr @g monotonic, align 4
  %b = load atomic i32, ptr @g monotonic, align 4
  %r = sub i32 %a, %a
  ret i32 %r
}
define i32 @tgt() {
  %a = load atomic i32, ptr @g monotonic, align 4
  %b = load atomic i32, ptr @g monotonic, align 4
  %r = sub i32 %b, %a
  ret i32 %r
}
;--- ok: two monotonic loads of two addresses change places
@g = global i32 0
@lock = global i32 0
define i32 @src() {
  %a = load atomic i32, ptr @g monotonic, align 4
  %b = load atomic i32, ptr @lock monotonic, align 4
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @tgt() {
  %b = load atomic i32, ptr @lock monotonic, align 4
  %a = load atomic i32, ptr @g monotonic, align 4
  %r = sub i32 %b, %a
  ret i32 %r
}
;--- miscompile: the success of a weak exchange is told from the value that it found
define i1 @src(ptr %p, i32 noundef %a, i32 noundef %b) {
  %x = cmpxchg weak ptr %p, i32 %a, i32 %b monotonic monotonic
  %r = extractvalue {i32, i1} %x, 1
  ret i1 %r
}
define i1 @tgt(ptr %p, i32 noundef %a, i32 noundef %b) {
  %x = cmpxchg weak ptr %p, i32 %a, i32 %b monotonic monotonic
  %v = extractvalue {i32, i1} %x, 0
  %r = icmp eq i32 %v, %a
  ret i1 %r
}
;--- ok: the same, once the exchange is strong
define i1 @src(ptr %p, i32 noundef %a, i32 noundef %b) {
  %x = cmpxchg weak ptr %p, i32 %a, i32 %b monotonic monotonic
  %r = extractvalue {i32, i1} %x, 1
  ret i1 %r
}
define i1 @tgt(ptr %p, i32 noundef %a, i32 noundef %b) {
  %x = cmpxchg ptr %p, i32 %a, i32 %b monotonic monotonic
  %v = extractvalue {i32, i1} %x, 0
  %r = icmp eq i32 %v, %a
  ret i1 %r
}
;--- ok: an exchange that compares poison leaves poison, whatever the place held
@g = global i8 0
define void @src() {
  store i8 poison, ptr @g
  %x = cmpxchg ptr @g, i8 poison, i8 0 seq_cst monotonic
  ret void
}
define void @tgt() {
  %x = cmpxchg ptr @g, i8 poison, i8 0 seq_cst monotonic
  ret void
}
;--- miscompile: so a target may not make its operand poison
@g = global i8 0
define void @src(i8 noundef %a) {
  %b = add i8 %a, 1
  %x = cmpxchg ptr @g, i8 %b, i8 7 seq_cst monotonic
  ret void
}
define void @tgt(i8 noundef %a) {
  %b = add nsw i8 %a, 1
  %x = cmpxchg ptr @g, i8 %b, i8 7 seq_cst monotonic
  ret void
}
