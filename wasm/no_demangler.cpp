#include <cstddef>

// Emscripten's exception helpers would link the C++ demangler, a quarter of the module, to spell
// out type names that the library never shows. Failing leaves them as they are.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" char* __cxa_demangle(const char* /*name*/, char* /*buffer*/, std::size_t* /*length*/,
                                int* status) {
  *status = -1;
  return nullptr;
}
