#include "prover/store.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>
#include <zstd.h>

#include <memory>
#include <random>
#include <system_error>

#include "checker/input.hpp"

namespace gamecert {
namespace {

bool write_and_sync(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return fsync(file) == 0;
}

/// On Linux the file gets its name only once it is whole, so that a kill leaves nothing behind.
bool write_unnamed([[maybe_unused]] const std::string& folder, [[maybe_unused]] const std::string& path,
                   [[maybe_unused]] std::string_view bytes) {
#ifdef O_TMPFILE
  const int file = open(folder.empty() ? "." : folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  if (file < 0) return false;
  const std::string handle = fmt::format("/proc/self/fd/{}", file);
  const bool named =
      write_and_sync(file, bytes) && linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
  return close(file) == 0 && named;
#else
  return false;
#endif
}

bool write_named(const std::string& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  if (file < 0) return false;
  const bool whole = write_and_sync(file, bytes);
  return close(file) == 0 && whole;
}

std::string compressed(std::string_view text) {
  constexpr int level = 6;
  const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string bytes(ZSTD_compressBound(text.size()), 0);
  const std::size_t size = ZSTD_compress2(context.get(), bytes.data(), bytes.size(), text.data(), text.size());
  if (ZSTD_isError(size) != 0)
    throw std::runtime_error(fmt::format("it cannot be compressed: {}", ZSTD_getErrorName(size)));
  bytes.resize(size);
  return bytes;
}

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) {
  const std::string folder = path.substr(0, path.rfind('/') + 1);
  std::random_device random;
  const std::string temporary = fmt::format("{}.gamecert-{:08x}{:08x}.tmp", folder, random(), random());
  const bool written = write_unnamed(folder, temporary, bytes) || write_named(temporary, bytes);
  if (written && std::rename(temporary.c_str(), path.c_str()) == 0) return;
  const std::string cause = std::generic_category().message(errno);
  unlink(temporary.c_str());
  throw std::runtime_error(fmt::format("{} cannot be written: {}", path, cause));
}

void store_certificate(const std::string& path, std::string_view text) {
  constexpr std::size_t longest_plain = 4096;
  if (text.size() <= longest_plain) return replace_file(path, text);
  const std::string bytes = compressed(text);
  const bool readable = text.size() <= limits::free_expansion + limits::expansion / 4 * bytes.size();
  replace_file(path, readable ? bytes : text);
}

}  // namespace gamecert
