# Measures of the engine's and the coach's quality. docs/benchmarks.md says how to run them.
foreach(name coach_check honest_values)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE commands)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
endforeach()
