#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Keeps the optimizer from working everything out. */
volatile int seven = 7;

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

__attribute__((noinline)) static double total(int pairs, ...) {
  va_list list;
  va_start(list, pairs);
  double sum = 0;
  while (pairs--) {
    sum += va_arg(list, int);
    sum += va_arg(list, double);
  }
  va_end(list);
  return sum;
}

/* Called often enough that dead objects have to be collected. */
__attribute__((noinline)) static void accumulate(int *restrict sum, int step) {
  volatile int copy[2] = {step, 1};
  *sum += copy[step & 1] % 5;
}

int main(void) {
  int *numbers = realloc(calloc(4, sizeof(int)), 40 * sizeof(int)), sum = 0;
  for (int i = 0; i < 40; i++) numbers[i] = i * seven % 23;
  qsort(numbers, 40, sizeof(int), by_value);
  for (int i = 0; i < 50000; i++) accumulate(&sum, i);
  printf("%d %d %d\n", numbers[9], numbers[39], sum);
  free(numbers);

  char text[40];
  snprintf(text, sizeof text, "%s-%03d", "hound", seven);
  for (char *c = strcat(text, "!"); *c; c++) putchar(isalpha(*c) ? toupper(*c) : *c);
  fprintf(stdout, " %zu %d %ld\n", strlen(text), strcmp(text, "hoof") > 0, strtol(strchr(text, '-'), 0, 10));
  printf("[%-5d|%+.3d|%#x|%hhd|%lld|%*c]\n", seven, seven, 255, 300, -1000000000000LL / seven, 3, 'c');
  printf("%8.3f %e %g %g %.4f\n", sqrt(seven), 1234.5 * seven, 1e-5 * seven, total(2, 1, 0.5, seven, 0.25), sin(seven));
  return 0;
}
