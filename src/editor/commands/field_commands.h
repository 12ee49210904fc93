#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands work on fields, which are the user's own layers of regions or numbers.

/// Chooses a field and a value, and switches to a tool that will paint that value.
void chooseFieldValue(Tab& tab, int field, int value);
/// Makes the painting tools put down terrain again, and not a field's value.
inline void stopPaintingField(OpenMap& open) { open.paint.field.active = false; }

/// Adds a field, and chooses it.
void addFieldOfKind(Tab& tab, FieldKind kind);
/// Adds a region, and chooses it.
void addRegionToChosenField(Tab& tab);
void deleteChosenField(Tab& tab);
void deleteChosenRegion(Tab& tab);

/// Stages a change to the name, colour or flags of the field at `index`. A name that is taken gets a number.
void editField(Tab& tab, const std::string& label, int index, const Field& field);
/// Stages a change to the region that `brush` paints.
void editRegion(Tab& tab, const FieldBrush& brush, const std::function<void(Region&)>& change);

}  // namespace hexmap
