// Without an argument it is clean. With one, it branches on what `lddqu` has read from fresh memory.
#include <immintrin.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

volatile int sink;

int main(int count, char **words) {
  char *volatile text = malloc(16);
  strcpy(text, "abc");
  __m128i is_end = _mm_cmpeq_epi8(_mm_lddqu_si128((void *)text), _mm_setzero_si128());
  int ends = _mm_movemask_epi8(is_end);
  if (ends & (count > 1 ? 16 : 8)) sink++;

  float *volatile lanes = malloc(16);
  lanes[0] = 1;
  if (_mm_cvtss_si32(_mm_loadu_ps(lanes)) == 1) sink++;
  if (_mm_comilt_ss(_mm_loadu_ps(lanes), _mm_loadu_ps(lanes))) sink++;
  if (_mm_getcsr() & 0x8000) sink++;

  char *volatile bytes = malloc(16);
  _mm_maskmoveu_si128(_mm_set1_epi8(7), _mm_set1_epi16(0x80), bytes);
  if (bytes[2] == 7) puts("done");
}
