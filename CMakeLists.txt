cmake_minimum_required(VERSION 3.25)
project(twenty48 VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "The game of 2048 for the browser, with an engine and a coach")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(TWENTY48_TESTS "Build the tests and fuzzers under sanitizers, in place of the command" OFF)
option(TWENTY48_UNITY "Compile each library under src/ as one unit" OFF)

# A fused multiply-add rounds differently, and native and WebAssembly must make the same choices.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-designated-field-initializers
                    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)

include(cmake/precompiled.cmake)

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_subdirectory(apps/wasm)
elseif(TWENTY48_TESTS)
  add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  enable_testing()
  add_subdirectory(src)
  add_subdirectory(tests)
  add_subdirectory(apps/picture_trainer EXCLUDE_FROM_ALL)
else()
  add_subdirectory(src)
  add_subdirectory(apps/cli)
  add_subdirectory(apps/picture_trainer EXCLUDE_FROM_ALL)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
  include(cmake/package.cmake)
endif()
