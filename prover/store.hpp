// Writes files so that a reader sees the old contents or the new, whatever stops the writer.
#pragma once

#include <string>
#include <string_view>

namespace gamecert {

/// Writes a hidden file beside `path`, syncs it, and renames it. Throws std::runtime_error and leaves `path` as it was
/// if any of that fails.
void replace_file(const std::string& path, std::string_view bytes);

/// The same, compressed unless the text is short enough to read.
void store_certificate(const std::string& path, std::string_view text);

}  // namespace gamecert
