#pragma once

#include <map>
#include <string>

#include "cli/command.hpp"
#include "engine/network.hpp"

namespace twenty48::cli {

/// Unpacks each network when it is first needed.
class Networks {
 public:
  /// A weights file, if named, takes the place of the built-in networks.
  explicit Networks(std::string weights_path = "");

  /// Null where the size has no network.
  const Network* for_size(Size size);

 private:
  std::string weights_path_;
  std::map<std::string, Network> loaded_;
};

inline Option weights_option(std::string& path) {
  return {"--weights", &path, "Use a network made by twenty48 train", "FILE"};
}

}  // namespace twenty48::cli
