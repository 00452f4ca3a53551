# Eigen vectorises through Emscripten's SSE headers. Relaxed SIMD stays off: its results vary.
target_compile_options(core PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)
# The hot loops are on packs already, and so short that unrolling them costs time as well as bytes.
target_compile_options(core PUBLIC -fno-unroll-loops -fno-vectorize)

file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${binding_sources})
target_link_libraries(engine PRIVATE core embind)
target_compile_options(engine PRIVATE -Oz)
target_link_options(engine PRIVATE
  -msimd128
  -fwasm-exceptions
  -sEXPORT_EXCEPTION_HANDLING_HELPERS
  -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore
  --no-entry
  --emit-tsd=engine.d.ts
  -sMODULARIZE
  -sEXPORT_ES6
  -sEXPORT_NAME=createEngine
  # The library instantiates the module itself, so this glue also runs in workers and in Node.
  -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFILESYSTEM=0
  # No eval, so that a strict Content-Security-Policy admits the page.
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=2GB
  # Eigen's products keep their blocks on the stack.
  -sSTACK_SIZE=2MB
  # Binaryen 121 works, though Emscripten expects a later one.
  -Wno-version-check)
