add_library(row_rules game.cpp renju.cpp)
target_link_libraries(row_rules PUBLIC core)
