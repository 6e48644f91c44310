// The files under cli/web/ and cli/templates/, which the build puts into the program so that it needs none beside it.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gamecert {

/// By path under cli/, such as "web/board.js".
const std::map<std::string_view, std::string_view>& embedded_files();

inline std::string embedded_file(std::string_view path) { return std::string(embedded_files().at(path)); }

/// An embedded file with each `{{name}}` replaced by its value, which the caller has escaped. Values are not searched
/// for further names.
std::string fill_in(std::string_view path, const std::map<std::string_view, std::string>& values);

}  // namespace gamecert
