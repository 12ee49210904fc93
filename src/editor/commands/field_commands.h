#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands work on fields: user-defined data layers that give each hex a region or a number.

/// Chooses a data layer (`field`) and the value to paint into it. Switches to the Brush if the current tool neither
/// paints nor selects.
void chooseFieldValue(Tab& tab, int field, int value);
/// Makes the painting tools paint terrain again, instead of values in a data layer.
inline void stopPaintingField(OpenMap& open) { open.paint.field.active = false; }

/// Adds a user-defined data layer to the map, and chooses it for painting.
void addFieldOfKind(Tab& tab, FieldKind kind);
/// Adds a region to the chosen data layer, and chooses that region for painting.
void addRegionToChosenField(Tab& tab);
void deleteChosenField(Tab& tab);
void deleteChosenRegion(Tab& tab);

/// Changes the name, colour or flags of the data layer at `index`, through `stageEdit`. A duplicate name gets a number
/// appended.
void editField(Tab& tab, const std::string& label, int index, const Field& field);
/// Applies `change`, through `stageEdit`, to the definition of the named map region that `brush` paints.
void editRegion(Tab& tab, const FieldBrush& brush, const std::function<void(Region&)>& change);

}  // namespace hexmap
