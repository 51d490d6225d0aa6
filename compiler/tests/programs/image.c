/* Blurs an image, and stretches its contrast. */
#include "support.h"

enum { WIDTH = 96, HEIGHT = 64 };

void blur(const uint8_t *from, uint8_t *to, int width, int height) {
  for (int y = 1; y < height - 1; y++)
    for (int x = 1; x < width - 1; x++) {
      const uint8_t *centre = from + y * width + x;
      to[y * width + x] = (4 * centre[0] + centre[-1] + centre[1] + centre[-width] + centre[width]) / 8;
    }
}

void stretch(uint8_t *pixels, int count) {
  for (int i = 0; i < count; i++) {
    int value = (pixels[i] - 128) * 2 + 128;
    pixels[i] = value < 0 ? 0 : value > 255 ? 255 : value;
  }
}

int main(void) {
  static uint8_t image[WIDTH * HEIGHT], blurred[WIDTH * HEIGHT];
  int histogram[16] = {0};
  uint32_t state = seed;
  for (int i = 0; i < WIDTH * HEIGHT; i++) image[i] = next_random(&state);
  for (int round = 0; round < 2; round++) {
    blur(image, blurred, WIDTH, HEIGHT);
    blur(blurred, image, WIDTH, HEIGHT);
  }
  stretch(image, WIDTH * HEIGHT);
  for (int i = 0; i < WIDTH * HEIGHT; i++) histogram[image[i] >> 4]++;
  for (int i = 0; i < 16; i++) printf("%d\n", histogram[i]);
}
