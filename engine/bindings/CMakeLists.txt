set(generated ${PROJECT_SOURCE_DIR}/web/api/generated)

# Builds NAME.js, NAME.wasm and NAME.d.ts from the NAME*.cpp files here and the libraries listed.
function(add_module name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}*.cpp)
  add_executable(${name}_module ${sources})
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name}
                                                  RUNTIME_OUTPUT_DIRECTORY ${generated})
  target_link_libraries(${name}_module PRIVATE embind ${ARGN})
  target_link_options(
    ${name}_module PRIVATE
    --no-entry --emit-tsd=${name}.d.ts -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
    -sFILESYSTEM=0 -sMALLOC=emmalloc
    # No eval, so that 'wasm-unsafe-eval' is all that a content security policy must allow.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    # The default stack overflows silently, and iOS refuses a large maximum.
    -sSTACK_SIZE=1MB -sINITIAL_HEAP=1MB -sALLOW_MEMORY_GROWTH)
endfunction()

add_module(rules rules)
target_link_options(rules_module PRIVATE -sMAXIMUM_MEMORY=64MB)

add_module(records records)
target_link_options(records_module PRIVATE -sMAXIMUM_MEMORY=1GB)

add_module(search engine review)
# Asyncify suspends a search in place, so a sliced search visits the same nodes as a whole one.
target_link_options(search_module PRIVATE -sMAXIMUM_MEMORY=128MB -sASYNCIFY
                    -sASYNCIFY_STACK_SIZE=512KB)
