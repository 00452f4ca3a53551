# With Emscripten's toolchain file this builds the engine; without it, the native tests.
cmake_minimum_required(VERSION 3.24)
project(backprop_lab LANGUAGES CXX)

option(BPLAB_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/dependencies.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(core OBJECT ${core_sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(core PUBLIC Eigen3::Eigen)
target_precompile_headers(core PUBLIC <Eigen/Core>)
# A fused multiply-add rounds differently, so results would depend on the processor.
target_compile_options(core PUBLIC -ffp-contract=off -Wall -Wextra -Wpedantic)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  add_subdirectory(tests/core)
endif()
