/* A scanner whose rare cases come first, and make its helpers look too large to inline. */
#include <stdint.h>
#include <stdio.h>

static volatile uint32_t seed = 12345;
static uint32_t totals[8], history[16], errors;

__attribute__((noinline)) static void report(uint32_t code, uint32_t value) {
  for (int i = 0; i < 16; i++) history[i] = history[i] * 31 + (value >> i) + code;
  errors++;
}

uint32_t classify(uint32_t byte, uint32_t state) {
  if (byte == 0) { report(1, state); report(2, state >> 3); return 7; }
  if (byte == 200) { report(3, state); totals[1] += state % 11; return 6; }
  if (byte > 254) { report(4, byte); report(5, state); return 5; }
  if (byte == 77) { totals[2] ^= state; report(6, state * 3); return 4; }
  return byte & 3;
}

uint32_t advance(uint32_t state, uint32_t kind) {
  if (kind < 4) {
    state = state * 5 + kind;
  } else {
    report(7, state);
    if (kind == 7) report(8, state / 3); else report(9, state / 7);
    state = state / (kind + 1) + totals[kind];
    report(10, state);
  }
  if (state % 512 == 0) { report(11, state); report(12, kind); state++; }
  return state;
}

int main(void) {
  uint32_t random = seed, state = 1;
  for (int i = 0; i < 5000; i++) {
    random = random * 1664525u + 1013904223u;
    uint32_t kind = classify(random >> 24, state);
    totals[kind]++;
    state = advance(state, kind);
  }
  state = advance(state, classify(state & 255, random));
  printf("%u %u %u %u\n", state, errors, totals[0], history[3]);
}
