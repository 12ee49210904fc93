#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "map/map.h"
#include "platform/system.h"

namespace hexmap {

// The crash recovery journal is an append-only file of a map's changes, so updating it is quick at any map size.
//
// It is a series of blocks: a type (1 byte), a length (8), a CRC-32 (4) and a payload of that length. Numbers are
// little-endian. One entry of the journal consists of these blocks:
// - 'H', omitted if unchanged: the map as a `.hexmap` without per-hex data. If the map's size or layout has changed,
//   all hexes start blank. Otherwise each data layer (field) starts with the values of the layer that had its index.
// - Any number of 'C', with changed chunks of 256 hexes. Each chunk has its column and row (2 bytes each) and the
//   number of hex attributes (1). Then, for each attribute in `kStoredLayers`, comes either 0 and one uniform value, or
//   1 and 256 values. A value is one byte, stored minus the attribute's minimum.
// - Any number of 'F', with changed chunks of data layers. Each chunk has its column and row, the layer's index
//   (1 byte), and either 0 and one uniform value, or 1 and 256 values. A value is 2 bytes.
// - 'E', which ends the entry and holds metadata text. Whatever follows the last complete 'E' is ignored.

/// Writes a recovery journal entry that holds the changes from the map `before` to `after`. A file's first entry has no
/// `before`.
void writeJournalEntry(const std::optional<Map>& before, const Map& after, std::string_view note, const ByteSink& sink);

/// Replays a crash recovery journal, and returns the map as of its last complete entry.
Result<Map> readJournal(const Path& path, const Progress& progress = {});

/// Reads the metadata text of a recovery journal's last entry, without reading the map. Returns nothing if there is no
/// entry.
std::optional<std::string> readJournalNote(const Path& path);

}  // namespace hexmap
