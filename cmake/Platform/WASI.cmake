set(WASI 1)
# The archiver on PATH may be too old to index this compiler's objects, and the linker needs no index.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
