/* Dijkstra's algorithm with a binary heap, on adjacency lists. */
#include "support.h"

enum { NODES = 600, DEGREE = 6 };
typedef struct Edge { int to, weight; struct Edge *next; } Edge;
typedef struct { int node, distance; } Entry;
static Edge *edges[NODES];
static Entry heap[NODES * DEGREE];
static int heap_size, distances[NODES];

static void push(Entry entry) {
  int i = heap_size++;
  for (; i > 0 && heap[(i - 1) / 2].distance > entry.distance; i = (i - 1) / 2) heap[i] = heap[(i - 1) / 2];
  heap[i] = entry;
}

static Entry pop(void) {
  Entry top = heap[0], last = heap[--heap_size];
  int i = 0;
  for (int child; (child = 2 * i + 1) < heap_size; i = child) {
    if (child + 1 < heap_size && heap[child + 1].distance < heap[child].distance) child++;
    if (last.distance <= heap[child].distance) break;
    heap[i] = heap[child];
  }
  heap[i] = last;
  return top;
}

void search(int source) {
  for (int i = 0; i < NODES; i++) distances[i] = 1000000;
  distances[source] = 0;
  push((Entry){source, 0});
  while (heap_size > 0) {
    Entry nearest = pop();
    if (nearest.distance > distances[nearest.node]) continue;
    for (Edge *edge = edges[nearest.node]; edge; edge = edge->next)
      if (nearest.distance + edge->weight < distances[edge->to])
        push((Entry){edge->to, distances[edge->to] = nearest.distance + edge->weight});
  }
}

int main(void) {
  uint32_t state = seed, total = 0;
  for (int i = 0; i < NODES * DEGREE; i++) {
    Edge *edge = malloc(sizeof *edge);
    edge->to = next_random(&state) % NODES;
    edge->weight = 1 + next_random(&state) % 50;
    edge->next = edges[i % NODES];
    edges[i % NODES] = edge;
  }
  for (int source = 0; source < 3; source++) {
    search(source);
    for (int i = 0; i < NODES; i++) total += distances[i];
  }
  printf("%u\n", total);
}
