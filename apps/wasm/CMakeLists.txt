add_compile_options(-fno-exceptions -fno-rtti -flto -mbulk-memory -mnontrapping-fptoint)
add_link_options(-flto -mexec-model=reactor -Wl,--strip-all,--stack-first)

# The libraries are built twice: small for the module that loads first, and fast for the coach.
function(add_layers layer_prefix layer_flags)
  add_subdirectory(${PROJECT_SOURCE_DIR}/src ${layer_prefix}layers EXCLUDE_FROM_ALL)
endfunction()
add_layers(small- -Oz)
add_layers(fast- -O3)

function(add_module name optimisation stack_size)
  add_executable(${name} ${ARGN})
  target_link_options(${name} PRIVATE ${optimisation} -Wl,-z,stack-size=${stack_size})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
include_directories(..)

add_module(game -Oz 65536 exchange.cpp json.cpp game.cpp history.cpp)
target_link_libraries(game PRIVATE small-session)
target_precompile_headers(game REUSE_FROM small-rules)

add_library(coach-exports OBJECT exchange.cpp json.cpp coach.cpp importer.cpp)
target_link_libraries(coach-exports PUBLIC fast-review)
target_precompile_headers(coach-exports REUSE_FROM fast-rules)
add_module(coach-plain -O3 1048576)
target_link_libraries(coach-plain PRIVATE coach-exports)

# Only the file with vector code is built with SIMD, and takes the place of the library's copy.
# With SIMD and link-time optimisation together, clang 19 miscompiles `slide`.
add_module(coach -O3 1048576 ${PROJECT_SOURCE_DIR}/src/engine/features.cpp)
target_compile_options(coach PRIVATE -msimd128 -fno-lto)
target_link_libraries(coach PRIVATE coach-exports)

file(GLOB_RECURSE site_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/* ${PROJECT_SOURCE_DIR}/nets/*)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/site.txt
  COMMAND node web/build.mjs ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/build/site
  DEPENDS game coach coach-plain ${site_sources} ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Building the site")
add_custom_target(site ALL DEPENDS ${PROJECT_BINARY_DIR}/site.txt)
