#include "platform/file_dialog.h"

#include <cstdlib>
#include <locale>
#include <memory>
#include <thread>

#include <dbus/dbus.h>
#include <fmt/format.h>

#include "base/text.h"

namespace hexmap {

// The desktop's file dialog is opened through the XDG desktop portal, on the D-Bus session bus.
namespace {

using DBusMessageHandle = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

/// Appends values to a D-Bus message, or to a container within one.
struct DBusAppender {
  DBusMessageIter at;

  void text(const std::string& value) {
    const std::string valid = asUtf8(value);
    const char* start = valid.c_str();
    dbus_message_iter_append_basic(&at, DBUS_TYPE_STRING, static_cast<const void*>(&start));
  }
  template <class Number>
  void number(int type, Number value) {
    dbus_message_iter_append_basic(&at, type, &value);
  }
  void within(int type, const char* signature, const std::function<void(DBusAppender&)>& fill) {
    DBusAppender inner{};
    dbus_message_iter_open_container(&at, type, signature, &inner.at);
    fill(inner);
    dbus_message_iter_close_container(&at, &inner.at);
  }
  void entry(const char* key, const char* signature, const std::function<void(DBusAppender&)>& fill) {
    within(DBUS_TYPE_DICT_ENTRY, nullptr, [&](DBusAppender& pair) {
      pair.text(key);
      pair.within(DBUS_TYPE_VARIANT, signature, fill);
    });
  }
};

/// Returns a glob that matches a file extension in any letter case, since the XDG desktop portal's file filters are
/// case-sensitive.
std::string patternFor(std::string_view extension) {
  std::string pattern = "*.";
  for (const char letter : extension.substr(1))
    pattern += fmt::format("[{}{}]", letter, std::toupper(letter, std::locale::classic()));
  return pattern;
}

void appendFilter(DBusAppender& filter, const std::vector<std::string>& extensions) {
  filter.text(fmt::format("{}", fmt::join(extensions, " ")));
  filter.within(DBUS_TYPE_ARRAY, "(us)", [&](DBusAppender& patterns) {
    for (const std::string& extension : extensions) {
      patterns.within(DBUS_TYPE_STRUCT, nullptr, [&](DBusAppender& pattern) {
        pattern.number(DBUS_TYPE_UINT32, 0U);
        pattern.text(patternFor(extension));
      });
    }
  });
}

DBusMessageHandle requestFor(const FileDialogRequest& question) {
  DBusMessageHandle request(
      dbus_message_new_method_call("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                   "org.freedesktop.portal.FileChooser", question.saving ? "SaveFile" : "OpenFile"),
      dbus_message_unref);
  DBusAppender arguments{};
  dbus_message_iter_init_append(request.get(), &arguments.at);
  arguments.text("");
  arguments.text(question.title);
  arguments.within(DBUS_TYPE_ARRAY, "{sv}", [&](DBusAppender& options) {
    options.entry("current_name", "s", [&](DBusAppender& name) { name.text(question.name); });
    options.entry("current_folder", "ay", [&](DBusAppender& folder) {
      folder.within(DBUS_TYPE_ARRAY, "y", [&](DBusAppender& bytes) {
        for (const char byte : question.folder.string() + '\0') bytes.number(DBUS_TYPE_BYTE, byte);
      });
    });
    options.entry("filters", "a(sa(us))", [&](DBusAppender& filters) {
      filters.within(DBUS_TYPE_ARRAY, "(sa(us))", [&](DBusAppender& list) {
        list.within(DBUS_TYPE_STRUCT, nullptr,
                    [&](DBusAppender& filter) { appendFilter(filter, question.extensions); });
      });
    });
  });
  return request;
}

DBusMessageIter inside(DBusMessageIter outer) {
  DBusMessageIter inner{};
  dbus_message_iter_recurse(&outer, &inner);
  return inner;
}

/// Returns the string at a position in a D-Bus message, or an empty view if another type is there.
std::string_view textAt(DBusMessageIter at) {
  const char* text = "";
  if (dbus_message_iter_get_arg_type(&at) == DBUS_TYPE_STRING)
    dbus_message_iter_get_basic(&at, static_cast<void*>(&text));
  return text;
}

std::optional<Path> pathAt(std::string_view address) {
  constexpr std::string_view kScheme = "file://";
  if (!address.starts_with(kScheme)) return std::nullopt;
  std::string path;
  for (std::size_t at = kScheme.size(); at < address.size(); ++at) {
    const bool escaped = address[at] == '%';
    path += escaped ? static_cast<char>(std::strtol(std::string(address.substr(at + 1, 2)).c_str(), nullptr, 16))
                    : address[at];
    at += escaped ? 2 : 0;
  }
  return path;
}

std::optional<Path> choiceIn(DBusMessage* response) {
  DBusMessageIter at{};
  dbus_message_iter_init(response, &at);
  constexpr std::uint32_t kCancelled = 1;
  std::uint32_t refusal = 0;
  dbus_message_iter_get_basic(&at, &refusal);
  if (refusal == kCancelled) return Path();
  // A response code other than success or cancel may mean that the XDG desktop portal failed and showed no file dialog.
  if (refusal != 0) return std::nullopt;
  dbus_message_iter_next(&at);
  for (at = inside(at); dbus_message_iter_get_arg_type(&at) != DBUS_TYPE_INVALID; dbus_message_iter_next(&at)) {
    DBusMessageIter pair = inside(at);
    if (textAt(pair) == "uris" && dbus_message_iter_next(&pair) != 0) return pathAt(textAt(inside(inside(pair))));
  }
  return std::nullopt;
}

std::optional<Path> askPortal(const FileDialogRequest& question) {
  const auto close = [](DBusConnection* open) {
    dbus_connection_close(open);
    dbus_connection_unref(open);
  };
  const std::unique_ptr<DBusConnection, decltype(close)> bus(dbus_bus_get_private(DBUS_BUS_SESSION, nullptr), close);
  if (!bus) return std::nullopt;
  dbus_connection_set_exit_on_disconnect(bus.get(), 0);
  // Any response on this D-Bus connection answers this request, since the XDG desktop portal replies only to the caller
  // and the connection makes no other request.
  if (!DBusMessageHandle(dbus_connection_send_with_reply_and_block(bus.get(), requestFor(question).get(),
                                                                   DBUS_TIMEOUT_USE_DEFAULT, nullptr),
                         dbus_message_unref))
    return std::nullopt;
  do {
    while (const DBusMessageHandle message{dbus_connection_pop_message(bus.get()), dbus_message_unref}) {
      if (dbus_message_is_signal(message.get(), "org.freedesktop.portal.Request", "Response") != 0 &&
          dbus_message_has_signature(message.get(), "ua{sv}") != 0)
        return choiceIn(message.get());
    }
  } while (dbus_connection_read_write(bus.get(), -1) != 0);
  return std::nullopt;
}

}  // namespace

FileDialogOpener systemFileDialog() {
  // No native file dialog is offered without a D-Bus session address, since libdbus would then launch a bus of its own.
  if (std::getenv("DBUS_SESSION_BUS_ADDRESS") == nullptr) return {};
  return [](const FileDialogRequest& question, FileDialogCallback answer) {
    std::thread([question, answer = std::move(answer)] { answer(askPortal(question)); }).detach();
  };
}

}  // namespace hexmap
