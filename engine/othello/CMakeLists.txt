add_library(othello_rules game.cpp)
target_link_libraries(othello_rules PUBLIC core)
