#pragma once

#include "advice/pattern.hpp"
#include "wasm/boundary/export.hpp"

namespace twenty48::wasm {

inline auto describe_finding(const Finding& finding) {
  return object(field<"pattern">(finding.pattern), field<"cells">(finding.cells),
                field<"text">(finding.text), field<"rule">(rule_of(finding.pattern)));
}

inline auto describe_caveat(const char* caveat) {
  return only_if(caveat != nullptr, [&] { return say(caveat); });
}

}  // namespace twenty48::wasm
