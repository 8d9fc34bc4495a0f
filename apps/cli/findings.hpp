#pragma once

#include <optional>
#include <string>

#include "advice/pattern.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"

/// How `hint` and `review` print what the coach says.
namespace twenty48::cli {

inline Json finding_json(const std::optional<Finding>& finding) {
  if (!finding) return {};
  return {{"pattern", name_of(finding->pattern)},
          {"cells", finding->cells},
          {"text", finding->text.text()},
          {"rule", rule_of(finding->pattern).text()}};
}

inline void print_finding(const std::string& heading, const Finding& finding) {
  print_line(emphasis(heading + ".") + " " + finding.text.text());
  print_line("  Rule: " + rule_of(finding.pattern).text());
}

}  // namespace twenty48::cli
