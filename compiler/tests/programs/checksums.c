/* CRC-32, Adler-32 and a mixing hash over one buffer. */
#include "support.h"

static uint32_t table[256];

static void make_table(void) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t crc = byte;
    for (int bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320u ^ crc >> 1 : crc >> 1;
    table[byte] = crc;
  }
}

uint32_t crc32(const uint8_t *data, size_t size) {
  uint32_t crc = ~0u;
  for (size_t i = 0; i < size; i++) crc = table[(crc ^ data[i]) & 255] ^ crc >> 8;
  return ~crc;
}

uint32_t adler32(const uint8_t *data, size_t size) {
  uint32_t low = 1, high = 0;
  while (size--) {
    low = (low + *data++) % 65521;
    high = (high + low) % 65521;
  }
  return high << 16 | low;
}

static uint32_t rotate(uint32_t x, int by) { return x << by | x >> (32 - by); }

uint32_t mix(const uint8_t *data, size_t size) {
  uint32_t value = size;
  for (size_t i = 0; i + 4 <= size; i += 4) {
    uint32_t word;
    memcpy(&word, data + i, 4);
    value = rotate(value ^ rotate(word * 0x9e3779b1u, 15), 13) * 5 + 7;
  }
  return value;
}

int main(void) {
  static uint8_t data[8000];
  uint32_t state = seed;
  for (size_t i = 0; i < sizeof data; i++) data[i] = next_random(&state);
  make_table();
  size_t size = sizeof data - seed % 7;
  printf("%x %x %x\n", crc32(data, size), adler32(data, size), mix(data, size));
}
