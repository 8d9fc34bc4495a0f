# Measures of the engine's and the coach's quality. docs/benchmarks.md says how to run them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE commands)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
endforeach()
