#include "art/zip.h"

#include <ranges>

#include <unzip.h>
#include <zip.h>

#include "art/file_names.h"
#include "art/theme_folder.h"
#include "base/text.h"
#include "platform/folders.h"
#include "platform/lfs_pointer.h"

namespace hexmap {
struct InMemoryZipFile {
  std::string bytes;
  std::size_t place = 0;
};

namespace {

InMemoryZipFile& memoryOf(void* stream) { return *static_cast<InMemoryZipFile*>(stream); }

/// Returns the callbacks with which minizip reads and writes `memory` as if it were a file.
zlib_filefunc64_def callsFor(InMemoryZipFile& memory) {
  return {[](void* own, const void*, int) { return own; },
          [](void*, void* stream, void* into, uLong size) -> uLong {
            InMemoryZipFile& file = memoryOf(stream);
            const std::size_t count = file.bytes.copy(static_cast<char*>(into), size, file.place);
            file.place += count;
            return static_cast<uLong>(count);
          },
          [](void*, void* stream, const void* from, uLong size) -> uLong {
            InMemoryZipFile& file = memoryOf(stream);
            file.bytes.replace(file.place, size, static_cast<const char*>(from), size);
            file.place += size;
            return size;
          },
          [](void*, void* stream) -> ZPOS64_T { return memoryOf(stream).place; },
          [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
            InMemoryZipFile& file = memoryOf(stream);
            if (origin != ZLIB_FILEFUNC_SEEK_SET)
              offset += origin == ZLIB_FILEFUNC_SEEK_END ? file.bytes.size() : file.place;
            if (offset > file.bytes.size()) return -1;
            file.place = static_cast<std::size_t>(offset);
            return 0;
          },
          [](void*, void*) { return 0; },
          [](void*, void*) { return 0; },
          &memory};
}

constexpr std::size_t kPieceBytes = 1 << 20;

/// Returns the UTF-8 name of a ZIP entry, which some Windows programs add in an extra field.
std::optional<std::string> unicodeNameIn(std::string_view fields) {
  constexpr std::size_t kHeadingBytes = 4;
  constexpr std::size_t kVersionAndChecksumBytes = 5;
  while (fields.size() >= kHeadingBytes) {
    const std::size_t size = static_cast<std::uint8_t>(fields[2]) + (256U * static_cast<std::uint8_t>(fields[3]));
    const std::string_view data = fields.substr(kHeadingBytes, size);
    if (fields.starts_with("up") && data.size() > kVersionAndChecksumBytes)
      return asUtf8(data.substr(kVersionAndChecksumBytes));
    fields.remove_prefix(kHeadingBytes + data.size());
  }
  return std::nullopt;
}

/// Returns the current ZIP entry's name in UTF-8. The entry's UTF-8 flag is ignored, because macOS and Linux write
/// UTF-8 names without setting it.
std::string nameOfCurrentEntry(unzFile archive) {
  constexpr std::size_t kLongest = 1024;
  std::array<char, kLongest> name{};
  std::array<char, kLongest> fields{};
  unzGetCurrentFileInfo64(archive, nullptr, name.data(), kLongest - 1, fields.data(), kLongest, nullptr, 0);
  if (std::optional<std::string> unicode = unicodeNameIn({fields.data(), kLongest})) return std::move(*unicode);
  return isUtf8(name.data()) ? name.data() : fromCodePage437(name.data());
}

}  // namespace

struct ZipReader::MinizipReadState {
  InMemoryZipFile memory;
  unzFile archive = nullptr;
  std::map<std::string, unz64_file_pos> entries;
};

ZipReader::ZipReader(std::unique_ptr<MinizipReadState> state) : state_(std::move(state)) {}

ZipReader::~ZipReader() { unzClose(state_->archive); }

Result<std::shared_ptr<ZipReader>> ZipReader::open(std::string bytes) {
  std::shared_ptr<ZipReader> reader(
      new ZipReader(std::make_unique<MinizipReadState>(InMemoryZipFile{std::move(bytes)})));
  MinizipReadState& state = *reader->state_;
  zlib_filefunc64_def calls = callsFor(state.memory);
  state.archive = unzOpen2_64("", &calls);
  if (state.archive == nullptr) return failure("this is not a ZIP archive, or it is cut short");
  for (int step = unzGoToFirstFile(state.archive); step == UNZ_OK; step = unzGoToNextFile(state.archive)) {
    if (const Result<std::string> name = confinedName(nameOfCurrentEntry(state.archive)))
      unzGetFilePos64(state.archive, &state.entries[*name]);
  }
  return reader;
}

std::vector<std::string> ZipReader::names() const {
  const auto keys = state_->entries | std::views::keys;
  return {keys.begin(), keys.end()};
}

Result<std::string> ZipReader::read(const std::string& name, std::uintmax_t limit, const Progress& progress) {
  constexpr unsigned kEncrypted = 1;
  auto found = state_->entries.find(name);
  if (found == state_->entries.end()) found = state_->entries.find(matchingName(names(), name).value_or(name));
  if (found == state_->entries.end()) return failure("it is not in the archive");
  unzFile archive = state_->archive;
  unz_file_info64 about{};
  unzGoToFilePos64(archive, &found->second);
  unzGetCurrentFileInfo64(archive, &about, nullptr, 0, nullptr, 0, nullptr, 0);
  if (about.uncompressed_size > limit)
    return failure("it has {} bytes, and the limit is {}", about.uncompressed_size, limit);
  if ((about.flag & kEncrypted) != 0) return failure("it is encrypted");
  if (unzOpenCurrentFile(archive) != UNZ_OK) return failure("it is damaged, or packed by another method than deflate");
  std::string bytes;
  std::string piece(kPieceBytes, '\0');
  int count = 0;
  while ((count = unzReadCurrentFile(archive, piece.data(), kPieceBytes)) > 0) {
    bytes.append(piece, 0, count);
    report(progress, bytes.size(), about.uncompressed_size);
  }
  if (unzCloseCurrentFile(archive) != UNZ_OK || count < 0 || bytes.size() != about.uncompressed_size)
    return failure("it is damaged");
  return unlessLfsPointer(std::move(bytes));
}

std::string zipped(const std::vector<ZipEntry>& entries) {
  constexpr uLong kUtf8Names = 1U << 11U;
  constexpr int kMemoryLevel = 8;
  const auto check = [](int status) {
    if (status != ZIP_OK) throw std::bad_alloc();
  };
  InMemoryZipFile memory;
  zlib_filefunc64_def calls = callsFor(memory);
  const auto close = [](void* archive) { zipClose(archive, nullptr); };
  std::unique_ptr<void, decltype(close)> archive(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &calls));
  const zip_fileinfo undated{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
  for (const ZipEntry& entry : entries) {
    check(zipOpenNewFileInZip4_64(archive.get(), entry.name.c_str(), &undated, nullptr, 0, nullptr, 0, nullptr,
                                  Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, kMemoryLevel, Z_DEFAULT_STRATEGY,
                                  nullptr, 0, 0, kUtf8Names, 1));
    entry.write([&](std::string_view bytes) {
      check(zipWriteInFileInZip(archive.get(), bytes.data(), static_cast<unsigned>(bytes.size())));
    });
    check(zipCloseFileInZip(archive.get()));
  }
  archive.reset();
  return std::move(memory.bytes);
}

Result<> writeZipOf(const std::vector<Path>& files, const Path& archive) {
  Result<> read;
  std::vector<ZipEntry> entries;
  entries.reserve(files.size());
  for (const Path& file : files) {
    entries.push_back({file.filename().string(), [&](const ByteSink& sink) {
                         const Result<std::string> bytes = readFile(file);
                         if (!bytes) read = failure("{}: {}", file.filename().string(), bytes.error());
                         sink(bytes ? std::string_view(*bytes) : "");
                       }});
  }
  const std::string bytes = zipped(entries);
  return read ? writeFileSafely(archive, [&](const ByteSink& sink) { sink(bytes); }) : read;
}

std::optional<Path> archiveOf(const Path& path) {
  for (Path above = path.parent_path(); above.has_relative_path(); above = above.parent_path()) {
    if (extensionOf(above) == kZipExtension && !isFolder(above)) return above;
  }
  return std::nullopt;
}

Result<std::string> readStored(const Path& path) {
  return ThemeFolder(path.parent_path()).readOwn(path.filename().string(), kMaxFileBytes);
}

}  // namespace hexmap
