#include "format/object_reader.h"
#include "theme/solids.h"
#include "theme/theme_file.h"

namespace hexmap {
namespace {

constexpr Interval kLength{-100, 100};
constexpr int kMostCopies = 64;

bool isList(JsonValue value) { return value.raw_json_token().starts_with('['); }

/// Reads a JSON list of `kCount` numbers. A single number is used for every component.
template <int kCount>
glm::vec<kCount, float> readNumbers(JsonReader& json, JsonValue value, const std::string& what) {
  if (!isList(value)) return glm::vec<kCount, float>(static_cast<float>(json.number(value, what, kLength)));
  glm::vec<kCount, float> numbers(0);
  int count = 0;
  json.forEachElement(value, what, [&](JsonValue each) {
    if (count++ < kCount) numbers[count - 1] = static_cast<float>(json.number(each, what, kLength));
  });
  if (count != kCount) json.fail(fmt::format("{} must have {} numbers", what, kCount));
  return numbers;
}

bool readForm(JsonReader& json, std::string_view key, JsonValue value, const std::string& what, ModelPrimitive& solid) {
  if (key == "box") {
    solid.box = readNumbers<3>(json, value, what);
  } else if (key == "lathe") {
    solid.lathe = readList(json, value, key, "ring", kMostCopies,
                           [&](JsonValue ring, const std::string&) { return readNumbers<2>(json, ring, what); });
  } else if (key == "use") {
    solid.use = json.text(value, what);
  } else if (key == "taper") {
    solid.taper = readNumbers<2>(json, value, what);
  } else if (key == "sides") {
    solid.sides = static_cast<int>(json.integer(value, what, 3, kMostCopies));
  } else if (key == "twist" || key == "rough") {
    (key == "twist" ? solid.twist : solid.rough) = static_cast<float>(json.number(value, what, {0, 1}));
  } else if (key == "smooth" || key == "glow") {
    (key == "smooth" ? solid.smooth : solid.glow) = json.flag(value, what);
  } else if (key == "color") {
    const auto paint = [&](JsonValue each, const std::string&) { return json.text(each, what); };
    solid.colours =
        isList(value) ? readList(json, value, key, "colour", kMostCopies, paint) : std::vector{paint(value, {})};
  } else if (key == "top") {
    solid.top = json.text(value, what);
  } else {
    return false;
  }
  return true;
}

void readPlacing(JsonReader& json, std::string_view key, JsonValue value, const std::string& what,
                 ModelPrimitive& solid) {
  if (key == "scale") {
    solid.scale = glm::abs(readNumbers<3>(json, value, what));
  } else if (key == "at") {
    solid.at = readNumbers<3>(json, value, what);
  } else if (key == "lean" || key == "turn") {
    (key == "lean" ? solid.lean : solid.turn) = static_cast<float>(json.number(value, what, {-360, 360}));
  } else if (key == "row") {
    solid.row = readNumbers<4>(json, value, what);
  } else if (key == "around") {
    solid.around = static_cast<int>(json.integer(value, what, 1, kMostCopies));
  } else if (key == "detail") {
    solid.detail = isList(value)
                       ? glm::ivec2(readNumbers<2>(json, value, what))
                       : glm::ivec2(json.integer(value, what, 0, ModelPrimitive::kFinest), ModelPrimitive::kFinest);
  } else {
    json.fail(what + " is unknown");
  }
}

}  // namespace

std::vector<ModelPrimitive> readSolids(JsonReader& json, JsonValue array, const std::string& what) {
  constexpr int kMostSolids = 1000;
  return readList(
      json, array, "solids", what + ", solid", kMostSolids, [&](JsonValue object, const std::string& which) {
        ModelPrimitive solid;
        forEachKey(json, object, which, [&](const std::string& key, JsonValue value, const std::string& named) {
          if (!readForm(json, key, value, named, solid)) readPlacing(json, key, value, named, solid);
        });
        if (std::ranges::count(std::array{solid.box.has_value(), solid.lathe.size() > 1, !solid.use.empty()}, true) !=
            1)
          json.fail(which + R"( needs one of "box", "lathe" with two rings or more, and "use")");
        if (solid.use.empty() && solid.colours.empty()) json.fail(which + R"( has no "color")");
        return solid;
      });
}

}  // namespace hexmap
