# Reading library headers is most of the time that a file takes to compile, so each set of flags
# reads them once.
function(precompile_standard_library target)
  target_precompile_headers(
    ${target} PRIVATE <algorithm> <array> <bit> <chrono> <cmath> <cstdint> <expected> <functional>
                      <memory> <numeric> <optional> <ranges> <span> <string> <string_view>
                      <unordered_map> <variant> <vector> ${ARGN})
endfunction()
