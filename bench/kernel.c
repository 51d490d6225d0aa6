/* Work for both interpreters: calls, branches, arithmetic and memory.
   LLVM's interpreter lacks most intrinsics, so nothing here may compile to one. */
#include <stdint.h>
#include <stdio.h>

enum { SIEVE = 20000, KEYS = 400, SIDE = 24, ROUNDS = 12 };

static uint32_t state = 1;
static uint8_t crossed_out_in[SIEVE];
static uint32_t keys[KEYS], left[SIDE][SIDE], right[SIDE][SIDE];

static uint32_t next_random(void) { return (state = state * 69069u + 1u) >> 9; }

static uint32_t count_primes(uint8_t round) {
  uint32_t count = 0;
  for (int n = 2; n < SIEVE; n++) {
    if (crossed_out_in[n] == round) continue;
    count++;
    for (int multiple = 2 * n; multiple < SIEVE; multiple += n) crossed_out_in[multiple] = round;
  }
  return count;
}

static uint32_t median(void) {
  for (int filled = 0; filled < KEYS; filled++) {
    uint32_t key = next_random();
    int at = filled;
    for (; at > 0 && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
    keys[at] = key;
  }
  return keys[KEYS / 2];
}

static uint32_t hash_of_product(void) {
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++) left[row][column] = next_random(), right[row][column] = next_random();
  uint32_t hash = 0;
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++) {
      uint32_t sum = 0;
      for (int k = 0; k < SIDE; k++) sum += left[row][k] * right[k][column];
      hash = hash * 31 ^ sum;
    }
  return hash;
}

static uint32_t partitions(int total, int largest) {
  if (total == 0) return 1;
  if (total < 0 || largest == 0) return 0;
  return partitions(total - largest, largest) + partitions(total, largest - 1);
}

int main(void) {
  uint32_t hash = 0;
  for (int round = 1; round <= ROUNDS; round++) {
    hash = hash * 33 + count_primes(round);
    hash = hash * 33 + median();
    hash = hash * 33 + hash_of_product();
    hash = hash * 33 + partitions(20 + round % 4, 12);
  }
  printf("%u\n", hash);
}
