# An installed copy is used where there is one; otherwise the pinned release is downloaded.
include(FetchContent)
set(FETCHCONTENT_QUIET OFF)

# Eigen is headers only, so the host's copy serves a cross build too.
find_package(Eigen3 5.0.1 QUIET CONFIG NO_CMAKE_FIND_ROOT_PATH)
if(NOT Eigen3_FOUND)
  FetchContent_Declare(eigen
    URL https://gitlab.com/libeigen/eigen/-/archive/5.0.1/eigen-5.0.1.tar.gz
    SOURCE_SUBDIR headers-only) # No such folder, which keeps Eigen's own build out of ours.
  FetchContent_MakeAvailable(eigen)
  add_library(Eigen3::Eigen INTERFACE IMPORTED)
  target_include_directories(Eigen3::Eigen INTERFACE ${eigen_SOURCE_DIR})
endif()

if(NOT EMSCRIPTEN)
  FetchContent_Declare(Catch2
    URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.16.0.tar.gz
    FIND_PACKAGE_ARGS 3.16 CONFIG)
  FetchContent_MakeAvailable(Catch2)
endif()
