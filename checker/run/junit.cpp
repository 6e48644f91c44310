#include <fmt/core.h>

#include <fstream>

#include "checker/run/output.hpp"
#include "model/text.hpp"

namespace gamecert {

std::string escape_xml(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    escaped += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return escaped;
}

void write_junit(const std::string& path, const std::vector<Report>& reports) {
  std::string cases;
  std::map<std::string_view, int> counts;
  double seconds = 0;
  for (const Report& report : reports) {
    const Status status = report.verdict.status;
    const std::string_view tag = status == Status::error     ? "error"
                                 : !report.as_expected()     ? "failure"
                                 : status == Status::unknown ? "skipped"
                                                             : "";
    const std::string message = fmt::format("{}, expected {}{}{}", name(status), name(report.expect()),
                                            report.verdict.message.empty() ? "" : ": ", report.verdict.message);
    cases += fmt::format("    <testcase classname=\"gamecert\" name=\"{}\" time=\"{:.3f}\">\n", escape_xml(report.path),
                         report.seconds);
    if (!tag.empty()) cases += fmt::format("      <{} message=\"{}\"/>\n", tag, escape_xml(message));
    cases += fmt::format("      <system-out>{}\n{}</system-out>\n    </testcase>\n", escape_xml(report.statement()),
                         escape_xml(message));
    ++counts[tag];
    seconds += report.seconds;
  }
  std::ofstream file(path);
  file << fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"gamecert\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\" time=\"{:.3f}\">\n"
      "{}  </testsuite>\n</testsuites>\n",
      reports.size(), counts["failure"], counts["error"], counts["skipped"], seconds, cases);
  if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

}  // namespace gamecert
