#include "format/look_format.h"

#include "format/json_text.h"

namespace hexmap {

bool readLookMember(JsonReader& json, std::string_view key, JsonValue value, Look& look) {
  if (key == "theme") look.theme = json.text(value, "\"theme\"");
  if (key != "look") return key == "theme";
  json.forEachMember(value, "\"look\"", [&](std::string_view name, JsonValue member) {
    const std::string what = "look " + jsonString(name);
    if (name == "plain") {
      look.plain = json.flag(member, what);
    } else if (name == "sun") {
      look.sun = json.number(member, what, Look::kBearings);
    } else if (name == "hour") {
      look.hour = json.number(member, what, Look::kHours);
    } else if (name == "blur") {
      look.blur = json.number(member, what, {0, 1});
    } else {
      json.fail(what + " is unknown; the keys are plain, sun, hour and blur");
    }
  });
  return true;
}

Properties membersOf(const Look& look) {
  Properties inner;
  if (look.plain) inner.push_back({"plain", "true"});
  if (look.sun) inner.push_back({"sun", numberJson(*look.sun)});
  if (look.hour) inner.push_back({"hour", numberJson(*look.hour)});
  if (look.blur != 0) inner.push_back({"blur", numberJson(look.blur)});
  Properties members;
  if (!look.theme.empty()) members.push_back({"theme", jsonString(look.theme)});
  if (!inner.empty()) members.push_back({"look", jsonObject(inner)});
  return members;
}

}  // namespace hexmap
