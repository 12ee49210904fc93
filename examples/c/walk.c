/* Generates a world, finds the way between its two starts, raises a cell on it, and meshes what that changed. */
#include <hexmap/hexmap.h>
#include <stdio.h>
#include <stdlib.h>

static hexmap_status check(hexmap_status status) {
  if (status >= 0) return status;
  fprintf(stderr, "%s\n", hexmap_error());
  exit(EXIT_FAILURE);
}

int main(void) {
  hexmap_map* map = NULL;
  check(hexmap_generate("--size 40x30 --seed 7 --preset skirmish --players 2", &map));

  hexmap_info info;
  hexmap_marker first;
  hexmap_marker last;
  check(hexmap_get_info(map, &info));
  check(hexmap_get_marker(map, info.markers - 2, &first));
  check(hexmap_get_marker(map, info.markers - 1, &last));

  const hexmap_cell* way = NULL;
  size_t steps = 0;
  double cost = 0;
  if (check(hexmap_route(map, &first.cell, &last.cell, &way, &steps, &cost)) == HEXMAP_NONE) return EXIT_FAILURE;
  printf("The way has %zu cells and costs %g.\n", steps, cost);
  const hexmap_cell middle = way[steps / 2];

  /* At first every chunk has changed. A game would build them all here. */
  const hexmap_rect* changed = NULL;
  size_t count = 0;
  check(hexmap_take_changes(map, 16, &changed, &count));

  check(hexmap_raise(map, &middle, 1, 3));
  check(hexmap_take_changes(map, 16, &changed, &count));
  for (size_t i = 0; i < count; ++i) {
    hexmap_chunk chunk;
    check(hexmap_build(map, &changed[i], &chunk));
    printf("The chunk at %d,%d now has %zu triangles and %zu props.\n", changed[i].col, changed[i].row,
           chunk.terrain.index_count / 3, chunk.prop_count);
  }
  hexmap_free(map);
  return EXIT_SUCCESS;
}
