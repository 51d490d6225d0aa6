/* Products, a transposition and a trace of integer matrices. */
#include "support.h"

void multiply(int n, const int *a, const int *b, int *product) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) product[i * n + j] = 0;
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++) product[i * n + j] += a[i * n + k] * b[k * n + j];
  }
}

void transpose(int n, int *matrix) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) {
      int held = matrix[i * n + j];
      matrix[i * n + j] = matrix[j * n + i];
      matrix[j * n + i] = held;
    }
}

int main(void) {
  uint32_t state = seed;
  int n = 32 + seed % 4, trace = 0;
  int *a = malloc(n * n * sizeof(int)), *b = malloc(n * n * sizeof(int)), *c = malloc(n * n * sizeof(int));
  for (int i = 0; i < n * n; i++) a[i] = next_random(&state) % 10, b[i] = next_random(&state) % 10;
  multiply(n, a, b, c);
  transpose(n, c);
  multiply(n, c, a, b);
  for (int i = 0; i < n; i++) trace += b[i * n + i];
  printf("%d\n", trace);
}
