add_library(rules make_game.cpp)
target_link_libraries(rules PUBLIC core othello_rules row_rules)
