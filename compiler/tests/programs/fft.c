/* A radix-2 fast Fourier transform, there and back. */
#include "support.h"

#include <math.h>

typedef struct { double re, im; } Complex;

static Complex times(Complex a, Complex b) { return (Complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }

void transform(Complex *data, int size, int direction) {
  for (int i = 1, j = 0; i < size; i++) {
    int bit = size >> 1;
    for (; j & bit; bit >>= 1) j ^= bit;
    j ^= bit;
    if (i < j) {
      Complex held = data[i];
      data[i] = data[j];
      data[j] = held;
    }
  }
  for (int half = 1; half < size; half *= 2) {
    Complex step = {cos(M_PI / half), direction * sin(M_PI / half)};
    for (int start = 0; start < size; start += 2 * half) {
      Complex turn = {1, 0};
      for (int i = start; i < start + half; i++) {
        Complex even = data[i], odd = times(data[i + half], turn);
        data[i] = (Complex){even.re + odd.re, even.im + odd.im};
        data[i + half] = (Complex){even.re - odd.re, even.im - odd.im};
        turn = times(turn, step);
      }
    }
  }
}

int main(void) {
  static Complex data[1024];
  uint32_t state = seed;
  for (int i = 0; i < 1024; i++) data[i].re = next_random(&state) % 100;
  transform(data, 1024, -1);
  double energy = 0;
  for (int i = 0; i < 1024; i++) energy += data[i].re * data[i].re + data[i].im * data[i].im;
  transform(data, 1024, 1);
  printf("%.0f %.2f\n", energy / 1024, data[7].re / 1024);
}
