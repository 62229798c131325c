cmake_minimum_required(VERSION 4.4)
project(povcast CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Povcast needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Fused multiply-adds would make results depend on the processor.
add_compile_options(-Wall -Wextra -Wshadow -Werror -ffp-contract=off)
add_compile_definitions(BOOST_ALL_NO_LIB BOOST_MATH_DISABLE_FLOAT128 BOOST_JSON_NO_SSE2)
include_directories(core)
include_directories(SYSTEM ${POVCAST_HEADERS} ${POVCAST_HEADERS}/eigen3)

if(EMSCRIPTEN)
  # Eigen vectorises only when it sees SSE2.
  add_compile_options(-msimd128 -msse2 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "core/api/modules/")
add_library(core STATIC ${core_sources})

if(EMSCRIPTEN)
  # Only the loops that run for every economy and year are worth the download that -O3 costs.
  set(cold_sources ${core_sources})
  list(FILTER cold_sources INCLUDE REGEX "core/(api|base|nowcast|welfare)/")
  list(FILTER cold_sources EXCLUDE REGEX
    "/(curve|distribution|poverty|points|incidence|inequality|spline|range|snapshot|estimate|calibration)\\.cpp")
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)

  # One module for each table of operations, so that a page loads only what it calls.
  file(GLOB modules CONFIGURE_DEPENDS core/api/modules/*.cpp)
  add_library(binding OBJECT wasm/binding.cpp)
  foreach(table ${modules})
    cmake_path(GET table STEM name)
    add_executable(${name} ${table})
    target_link_libraries(${name} binding core embind)
    set_target_properties(${name} PROPERTIES SUFFIX .js)
    target_link_options(${name} PRIVATE
      -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sENVIRONMENT=web,worker
      -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
      -Wno-version-check --emit-tsd ${name}.d.ts)
  endforeach()
else()
  find_package(GTest REQUIRED)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
  add_executable(core_tests ${test_sources})
  target_include_directories(core_tests PRIVATE tests/core)
  target_link_libraries(core_tests core GTest::gmock_main)

  find_package(benchmark REQUIRED)
  file(GLOB benchmark_sources CONFIGURE_DEPENDS tests/benchmarks/*.cpp)
  add_executable(core_benchmarks ${benchmark_sources})
  target_include_directories(core_benchmarks PRIVATE tests/core)
  target_link_libraries(core_benchmarks core benchmark::benchmark_main)
endif()
