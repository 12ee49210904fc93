#include "gui/desktop.h"

#include <csignal>
#include <sstream>
#include <stdexcept>

#include "support/driver.h"

// After our own headers, whose names its macros would change.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace hexmap::test {
namespace {

constexpr glm::ivec2 kScreenPoints(1280, 720);
/// The side panel, and the menu bar with the tools.
constexpr glm::ivec2 kMapCorner(336, 84);
constexpr int kStatusBar = 24;

void demand(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error(what);
}

}  // namespace

Desktop::Desktop(int scale)
    : scale_(scale),
      server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0",
               fmt::format("{}x{}x24", kScreenPoints.x * scale, kScreenPoints.y * scale)}) {
  demand(eventually([&] { return server_.outSoFar().ends_with('\n'); }), "Xvfb did not start");
  name_ = ":" + std::to_string(std::stoi(server_.outSoFar()));
  display_ = XOpenDisplay(name_.c_str());
  demand(display_ != nullptr, "Xvfb cannot be reached");
  // The editor's window may be gone by the time that it is drawn on.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  // This is how desktops tell programs their scale.
  const std::string resources = fmt::format("Xft.dpi: {}\n", 96 * scale);
  XChangeProperty(display_, DefaultRootWindow(display_), XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(resources.data()), static_cast<int>(resources.size()));
  XSync(display_, False);
}

Desktop::~Desktop() {
  editor.reset();
  endDisplay();
}

void Desktop::endDisplay() {
  if (display_ == nullptr) return;
  XCloseDisplay(std::exchange(display_, nullptr));
  // It removes its socket only when asked politely.
  server_.signal(SIGTERM);
  server_.wait();
}

std::vector<std::string> Desktop::command(const std::vector<std::string>& words) const {
  std::vector<std::string> all{"-C",
                               home.path(),
                               "-u",
                               "DBUS_SESSION_BUS_ADDRESS",
                               "DISPLAY=" + name_,
                               "SDL_VIDEODRIVER=x11",
                               "LC_ALL=C.UTF-8",
                               "HOME=" + home.path().string(),
                               "XDG_CONFIG_HOME=" + (home / "config").string(),
                               "XDG_STATE_HOME=" + (home / "state").string(),
                               "XDG_CACHE_HOME=" + (home / "cache").string(),
                               "TMPDIR=" + (home / "tmp").string()};
  all.insert(all.end(), words.begin(), words.end());
  return all;
}

void Desktop::start(const std::vector<std::string>& arguments) {
  std::vector<std::string> words = wrapper;
  words.insert(words.end(), program.begin(), program.end());
  words.insert(words.end(), arguments.begin(), arguments.end());
  editor.reset();
  input("mouseup 1 mousemove 5 715");
  editor.emplace(command(words));
  std::string found;
  eventually([&] {
    found = run(command({"xdotool", "search", "--onlyvisible", "--name", " - hexmap"})).out;
    return !found.empty() || !editor->running();
  });
  demand(!found.empty(), "the editor opened no window");
  window_ = std::stoul(found);
  input(fmt::format("windowfocus --sync {}", window_));
}

std::vector<std::string> Desktop::xdotool(const std::string& words) const {
  std::istringstream stream("xdotool " + words);
  return command({std::istream_iterator<std::string>(stream), {}});
}

void Desktop::input(const std::string& words) const {
  const Outcome outcome = run(xdotool(words));
  demand(outcome.status == 0, outcome.err);
}

void Desktop::type(const std::string& text) const {
  // To xdotool, the Return key is a carriage return.
  std::string keys = text;
  std::ranges::replace(keys, '\n', '\r');
  demand(run(command({"xdotool", "type", "--delay", "2", "--", keys})).status == 0, "typing failed");
}

void Desktop::click(glm::ivec2 pixel) const { input(fmt::format("mousemove {} {} click 1", pixel.x, pixel.y)); }

void Desktop::drag(glm::ivec2 from, glm::ivec2 to, int button) const {
  input(
      fmt::format("mousemove {0} {1} mousedown {4} mousemove {2} {3} mouseup {4}", from.x, from.y, to.x, to.y, button));
}

void Desktop::runCommand(const std::string& name) const {
  input("key ctrl+shift+p");
  type(name + "\n");
}

