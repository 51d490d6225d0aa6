static int overwrite(int *number, float *real) {
  *number = 1;
  *real = 2;
  return *number;
}

int main(void) {
  int both;
  return overwrite(&both, (float *)&both);
}
