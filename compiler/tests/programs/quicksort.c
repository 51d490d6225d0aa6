/* Quicksort, with insertion sort for short ranges. */
#include "support.h"

static void insertion_sort(int *items, int count) {
  for (int i = 1; i < count; i++) {
    int item = items[i], j = i;
    for (; j > 0 && items[j - 1] > item; j--) items[j] = items[j - 1];
    items[j] = item;
  }
}

static void swap(int *a, int *b) {
  int held = *a;
  *a = *b;
  *b = held;
}

void quicksort(int *items, int count) {
  if (count < 12) {
    insertion_sort(items, count);
    return;
  }
  int pivot = items[count / 2], low = 0, high = count - 1;
  while (low <= high) {
    while (items[low] < pivot) low++;
    while (items[high] > pivot) high--;
    if (low <= high) swap(&items[low++], &items[high--]);
  }
  quicksort(items, high + 1);
  quicksort(items + low, count - low);
}

int main(void) {
  static int items[3000];
  uint32_t state = seed, sum = 0;
  for (int i = 0; i < 3000; i++) items[i] = next_random(&state) % 100000;
  quicksort(items, 3000);
  for (int i = 0; i < 3000; i++) sum += (uint32_t)items[i] * i;
  printf("%u\n", sum);
}
