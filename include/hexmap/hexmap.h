/* libhexmap: the editor's own code for loading, editing, generating and meshing 3D hex maps.
 *
 * - A function that fails returns a status below 0, changes nothing, and leaves a message for `hexmap_error`.
 * - No pointer may be null unless that is said. Text is UTF-8.
 * - What a function points you to belongs to the map, and lasts until the next call with that map.
 * - One thread at a time may use a map. Different maps, copies too, are independent. The library starts no threads.
 * - Points are x east, y up and z south, in the map's own units, as in its exports. Cell 0,0 is at the origin.
 * - Directions are 0 to 5, clockwise from north-east (pointy hexes) or north (flat ones).
 */
#pragma once

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): it is C. */
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define HEXMAP_API __declspec(dllexport)
#else
#define HEXMAP_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum hexmap_status {
  HEXMAP_OK = 0,
  HEXMAP_NONE = 1, /* The answer to the question is no, or that there is none. The results are left as they were. */
  HEXMAP_BAD_ARGUMENT = -1,
  HEXMAP_BAD_FILE = -2,
  HEXMAP_REFUSED = -3, /* It is past a limit, or against the map's rules. */
  HEXMAP_NO_MEMORY = -4,
  HEXMAP_FAULT = -5 /* Of the library's own. */
} hexmap_status;

typedef struct hexmap_map hexmap_map;

typedef struct hexmap_cell {
  int32_t col, row;
} hexmap_cell;

typedef struct hexmap_rect {
  int32_t col, row, width, height;
} hexmap_rect;

HEXMAP_API const char* hexmap_version(void);
/* Why this thread's last failed call failed. */
HEXMAP_API const char* hexmap_error(void);

/* ---- Maps. Free each one that you get. */

/* A level map. `options` are those of `hexmap new`, such as "--size 30x20 --wrap". */
HEXMAP_API hexmap_status hexmap_create(const char* options, hexmap_map** map);
/* `options` are those of `hexmap generate` for a new world, such as "--size 80x60 --seed 7 --players 2". */
HEXMAP_API hexmap_status hexmap_generate(const char* options, hexmap_map** map);
/* From the bytes of a .hexmap file. */
HEXMAP_API hexmap_status hexmap_load(const void* bytes, size_t size, hexmap_map** map);
/* It shares the cells until either changes, so it is quick at any size: keep one to undo. */
HEXMAP_API hexmap_status hexmap_copy(hexmap_map* map, hexmap_map** copy);
/* A copy without all that the players may not know. It names no theme file outside the map's own folder. It is refused
 * if the map has a "hidden" layer outside its "layers". */
HEXMAP_API hexmap_status hexmap_for_players(hexmap_map* map, hexmap_map** copy);
/* The bytes of a .hexmap file, just as the editor saves them. */
HEXMAP_API hexmap_status hexmap_save(hexmap_map* map, const char** bytes, size_t* size);
/* The same without the cells, ending in a zero: JSON with the palette, style, rules, fields, markers and properties. */
HEXMAP_API hexmap_status hexmap_describe(hexmap_map* map, const char** json);
/* `map` may be null. */
HEXMAP_API void hexmap_free(hexmap_map* map);

typedef struct hexmap_info {
  double radius;         /* From a cell's middle to a corner. */
  double elevation_step; /* The height of one level. */
  int32_t width, height;
  int32_t flat, even, wrap; /* Each 0 or 1: flat hexes, even stagger, east meets west. */
  int32_t terrains, markers, models;
} hexmap_info;

HEXMAP_API hexmap_status hexmap_get_info(hexmap_map* map, hexmap_info* info);

/* ---- Cells. `name` is that of a layer of the file, such as "terrain" or "elevation", or of a field. */

/* `rect` must lie on the map, and `values` hold its width times its height, row by row. */
HEXMAP_API hexmap_status hexmap_read(hexmap_map* map, const char* name, const hexmap_rect* rect, int32_t* values);
/* Each value must be one that a file could have. The cells around `rect` get or lose their ends of its roads. */
HEXMAP_API hexmap_status hexmap_write(hexmap_map* map, const char* name, const hexmap_rect* rect,
                                      const int32_t* values);
/* Adds a field of zeros: of numbers, or if `of_regions` is not 0 of regions. Its name must be free. */
HEXMAP_API hexmap_status hexmap_add_field(hexmap_map* map, const char* name, int32_t of_regions);
/* `color` is 0xrrggbb. `value` is what cells of the new region hold. */
HEXMAP_API hexmap_status hexmap_add_region(hexmap_map* map, const char* field, const char* name, uint32_t color,
                                           int32_t* value);
/* The same for the palette. */
HEXMAP_API hexmap_status hexmap_add_terrain(hexmap_map* map, const char* name, uint32_t color, int32_t* value);

/* ---- Markers, by their index from 0. */

typedef struct hexmap_marker {
  hexmap_cell cell;
  int32_t secret;
  const char* name; /* When you set them, null stands for nothing in these four. */
  const char* icon;
  const char* note;
  const char* properties; /* A JSON object. */
} hexmap_marker;

HEXMAP_API hexmap_status hexmap_get_marker(hexmap_map* map, int32_t index, hexmap_marker* marker);
/* Whatever else the marker has stays. An index one past the last adds one. */
HEXMAP_API hexmap_status hexmap_set_marker(hexmap_map* map, int32_t index, const hexmap_marker* marker);
/* The identity of a marker, as the file has it. It stays the same when the marker is changed or others are removed. */
HEXMAP_API hexmap_status hexmap_get_marker_uid(hexmap_map* map, int32_t index, const char** uid);
/* Gives the index that the marker with this uid has now, or returns HEXMAP_NONE. */
HEXMAP_API hexmap_status hexmap_find_marker(hexmap_map* map, const char* uid, int32_t* index);
/* The later markers move up by one. */
HEXMAP_API hexmap_status hexmap_remove_marker(hexmap_map* map, int32_t index);

