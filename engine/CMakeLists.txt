# Each game is two libraries, rules and search, so that the rules module cannot link a search.
add_library(core core/game.cpp core/position.cpp core/variant.cpp)
target_include_directories(core PUBLIC .)

foreach(folder search othello row games records review)
  add_subdirectory(${folder})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(bindings)
else()
  add_subdirectory(training)
  add_subdirectory(weights)
  add_subdirectory(tools)
endif()
