cmake_minimum_required(VERSION 3.25)
project(flipfive VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(FLIPFIVE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(FLIPFIVE_NATIVE_CPU "Use every instruction of this machine's processor" OFF)

# No fused multiply-add, so that native and WebAssembly builds compute the same numbers.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-flto -msimd128 -fno-exceptions)
  add_link_options(-flto -msimd128 -fno-exceptions)
else()
  # doctest and CLI11 come from the system, or else from the toolchain that the npm scripts install.
  file(GLOB toolchains "$ENV{XDG_CACHE_HOME}/flipfive/emscripten-*"
       "$ENV{HOME}/.cache/flipfive/emscripten-*")
  list(APPEND CMAKE_SYSTEM_PREFIX_PATH ${toolchains})
endif()
if(FLIPFIVE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1 -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()
if(FLIPFIVE_NATIVE_CPU)
  add_compile_options(-march=native)
endif()

add_subdirectory(engine)
if(NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests/engine)
endif()
