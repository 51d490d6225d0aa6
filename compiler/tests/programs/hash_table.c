/* Counts words in a table with open addressing. */
#include "support.h"

enum { SLOTS = 2048 };
typedef struct { char word[8]; int count; } Slot;
static Slot table[SLOTS];

static uint32_t hash(const char *text) {
  uint32_t value = 2166136261u;
  while (*text) value = (value ^ (unsigned char)*text++) * 16777619u;
  return value;
}

Slot *lookup(const char *word) {
  for (uint32_t i = hash(word) % SLOTS;; i = (i + 1) % SLOTS) {
    if (table[i].count == 0) strcpy(table[i].word, word);
    if (strcmp(table[i].word, word) == 0) return &table[i];
  }
}

int main(void) {
  uint32_t state = seed;
  for (int n = 0; n < 4000; n++) {
    char word[8];
    int length = 2 + next_random(&state) % 3;
    for (int i = 0; i < length; i++) word[i] = 'a' + next_random(&state) % 6;
    word[length] = 0;
    lookup(word)->count++;
  }
  int distinct = 0, most = 0;
  for (int i = 0; i < SLOTS; i++) {
    distinct += table[i].count > 0;
    if (table[i].count > most) most = table[i].count;
  }
  printf("%d %d\n", distinct, most);
}
