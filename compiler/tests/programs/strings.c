/* Searches, converts and counts in a text. */
#include "support.h"

int count_matches(const char *text, const char *pattern) {
  int fallback[16] = {0}, length = strlen(pattern), matches = 0;
  for (int i = 1, k = 0; i < length; i++) {
    while (k > 0 && pattern[i] != pattern[k]) k = fallback[k - 1];
    fallback[i] = k += pattern[i] == pattern[k];
  }
  for (int k = 0; *text; text++) {
    while (k > 0 && *text != pattern[k]) k = fallback[k - 1];
    if (*text == pattern[k] && ++k == length) matches++, k = fallback[k - 1];
  }
  return matches;
}

void to_upper(char *text, size_t length) {
  for (size_t i = 0; i < length; i++) text[i] = text[i] >= 'a' && text[i] <= 'z' ? text[i] - 32 : text[i];
}

void reverse(char *text, size_t length) {
  for (char *end = text + length - 1; text < end; text++, end--) {
    char held = *text;
    *text = *end;
    *end = held;
  }
}

int count_words(const char *text) {
  int words = 0;
  for (int inside = 0; *text; text++) {
    if (*text == ' ' || *text == '\n' || *text == '\t') inside = 0;
    else if (!inside) inside = 1, words++;
  }
  return words;
}

int main(void) {
  static char text[6001];
  uint32_t state = seed;
  for (int i = 0; i < 6000; i++) text[i] = "abab c\nd"[next_random(&state) % 8];
  int before = count_matches(text, "abab");
  to_upper(text, strlen(text));
  reverse(text, strlen(text));
  printf("%d %d %d\n", before, count_matches(text, "BABA"), count_words(text));
}
