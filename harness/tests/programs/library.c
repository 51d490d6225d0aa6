// Everyday libc.
#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static jmp_buf way_out;

static void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
}

static void give_up(int code) { longjmp(way_out, code); }

int main(void) {
  int number;
  char word[8];
  double real;
  int count = sscanf("-12 apples 2.5e-1", "%d %7s %lf", &number, word, &real);
  say("%d %d %s %a\n", count, number, word, real);
  long huge = strtol("99999999999999999999", NULL, 10);
  say("%ld %d %.20Lf\n", huge, errno == ERANGE, 1.0L / 3);
  __asm__ volatile("" : "+r"(number) : : "memory");
  if (setjmp(way_out) == 0) give_up(3);
  say("back\n");
  return 0;
}
