/* Solves a linear system by Gaussian elimination. */
#include "support.h"

#include <math.h>

enum { N = 40 };
static double rows[N][N + 1], solution[N];

static void eliminate(int column) {
  int best = column;
  for (int i = column + 1; i < N; i++)
    if (fabs(rows[i][column]) > fabs(rows[best][column])) best = i;
  for (int j = 0; j <= N; j++) {
    double held = rows[best][j];
    rows[best][j] = rows[column][j];
    rows[column][j] = held;
  }
  for (int i = column + 1; i < N; i++) {
    double factor = rows[i][column] / rows[column][column];
    for (int j = column; j <= N; j++) rows[i][j] -= factor * rows[column][j];
  }
}

int main(void) {
  uint32_t state = seed;
  for (int i = 0; i < N; i++)
    for (int j = 0; j <= N; j++) rows[i][j] = next_random(&state) % 200 / 10.0 - 10;
  for (int column = 0; column < N; column++) eliminate(column);
  for (int i = N - 1; i >= 0; i--) {
    double rest = rows[i][N];
    for (int j = i + 1; j < N; j++) rest -= rows[i][j] * solution[j];
    solution[i] = rest / rows[i][i];
  }
  printf("%.4f %.4f\n", solution[0], solution[N - 1]);
}
