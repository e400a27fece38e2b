add_library(review hint.cpp othello_reasons.cpp review.cpp row_reasons.cpp verdict.cpp)
target_link_libraries(review PUBLIC engine)