void Desktop::removeFocus() const {
  XSetInputFocus(display_, None, RevertToNone, CurrentTime);
  XSync(display_, False);
}

void Desktop::dropFile(const Path& path) const {
  const auto atom = [&](const char* name) { return XInternAtom(display_, name, False); };
  const ::Window source = XCreateSimpleWindow(display_, DefaultRootWindow(display_), 0, 0, 1, 1, 0, 0, 0);
  XSetSelectionOwner(display_, atom("XdndSelection"), source, CurrentTime);
  const auto tell = [&](const char* what, std::array<unsigned long, 5> data) {
    XEvent event{.xclient = {.type = ClientMessage, .window = window_, .message_type = atom(what), .format = 32}};
    std::ranges::copy(data, event.xclient.data.l);
    XSendEvent(display_, window_, False, NoEventMask, &event);
  };
  tell("XdndEnter", {source, 5UL << 24U, atom("text/uri-list")});
  tell("XdndPosition", {source, 0, (640UL << 16U) | 360U, CurrentTime, atom("XdndActionCopy")});
  tell("XdndDrop", {source, 0, CurrentTime});

  XEvent asked{};
  demand(eventually([&] { return XCheckTypedEvent(display_, SelectionRequest, &asked) == True; }),
         "the editor did not ask for the dropped file");
  const XSelectionRequestEvent& request = asked.xselectionrequest;
  const std::string uri = "file://" + path.string() + "\r\n";
  XChangeProperty(display_, request.requestor, request.property, request.target, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(uri.data()), static_cast<int>(uri.size()));
  XEvent answer{.xselection = {.type = SelectionNotify,
                               .requestor = request.requestor,
                               .selection = request.selection,
                               .target = request.target,
                               .property = request.property}};
  XSendEvent(display_, request.requestor, False, NoEventMask, &answer);
  XSync(display_, False);
}

Image Desktop::screenshot() const {
  Image image{kScreenPoints.x * scale_, kScreenPoints.y * scale_};
  XImage* taken = XGetImage(display_, DefaultRootWindow(display_), 0, 0, image.width, image.height, AllPlanes, ZPixmap);
  const std::span words(reinterpret_cast<const std::uint32_t*>(taken->data),
                        static_cast<std::size_t>(image.width) * image.height);
  image.pixels.resize(words.size());
  std::ranges::transform(words, image.pixels.begin(), rgb);
  XDestroyImage(taken);
  return image;
}

void Desktop::scribble(Colour colour) const {
  GC context = XCreateGC(display_, window_, 0, nullptr);
  XSetForeground(display_, context, (colour.r << 16U) | (colour.g << 8U) | colour.b);
  XFillRectangle(display_, window_, context, 0, 0, 20, 20);
  XFreeGC(display_, context);
  XSync(display_, False);
}

std::string Desktop::title() const {
  const std::string line = run(command({"xdotool", "getwindowname", std::to_string(window_)})).out;
  return line.substr(0, line.find(" - hexmap"));
}

bool Desktop::waitForTitle(const std::string& wanted) const {
  return eventually([&] { return title() == wanted; });
}

bool Desktop::waitForColour(glm::ivec2 pixel, Colour colour) const {
  return eventually([&] { return difference(screenshot().at(pixel.x, pixel.y), colour) <= 5; });
}

glm::ivec2 Desktop::swatch(Colour colour) const {
  const Image image = screenshot();
  const int side = 16 * scale_;
  for (int y = 400 * scale_; y + side < image.height; y += 2) {
    for (int x = 0; x + side < kMapCorner.x * scale_; x += 2) {
      if (image.at(x, y) == colour && image.at(x + side, y + side) == colour) return {x + (side / 2), y + (side / 2)};
    }
  }
  throw std::runtime_error("there is no swatch of " + formatColour(colour));
}

glm::ivec2 Desktop::cell(const Map& opened, Offset at) const {
  const glm::ivec2 pixels = (kScreenPoints - kMapCorner - glm::ivec2(0, kStatusBar)) * scale_;
  return (kMapCorner * scale_) +
         glm::ivec2(pixelOf(viewOf(framed({}, opened, pixels), opened, pixels), topOf(opened, at)).value());
}

std::vector<Map> Desktop::recoveryCopies() const { return copiesIn(home / "state/hexmap/recovery"); }

}  // namespace hexmap::test
