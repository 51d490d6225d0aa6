/* Routines that back ends call, and that older versions of libgcc lack. */
#include <math.h>
#include <string.h>

/* Rounds to a format of 16 bits that has so many in its fraction. */
static unsigned narrow(long double x, int fraction) {
  int bias = (1 << (14 - fraction)) - 1;
  unsigned sign = signbit(x) ? 0x8000 : 0, infinity = 0x7fff >> fraction << fraction;
  if (isnan(x)) {
    float single = x;
    unsigned bits;
    memcpy(&bits, &single, sizeof bits);
    return sign | infinity | 1 << (fraction - 1) | (bits & 0x7fffff) >> (23 - fraction);
  }
  int exponent = ilogbl(x) < 1 - bias ? 1 - bias : ilogbl(x);
  if (exponent > bias) return sign | infinity;
  return sign | (((exponent + bias - 1) << fraction) + (unsigned)rintl(ldexpl(fabsl(x), fraction - exponent)));
}

static float widen(unsigned half) {
  int exponent = half >> 10 & 31, fraction = half & 1023;
  float x = exponent ? ldexpf(fraction + 1024, exponent - 25) : ldexpf(fraction, -24);
  unsigned special = 0x7f800000 | (fraction ? 0x400000 : 0) | fraction << 13;
  if (exponent == 31) memcpy(&x, &special, sizeof x);
  return half & 0x8000 ? -x : x;
}

#if HALVES_ARE_INTEGERS
typedef unsigned half;
#define BOX 0
#else
typedef float half;
#define BOX 0xffff0000
#endif

static half pack(unsigned bits) {
  half packed;
  bits |= BOX;
  memcpy(&packed, &bits, sizeof packed);
  return packed;
}

#define WEAK __attribute__((weak))
WEAK float __extendhfsf2(half x) {
  unsigned bits;
  memcpy(&bits, &x, sizeof bits);
  return widen(bits);
}
WEAK float __gnu_h2f_ieee(unsigned x) { return widen(x); }
WEAK unsigned __gnu_f2h_ieee(float x) { return narrow(x, 10); }
WEAK half __truncsfhf2(float x) { return pack(narrow(x, 10)); }
WEAK half __truncdfhf2(double x) { return pack(narrow(x, 10)); }
WEAK half __truncsfbf2(float x) { return pack(narrow(x, 7)); }
WEAK half __truncdfbf2(double x) { return pack(narrow(x, 7)); }
#ifdef __x86_64__
WEAK half __truncxfbf2(long double x) { return pack(narrow(x, 7)); }
#else
WEAK half __trunctfhf2(long double x) { return pack(narrow(x, 10)); }
WEAK half __trunctfbf2(long double x) { return pack(narrow(x, 7)); }
#endif
