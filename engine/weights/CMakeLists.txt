set(othello ${CMAKE_CURRENT_SOURCE_DIR}/othello.weights)
set(row ${CMAKE_CURRENT_SOURCE_DIR}/row.weights)

add_library(weights built_in.cpp)
target_link_libraries(weights PUBLIC core)
target_compile_definitions(weights PRIVATE OTHELLO_WEIGHTS="${othello}" ROW_WEIGHTS="${row}")
set_source_files_properties(built_in.cpp PROPERTIES OBJECT_DEPENDS "${othello};${row}")
# A compiler cache cannot see into the files that the assembler includes.
set_target_properties(weights PROPERTIES CXX_COMPILER_LAUNCHER "")
