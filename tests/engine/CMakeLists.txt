find_package(doctest REQUIRED)

add_library(test_main main.cpp)
target_include_directories(test_main PUBLIC .)
target_link_libraries(test_main PUBLIC doctest::doctest)

# One test program from the sources in a folder, linked with the libraries named after it.
function(add_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  # Optimising doctest's macros would double the build time and gain nothing.
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

target_compile_options(test_main PRIVATE -O0)
add_suite(rules rules)
add_suite(records records)
add_suite(othello engine weights othello_training)
add_suite(row engine weights row_training)
add_suite(play engine weights review)
add_suite(tools tools self_play)
