// Without an argument it is clean. With the name of a function, it runs that one, which uses an uninitialized value.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline))
typedef int four __attribute__((vector_size(16)));
struct flags { unsigned low : 3, high : 5; };
struct large { long members[5]; };

// Each function is given `set`, and initializes all that it uses only if that is true.
volatile int sink;
APART static void touch(void *pointer) { __asm__ volatile("" : : "r"(pointer) : "memory"); }
#define DECIDE(condition) ((condition) ? sink++ : touch(0))

APART void stack(int set) { int local; touch(&local); if (set) local = 1; DECIDE(local); }
APART void heap(int set) { int *block = malloc(12); touch(block); block[1] = 0; if (set) block[2] = 1; touch(block); DECIDE(block[1] + block[2]); free(block); }
APART void bits(int set) { struct flags f; touch(&f); f.low = 1; if (set) f.high = 2; touch(&f); DECIDE(f.low == 1); DECIDE(f.high > 1); }
APART void copied(int set) { char from[40], to[40]; touch(from); memset(from, 1, 30 + 10 * set); memcpy(to, from, 40); touch(to); DECIDE(to[29]); DECIDE(to[33]); }
APART int last(struct large l) { return l.members[4] > 0; }
APART void by_value(int set) { struct large l; touch(&l); l.members[0] = 1; if (set) l.members[4] = 1; DECIDE(last(l)); }
APART int twice(int x) { return 2 * x; }
APART void argument(int set) { int local; touch(&local); if (set) local = 1; DECIDE(twice(local)); }
APART void address(int set) { static int table[4]; unsigned index; touch(&index); touch(table); if (set) index = 1; sink = table[index & 3]; }
APART void divisor(int set) { int local; touch(&local); if (set) local = 1; sink = sink / (local | 1); }
APART void lanes(int set) { four v; touch(&v); v[0] = 1; if (set) v[2] = 1; v += v; touch(&v); DECIDE(v[0]); DECIDE(v[2]); }
APART void floating(int set) { double d; touch(&d); if (set) d = 1; DECIDE(d * 3 > 2); }
APART void library(int set) { char text[8]; touch(text); text[0] = 'a'; text[3] = 0; if (set) text[1] = text[2] = 'b'; DECIDE(text[1] == 'b' && strlen(text) == 3); }

// The unset one is the last of its kind: in a register, in a vector register, or on the stack.
APART long sum(int count, ...) {
  va_list list;
  va_start(list, count);
  long total = 0;
  while (count--) {
    total += va_arg(list, long);
    total += (long)va_arg(list, double);
  }
  va_end(list);
  return total;
}
APART void variadic(int set) { long l; touch(&l); if (set) l = 1; DECIDE(sum(1, 1L, 2.0)); DECIDE(sum(2, 1L, 2.0, l, 3.0)); }
APART void variadic_float(int set) { double d; touch(&d); if (set) d = 1; DECIDE(sum(2, 1L, 2.0, 3L, d)); }
APART void variadic_stack(int set) {
  long l; touch(&l); if (set) l = 1;
  DECIDE(sum(9, 1L, 1., 2L, 2., 3L, 3., 4L, 4., 5L, 5., 6L, 6., 7L, 7., 8L, 8., l, 9.));
}

// These are clean whatever they are given.
APART __attribute__((no_sanitize("memory"))) int unchecked(int *p) { return *p; }
APART void masked(int set) { unsigned u; touch(&u); DECIDE((u & 0xf0) << 28); DECIDE((u | 1) == 0); DECIDE(unchecked((int *)&u) & 0); }

#define ENTRY(name) {#name, name}
static const struct { const char *name; void (*run)(int); } all[] = {
  ENTRY(stack), ENTRY(heap), ENTRY(bits), ENTRY(copied), ENTRY(by_value), ENTRY(argument), ENTRY(address), ENTRY(divisor),
  ENTRY(lanes), ENTRY(floating), ENTRY(library), ENTRY(variadic), ENTRY(variadic_float), ENTRY(variadic_stack), ENTRY(masked),
};

int main(int count, char **words) {
  for (unsigned index = 0; index < sizeof all / sizeof *all; index++)
    all[index].run(count < 2 || strcmp(words[1], all[index].name) != 0);
  puts("done");
  fflush(stdout);
}
