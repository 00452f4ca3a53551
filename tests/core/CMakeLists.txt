if(BPLAB_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(core PUBLIC ${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
  target_link_options(core PUBLIC ${sanitizers})
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core-tests ${test_sources})
target_link_libraries(core-tests PRIVATE core Catch2::Catch2WithMain)
target_precompile_headers(core-tests PRIVATE <catch2/catch_test_macros.hpp>)

# For allocation.cpp. Eigen calls malloc itself, so replacing operator new (_Znwm) would miss it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(core-tests PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=_Znwm)
endif()