/* ---- The editor's tools. Where `cells` is null, the first two take the whole map. */

/* Lowers for `levels` below 0. Heights stop at their limits, water keeps its surface, and flows into what is dug. */
HEXMAP_API hexmap_status hexmap_raise(hexmap_map* map, const hexmap_cell* cells, size_t count, int32_t levels);
/* Sets each to the mean height of itself and its neighbours. */
HEXMAP_API hexmap_status hexmap_smooth(hexmap_map* map, const hexmap_cell* cells, size_t count);
/* Drains the sea, and floods all ground below `level`, from -128 to 128. No lake is drained. */
HEXMAP_API hexmap_status hexmap_set_sea_level(hexmap_map* map, int32_t level);
/* Along cells of which each is beside the last, with bridges where it needs them. Refused if it meets a cliff. */
HEXMAP_API hexmap_status hexmap_add_road(hexmap_map* map, const hexmap_cell* cells, size_t count);
/* Crops or grows the map to `frame`, which is given in its present cells. New cells hold 0 in every layer. */
HEXMAP_API hexmap_status hexmap_resize(hexmap_map* map, const hexmap_rect* frame);

/* ---- Meshes. A map with a theme of its own is dressed as the medieval one, since the library reads no files. */

/* The chunks of `side` x `side` cells, from 1 to 256, whose meshes may have changed since the last call. At first, and
 * after a resize, those are all of them. With a smaller side, an edit is quicker and there is more to draw.
 * The list lasts until the next call of this function, so you can build its chunks as you go through it. */
HEXMAP_API hexmap_status hexmap_take_changes(hexmap_map* map, int32_t side, const hexmap_rect** chunks, size_t* count);

/* Triangles, counter-clockwise from outside, to be shaded flat. */
typedef struct hexmap_mesh {
  const float* positions; /* Three for each vertex. */
  const uint8_t* colors;  /* Four for each: sRGB, and the opacity. */
  const uint32_t* indices;
  size_t vertex_count, index_count;
} hexmap_mesh;

/* One copy of a model: a tree, a house, a piece of wall. */
typedef struct hexmap_prop {
  float matrix[16]; /* From the model to the map, column by column. */
  hexmap_cell cell;
  int32_t model;
  uint32_t tint; /* 0xrrggbb, to multiply its colours by. */
} hexmap_prop;

typedef struct hexmap_chunk {
  hexmap_mesh terrain, skirt, water, roads;
  hexmap_mesh works; /* Decks and structures. */
  const hexmap_prop* props;
  size_t prop_count;
} hexmap_chunk;

/* Meshes a part of the map, of at most 256 x 256 cells. Parts that tile the map meet exactly. */
HEXMAP_API hexmap_status hexmap_build(hexmap_map* map, const hexmap_rect* rect, hexmap_chunk* chunk);
/* The shape and the name of a prop's model. */
HEXMAP_API hexmap_status hexmap_get_model(hexmap_map* map, int32_t model, hexmap_mesh* mesh, const char** name);

/* ---- Questions. Each cell that you give must be on the map, and not cut out of it. */

/* Where a ray first meets ground, water or a prop, and the cell there. HEXMAP_NONE if it misses. */
HEXMAP_API hexmap_status hexmap_pick(hexmap_map* map, const double origin[3], const double direction[3],
                                     hexmap_cell* cell, double point[3]);
/* HEXMAP_NONE beside the map, in these two. */
HEXMAP_API hexmap_status hexmap_cell_at(hexmap_map* map, double x, double z, hexmap_cell* cell);
/* Of the ground itself, under any water, deck or prop. */
HEXMAP_API hexmap_status hexmap_height_at(hexmap_map* map, double x, double z, double* y);
/* Where a unit stands: the middle of the cell's top, or of the water, the deck or the roof over it. */
HEXMAP_API hexmap_status hexmap_position(hexmap_map* map, int32_t col, int32_t row, double point[3]);
/* HEXMAP_NONE if there is no cell that way. */
HEXMAP_API hexmap_status hexmap_neighbor(hexmap_map* map, int32_t col, int32_t row, int32_t direction,
                                         hexmap_cell* cell);
/* In steps, whatever lies between. */
HEXMAP_API hexmap_status hexmap_distance(hexmap_map* map, const hexmap_cell* from, const hexmap_cell* to,
                                         int32_t* steps);
/* The cheapest way by the map's rules, with both ends. HEXMAP_NONE if there is none. */
HEXMAP_API hexmap_status hexmap_route(hexmap_map* map, const hexmap_cell* from, const hexmap_cell* to,
                                      const hexmap_cell** cells, size_t* count, double* cost);
/* The cells that can be reached for at most `budget`, with `from`. */
HEXMAP_API hexmap_status hexmap_range(hexmap_map* map, const hexmap_cell* from, double budget,
                                      const hexmap_cell** cells, size_t* count);
/* The cells within `radius` steps, up to 256, that can be seen, with `from`. */
HEXMAP_API hexmap_status hexmap_sight(hexmap_map* map, const hexmap_cell* from, int32_t radius,
                                      const hexmap_cell** cells, size_t* count);
/* HEXMAP_OK if each sees the other, and otherwise HEXMAP_NONE. */
HEXMAP_API hexmap_status hexmap_sees(hexmap_map* map, const hexmap_cell* from, const hexmap_cell* to);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */
