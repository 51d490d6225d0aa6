// Prints the labels of values that have come different ways.
#include <sanitizer/dfsan_interface.h>
#include <stdio.h>
#include <string.h>

#define APART __attribute__((noinline))
#define SHOW(value) printf("%s %d\n", #value, dfsan_get_label((long)(value)))
struct pair { long first, second; };

APART int add(int x, int y) { return x + y; }
APART int second(int x, int y) { return y; }
APART struct pair swap(struct pair p) { return (struct pair){p.second, p.first}; }
int (*volatile pointer)(int, int) = add;
int table[4] = {5, 6, 7, 8};

#ifdef NATIVE
// The ABI list names these, and they are compiled without instrumentation.
int discarded(int), functional(int, int), custom(int, int), unknown(int), custom_variadic(int, ...);
int (*volatile native_pointer)(int, int) = custom;
APART int forced(int x) { return x + 1; }
#endif

int main(void) {
  int a = 1, b = 2, c = 3;
  dfsan_set_label(1, &a, sizeof a);
  dfsan_set_label(2, &b, sizeof b);
  dfsan_set_label(4, &c, 1);
  SHOW(a);
  SHOW(a * b + 7);
  SHOW(c);
  SHOW(add(a, c));
  SHOW(second(a, b));
  SHOW(pointer(b, c));
  SHOW(swap((struct pair){a, b}).first);
  SHOW(table[a]);
  SHOW(a * 1.5);
  static char from[16], to[16];
  memset(from, a, 4);
  from[9] = b;
  __builtin_memcpy(to, from, sizeof to);
  printf("bytes %d %d %d\n", dfsan_read_label(to, 4), dfsan_read_label(to + 4, 5), dfsan_read_label(to, 16));
  to[9] = 0;
  printf("overwritten %d\n", dfsan_read_label(to, 16));
  // These go through the runtime's wrappers.
  static char text[16];
  void *(*volatile fill)(void *, int, size_t) = memset;
  fill(from + 4, b, 1);
  SHOW(strcpy(text + c, from));
  SHOW(strlen(text + 3));
  printf("text %d %d\n", dfsan_read_label(text, 7), dfsan_read_label(text + 7, 9));
#ifdef NATIVE
  SHOW(discarded(a));
  SHOW(functional(a, b));
  SHOW(custom(a, b));
  SHOW(native_pointer(a, c));
  SHOW(custom_variadic(a, b, c));
  SHOW(unknown(a));
  SHOW(forced(a));
  SHOW(strcmp(to, "\1"));
  if (dfsan_get_track_origins()) {
    char trace[4096];
    dfsan_sprint_origin_trace(to, 0, trace, sizeof trace);
    printf("stored %d, created %d\n", strstr(trace, "stored to memory") != 0, strstr(trace, "was created") != 0);
  }
#endif
}
