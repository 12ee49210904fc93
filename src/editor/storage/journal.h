#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "map/map.h"
#include "platform/system.h"

namespace hexmap {

// A file that follows a map by adding only what has changed, so that keeping it up to date is quick at any size.
//
// It is a series of blocks: a kind (1 byte), a length (8), a CRC-32 (4) and that many bytes, little-endian. An *entry*
// is
// - 'H', unless nothing in it has changed: the map as a `.hexmap` without cells. Another shape starts with blank
//   cells. Otherwise each field starts with those of the field that had its index;
// - any number of 'C', each with some chunks: column and row (2 bytes each), the number of layers (1), and for each of
//   `kStoredLayers` either 0 and its one value or 1 and its 256, each less the layer's least;
// - any number of 'F', each with some chunks of fields: column and row, the field's index (1 byte), and either 0 and
//   its one value or 1 and its 256, of 2 bytes each;
// - 'E', with a note. Whatever follows the last whole 'E' is ignored.

/// Writes the journal entry that turns `before` into `after`. A file's first entry has no `before`.
void writeJournalEntry(const std::optional<Map>& before, const Map& after, std::string_view note, const Sink& sink);

/// Reads the map as of the journal's last complete entry.
Result<Map> readJournal(const Path& path, const Progress& progress = {});

/// Reads the note of the journal's last entry, without reading the map. Returns nothing if there is no entry.
std::optional<std::string> readJournalNote(const Path& path);

}  // namespace hexmap
