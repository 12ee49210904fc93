#pragma once

#include "map/map.h"
#include "map/members/member.h"

// Reflection tables that describe each member of `Map` and of the structs inside it. They drive saving, loading,
// validating, resizing, pasting, merging, comparing, crash recovery, the size of an undo step, the players' map, export
// warnings and redrawing. docs/architecture.md shows how to describe a new member.

namespace hexmap {

inline constexpr int kNewestFormat = 3;

/// Returns the description of the `uid` member that every list item has.
template <class Item>
constexpr auto uidMember() {
  return member(&Item::uid, "uid", "", Secrecy::kInternal, {.since = 3});
}

/// Returns the description of a struct's `data` member, which keeps user properties and unknown JSON keys in the file.
template <class Record>
constexpr auto userDataMember() {
  return member(&Record::data, "properties", "", Secrecy::kPrivate,
                {.drawn = false, .part = ExportableContent::kBasics});
}

// clang-format off
template <>
inline constexpr std::tuple kMembers<GeometryStyle>{
    member(&GeometryStyle::radius, "radius", "radius", Secrecy::kPublic,
           {.range = GeometryStyle::kRadius, .presence = JsonKeyPresence::kAlwaysWritten}),
    // The real limits on the height of an elevation level depend on the hex radius, and `styleFault` checks them.
    member(&GeometryStyle::elevationStep, "elevationStep", "height of a level", Secrecy::kPublic,
           {.range = {0, 1e6}, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&GeometryStyle::solidFactor, "solidFactor", "size of the tops", Secrecy::kPublic,
           {.range = GeometryStyle::kSolidFactor, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&GeometryStyle::terracesPerSlope, "terracesPerSlope", "terraces", Secrecy::kPublic,
           {.range = {0, GeometryStyle::kMaxTerraces}, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&GeometryStyle::irregularity, "irregularity", "irregularity", Secrecy::kPublic,
           {.range = {0, 1}, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&GeometryStyle::seed, "seed", "seed", Secrecy::kPublic,
           {.range = {0, UINT32_MAX}, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&GeometryStyle::origin, "origin", "", Secrecy::kPublic,
           {.range = {-GeometryStyle::kFurthestOrigin, GeometryStyle::kFurthestOrigin}, .since = 2})};

template <>
inline constexpr std::tuple kMembers<MapScale>{
    member(&MapScale::hex, "hex", "", Secrecy::kPublic,
           {.range = MapScale::kRange, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&MapScale::unit, "unit", "", Secrecy::kPublic,
           {.most = MapScale::kLongestUnit, .presence = JsonKeyPresence::kAlwaysWritten})};

template <>
inline constexpr std::tuple kMembers<GameRules>{
    member(&GameRules::climb, "climb", "rule \"climb\"", Secrecy::kPublic, {.range = GameRules::kRange}),
    member(&GameRules::plants, "plants", "rule \"plants\"", Secrecy::kPublic, {.range = GameRules::kRange}),
    member(&GameRules::road, "road", "rule \"road\"", Secrecy::kPublic, {.range = GameRules::kRange}),
    member(&GameRules::maxStep, "maxStep", "rule \"maxStep\"", Secrecy::kPublic, {.range = GameRules::kRange}),
    member(&GameRules::eye, "eye", "rule \"eye\"", Secrecy::kPublic, {.range = GameRules::kRange}),
    member(&GameRules::treeHeight, "treeHeight", "rule \"treeHeight\"", Secrecy::kPublic, {.range = GameRules::kRange}),
    member(&GameRules::water, "water", "rule \"water\"", Secrecy::kPublic, {.range = GameRules::kRange})};

template <>
inline constexpr std::tuple kMembers<MapAppearance>{
    member(&MapAppearance::theme, "theme", "theme", Secrecy::kPublic, {.since = 2, .inOwner = true}),
    member(&MapAppearance::plain, "plain", "plain style", Secrecy::kPublic),
    member(&MapAppearance::sun, "sun", "sun", Secrecy::kPublic, {.range = MapAppearance::kBearings}),
    member(&MapAppearance::hour, "hour", "time of day", Secrecy::kPublic, {.range = MapAppearance::kHours}),
    member(&MapAppearance::blur, "blur", "blur", Secrecy::kPublic, {.range = {0, 1}})};

template <>
inline constexpr std::tuple kMembers<Camera>{
    member(&Camera::target, "target", "", Secrecy::kPublic,
           {.range = SavedViewsAndTracing::kPlaces, .presence = JsonKeyPresence::kAlwaysWritten, .onGround = true}),
    member(&Camera::distance, "distance", "", Secrecy::kPublic,
           {.range = SavedViewsAndTracing::kLengths, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&Camera::yaw, "yaw", "", Secrecy::kPublic,
           {.range = SavedViewsAndTracing::kAngles, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&Camera::pitch, "pitch", "", Secrecy::kPublic,
           {.range = Camera::kPitch, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&Camera::top, "top", "", Secrecy::kPublic)};

template <>
inline constexpr std::tuple kMembers<SavedView>{
    member(&SavedView::name, "name", "name", Secrecy::kPublic, {.presence = JsonKeyPresence::kRequired}),
    member(&SavedView::camera, "", "camera", Secrecy::kPublic),
    uidMember<SavedView>()};

template <>
inline constexpr std::tuple kMembers<TracedPicture>{
    member(&TracedPicture::file, "file", "", Secrecy::kPublic, {.presence = JsonKeyPresence::kRequired}),
    member(&TracedPicture::centre, "centre", "", Secrecy::kPublic,
           {.range = SavedViewsAndTracing::kPlaces, .presence = JsonKeyPresence::kAlwaysWritten, .onGround = true}),
    member(&TracedPicture::width, "width", "", Secrecy::kPublic,
           {.range = SavedViewsAndTracing::kLengths, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&TracedPicture::turn, "turn", "", Secrecy::kPublic,
           {.range = SavedViewsAndTracing::kAngles, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&TracedPicture::opacity, "opacity", "", Secrecy::kPublic,
           {.range = {0, 1}, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&TracedPicture::shown, "shown", "", Secrecy::kPublic)};

template <>
inline constexpr std::tuple kMembers<SavedViewsAndTracing>{
    member(&SavedViewsAndTracing::views, "views", "view", Secrecy::kPrivate, {.most = SavedViewsAndTracing::kMostViews, .since = 2}),
    member(&SavedViewsAndTracing::underlay, "underlay", "traced picture", Secrecy::kPrivate, {.since = 2})};

template <>
inline constexpr std::tuple kMembers<PaletteEntry>{
    member(&PaletteEntry::name, "name", "name", Secrecy::kPublic, {.presence = JsonKeyPresence::kRequired}),
    member(&PaletteEntry::colour, "color", "colour", Secrecy::kPublic, {.presence = JsonKeyPresence::kRequired}),
    member(&PaletteEntry::material, "material", "material", Secrecy::kPublic, {.since = 2}),
    member(&PaletteEntry::ownColour, "ownColor", "colour without the theme", Secrecy::kInternal, {.since = 2}),
    member(&PaletteEntry::standsForFog, "standsForFog", "use as fog", Secrecy::kPublic, {.since = 3}),
    uidMember<PaletteEntry>(),
    userDataMember<PaletteEntry>()};

template <>
inline constexpr std::tuple kMembers<Region>{
    member(&Region::name, "name", "name", Secrecy::kPublic, {.presence = JsonKeyPresence::kRequired}),
    member(&Region::colour, "color", "colour", Secrecy::kPublic, {.presence = JsonKeyPresence::kAlwaysWritten}),
    member(&Region::secret, "secret", "secrecy", Secrecy::kSecret),
    member(&Region::note, "note", "note", Secrecy::kSecret, {.part = ExportableContent::kNotes}),
    uidMember<Region>(),
    userDataMember<Region>()};

template <>
inline constexpr std::tuple kMembers<Field>{
    member(&Field::name, "name", "name", Secrecy::kPublic, {.presence = JsonKeyPresence::kAlwaysWritten}),
    member(&Field::kind, "kind", "", Secrecy::kPublic,
           {.choices = kFieldKindNames, .presence = JsonKeyPresence::kRequired}),
    member(&Field::colour, "color", "colour", Secrecy::kPublic),
    member(&Field::secret, "secret", "secrecy", Secrecy::kSecret),
    member(&Field::shown, "shown", "visibility", Secrecy::kSecret),
    uidMember<Field>(),
    userDataMember<Field>(),
    member(&Field::regions, "regions", "region", Secrecy::kPublic, {.most = kMaxRegions}),
    member(&Field::cells, "cells", "", Secrecy::kPublic)};

template <>
inline constexpr std::tuple kMembers<LabelLettering>{
    member(&LabelLettering::style, "style", "", Secrecy::kPublic,
           {.choices = kLetterStyleNames, .presence = JsonKeyPresence::kAlwaysWritten}),
    member(&LabelLettering::size, "size", "", Secrecy::kPublic,
           {.range = {1, LabelLettering::kLargest}, .presence = JsonKeyPresence::kAlwaysWritten})};

template <>
inline constexpr std::tuple kMembers<MarkerDetails>{
    member(&MarkerDetails::icon, "icon", "icon", Secrecy::kPublic, {.since = 2, .part = ExportableContent::kIcons}),
    member(&MarkerDetails::colour, "color", "colour", Secrecy::kPublic, {.since = 2, .part = ExportableContent::kIcons}),
    member(&MarkerDetails::lettering, "lettering", "lettering", Secrecy::kPublic,
           {.since = 2, .part = ExportableContent::kIcons}),
    member(&MarkerDetails::model, "model", "model", Secrecy::kPublic, {.since = 2, .part = ExportableContent::kModels}),
    member(&MarkerDetails::turn, "turn", "turn", Secrecy::kPublic, {.range = MarkerDetails::kTurns, .since = 2}),
    member(&MarkerDetails::scale, "scale", "size", Secrecy::kPublic, {.range = MarkerDetails::kScales, .since = 2}),
    member(&MarkerDetails::secret, "secret", "secrecy", Secrecy::kSecret, {.since = 2, .part = ExportableContent::kIcons}),
    member(&MarkerDetails::note, "note", "note", Secrecy::kSecret, {.since = 2, .part = ExportableContent::kNotes})};

template <>
inline constexpr std::tuple kMembers<Marker>{
    member(&Marker::cell, "", "hex", Secrecy::kPublic),
    member(&Marker::name, "name", "name", Secrecy::kPublic, {.presence = JsonKeyPresence::kRequired}),
    member(&Marker::details, "", "", Secrecy::kPublic),
    uidMember<Marker>(),
    userDataMember<Marker>()};

// The rows of `Map` come last, because the structs that it holds must be described first.
template <>
inline constexpr std::tuple kMembers<Map>{
    member(&Map::style, "style", "", Secrecy::kPublic,
           {.presence = JsonKeyPresence::kAlwaysWritten, .part = ExportableContent::kBasics}),
    member(&Map::numbering, "numbering", "numbering", Secrecy::kPublic,
           {.choices = kNumberingNames, .since = 2, .drawn = false, .part = ExportableContent::kBasics}),
    member(&Map::scale, "scale", "scale", Secrecy::kPublic, {.since = 2, .drawn = false, .part = ExportableContent::kRules}),
    member(&Map::rules, "rules", "", Secrecy::kPublic, {.since = 2, .drawn = false, .part = ExportableContent::kRules}),
    member(&Map::look, "look", "", Secrecy::kPublic, {.since = 2, .part = ExportableContent::kBasics}),
    member(&Map::loaded, "", "", Secrecy::kPublic, {.part = ExportableContent::kBasics}),
    member(&Map::aids, "", "", Secrecy::kPublic, {.part = ExportableContent::kBasics}),
    member(&Map::palette, "palette", "terrain", Secrecy::kPublic, {.most = kMaxPaletteSize, .part = ExportableContent::kBasics}),
    member(&Map::grid, "layers", "", Secrecy::kPublic, {.part = ExportableContent::kBasics}),
    member(&Map::fog, "", "", Secrecy::kPublic, {.part = ExportableContent::kFog}),
    member(&Map::fields, "fields", "field", Secrecy::kPublic,
           {.most = kMaxFields, .since = 2, .part = ExportableContent::kFields}),
    // A change to the markers needs no 3D redraw: pins and names are drawn over the finished picture, and the renderer
    // tracks markers' 3D models by itself.
    member(&Map::markers, "markers", "place", Secrecy::kPublic,
           {.most = kMaxMarkers, .drawn = false, .part = ExportableContent::kBasics}),
    member(&Map::conflicts, "", "", Secrecy::kPrivate, {.drawn = false, .part = ExportableContent::kBasics}),
    userDataMember<Map>()};
// clang-format on

/// The types that hold a value for each hex. They are too large to treat as single values, so saving, crash recovery,
/// undo, pasting and merging each process them chunk by chunk.
template <class T>
concept PerHexData = std::same_as<T, HexGrid> || std::same_as<T, Fog> || std::same_as<T, FieldCells>;

/// JSON keys that version 3 of the file format reserves, besides those in `kMembers`. A user's key with such a name is
/// moved into "properties" when the file is loaded.
template <class Record>
inline constexpr std::array<std::string_view, 0> kReservedKeys{};
template <>
inline constexpr std::array<std::string_view, 9> kReservedKeys<Map>{
    "wrap", "lines", "lineKinds", "movers", "drawings", "placeTypes", "sides", "project", "parentMap"};
template <>
inline constexpr std::array<std::string_view, 8> kReservedKeys<Marker>{
    "publicNote", "placeType", "nudge", "pathCells", "areaCells", "childMap", "rumoured", "token"};

/// Appends to `keys` the JSON keys that the file format defines for the object of a `Record`.
template <HasMemberDescriptions Record>
void addKeysOf(std::vector<std::string_view>& keys) {
  forEachMember<Record>([&]<class Value>(const Member<Record, Value>& row) {
    if (!row.key.empty() && !row.inOwner) keys.push_back(row.key);
    if constexpr (HasMemberDescriptions<WithoutSharedWrapper<Value>>) {
      forEachMember<WithoutSharedWrapper<Value>>([&](const StructMemberInfo& inner) {
        if (row.key.empty() || inner.inOwner) keys.push_back(inner.key);
      });
    }
  });
}

/// Whether the file format uses or reserves `key` in the JSON object of a `Record`, so that users may not use it there.
template <HasMemberDescriptions Record>
bool isReservedKey(std::string_view key) {
  static const std::vector<std::string_view> kKeys = [] {
    std::vector<std::string_view> keys(kReservedKeys<Record>.begin(), kReservedKeys<Record>.end());
    addKeysOf<Record>(keys);
    return keys;
  }();
  return std::ranges::count(kKeys, key) > 0;
}

/// Returns a string that is equal for two list items that a user would call the same, whatever their positions and
/// uids.
template <class Item>
std::string likenessOf(const Item& item) {
  if constexpr (std::same_as<Item, Marker>) return item.name + '\n' + item.details.model;
  return item.name;
}

/// Looks up a struct member's description in `kMembers`, given a pointer to that member.
template <HasMemberDescriptions Record, class Value>
StructMemberInfo rowOf(Value Record::* pointer) {
  StructMemberInfo found{};
  forEachMember<Record>([&]<class Other>(const Member<Record, Other>& row) {
    if constexpr (std::same_as<Other, Value>) {
      if (row.pointer == pointer) found = row;
    }
  });
  return found;
}

/// Calls `visit(member)` for each member of `Map` that is a list of items standing on hexes, such as the markers.
template <class Visit>
void forEachPlacedList(const Visit& visit) {
  forEachMember<Map>([&]<class Value>(const Member<Map, Value>& row) {
    if constexpr (kIsA<WithoutSharedWrapper<Value>, PlacedList>) visit(row);
  });
}

}  // namespace hexmap
