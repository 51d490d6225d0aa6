/* Levenshtein's distance, a row at a time. */
#include "support.h"

static int min(int a, int b) { return a < b ? a : b; }

int distance(const char *a, int rows, const char *b, int columns) {
  int previous[201], current[201];
  for (int j = 0; j <= columns; j++) previous[j] = j;
  for (int i = 1; i <= rows; i++) {
    current[0] = i;
    for (int j = 1; j <= columns; j++)
      current[j] = min(min(previous[j], current[j - 1]) + 1, previous[j - 1] + (a[i - 1] != b[j - 1]));
    for (int j = 0; j <= columns; j++) previous[j] = current[j];
  }
  return previous[columns];
}

int main(void) {
  char a[200], b[200];
  uint32_t state = seed;
  for (int i = 0; i < 200; i++) a[i] = "ACGT"[next_random(&state) % 4], b[i] = "ACGT"[next_random(&state) % 4];
  printf("%d\n", distance(a, 150 + seed % 10, b, 180 + seed % 10));
}
