#include "format/aids_format.h"

#include <fmt/format.h>

#include "format/json_text.h"
#include "format/object_reader.h"

namespace hexmap {
namespace {

template <int kCount>
glm::vec<kCount, double> readPlace(JsonReader& json, JsonValue array, const std::string& what) {
  glm::vec<kCount, double> place(0);
  int count = 0;
  json.forEachElement(array, what, [&](JsonValue value) {
    if (count++ < kCount) place[count - 1] = json.number(value, what, Aids::kPlaces);
  });
  if (count != kCount) json.fail(fmt::format("{} must have {} numbers", what, kCount));
  return place;
}

SavedView readView(JsonReader& json, JsonValue object, const std::string& what) {
  std::optional<std::string> name;
  Camera camera;
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    const std::string named = fmt::format("{}: {}", what, jsonString(key));
    if (key == "name") {
      name = json.text(value, named);
    } else if (key == "target") {
      camera.target = readPlace<3>(json, value, named);
    } else if (key == "distance") {
      camera.distance = json.number(value, named, Aids::kLengths);
    } else if (key == "yaw") {
      camera.yaw = json.number(value, named, Aids::kAngles);
    } else if (key == "pitch") {
      camera.pitch = json.number(value, named, Camera::kPitch);
    } else if (key == "top") {
      camera.top = json.flag(value, named);
    } else {
      json.fail(named + " is unknown; the keys are name, target, distance, yaw, pitch and top");
    }
  });
  if (!name) json.fail(what + " has no \"name\"");
  return {std::move(*name), camera};
}

Underlay readUnderlay(JsonReader& json, JsonValue object) {
  Underlay underlay;
  json.forEachMember(object, "\"underlay\"", [&](std::string_view key, JsonValue value) {
    const std::string named = "underlay " + jsonString(key);
    if (key == "file") {
      underlay.file = json.text(value, named);
    } else if (key == "centre") {
      underlay.centre = readPlace<2>(json, value, named);
    } else if (key == "width") {
      underlay.width = json.number(value, named, Aids::kLengths);
    } else if (key == "turn") {
      underlay.turn = json.number(value, named, Aids::kAngles);
    } else if (key == "opacity") {
      underlay.opacity = json.number(value, named, {0, 1});
    } else if (key == "shown") {
      underlay.shown = json.flag(value, named);
    } else {
      json.fail(named + " is unknown; the keys are file, centre, width, turn, opacity and shown");
    }
  });
  if (underlay.file.empty()) json.fail(R"("underlay" has no "file")");
  return underlay;
}

}  // namespace

bool readAidsMember(JsonReader& json, std::string_view key, JsonValue value, Map& map) {
  if (key != "views" && key != "underlay") return false;
  Aids aids = *map.aids;
  if (key == "underlay") {
    aids.underlay = readUnderlay(json, value);
  } else {
    aids.views = readList(json, value, key, "view", Aids::kMostViews,
                          [&](JsonValue view, const std::string& what) { return readView(json, view, what); });
  }
  map.aids = std::move(aids);
  return true;
}

Properties membersOf(const Aids& aids) {
  std::vector<std::string> views;
  for (const auto& [name, camera] : aids.views) {
    const glm::dvec3 target = camera.target + 0.0;
    Properties view{{"name", jsonString(name)},
                    {"target", fmt::format("[{}, {}, {}]", target.x, target.y, target.z)},
                    {"distance", numberJson(camera.distance)},
                    {"yaw", numberJson(camera.yaw)},
                    {"pitch", numberJson(camera.pitch)}};
    if (camera.top) view.push_back({"top", "true"});
    views.push_back(jsonObject(view));
  }
  Properties members;
  if (!views.empty()) members.push_back({"views", fmt::format("[\n    {}\n  ]", fmt::join(views, ",\n    "))});
  if (!aids.underlay) return members;

  const Underlay& underlay = *aids.underlay;
  Properties picture{{"file", jsonString(underlay.file)},
                     {"centre", fmt::format("[{}, {}]", numberJson(underlay.centre.x), numberJson(underlay.centre.y))},
                     {"width", numberJson(underlay.width)},
                     {"turn", numberJson(underlay.turn)},
                     {"opacity", numberJson(underlay.opacity)}};
  if (!underlay.shown) picture.push_back({"shown", "false"});
  members.push_back({"underlay", jsonObject(picture)});
  return members;
}

}  // namespace hexmap
