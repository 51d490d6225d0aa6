/* Bottom-up merge sort of records, then binary searches. */
#include "support.h"

typedef struct { int key; short tag; } Record;

static void merge(const Record *from, Record *to, int start, int middle, int end) {
  int left = start, right = middle;
  for (int i = start; i < end; i++)
    to[i] = left < middle && (right >= end || from[left].key <= from[right].key) ? from[left++] : from[right++];
}

static int min(int a, int b) { return a < b ? a : b; }

void sort(Record *records, int count) {
  Record *spare = malloc(count * sizeof *spare);
  for (int width = 1; width < count; width *= 2) {
    for (int i = 0; i < count; i += 2 * width) merge(records, spare, i, min(i + width, count), min(i + 2 * width, count));
    memcpy(records, spare, count * sizeof *spare);
  }
  free(spare);
}

int find(const Record *records, int count, int key) {
  int low = 0, high = count;
  while (low < high) {
    int middle = low + (high - low) / 2;
    if (records[middle].key < key) low = middle + 1;
    else high = middle;
  }
  return low < count && records[low].key == key ? records[low].tag : -1;
}

int main(void) {
  static Record records[1500];
  uint32_t state = seed;
  long sum = 0;
  for (int i = 0; i < 1500; i++) records[i] = (Record){next_random(&state) % 4000, i};
  sort(records, 1500);
  for (int key = 0; key < 1000; key++) sum += find(records, 1500, key);
  printf("%ld\n", sum);
}
