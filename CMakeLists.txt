cmake_minimum_required(VERSION 3.22)
project(gamecert VERSION 0.1.0 LANGUAGES CXX)

option(GAMECERT_PROVER "Build the prover and the gamecert command, which need CaDiCaL and Z3" ON)
option(GAMECERT_TESTS "Build the tests" ON)
option(GAMECERT_FUZZ "Build gamecert-fuzz, which needs Clang and GAMECERT_SANITIZE=fuzzer-no-link,..." OFF)
option(GAMECERT_UNITY "Compile each library as one unit: quicker from nothing, slower after a small edit" ON)
set(GAMECERT_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Warnings are errors with the compilers that CI uses. A newer compiler's new warnings must not stop a user's build.
add_compile_options(-Wall -Wextra -Wshadow)
if("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 14)\\.")
  add_compile_options(-Werror)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-dangling-reference)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports std::string concatenation as overlapping (GCC bug 105329).
  add_compile_options(-Wno-restrict)
  if(GAMECERT_UNITY)
    add_compile_options(--param=ggc-min-heapsize=786432)  # In kB. Collecting garbage less often saves a tenth.
    add_compile_options(-Wno-subobject-linkage)  # It takes the source files of a unit for headers.
  endif()
endif()
if(GAMECERT_SANITIZE)
  add_compile_options(-fsanitize=${GAMECERT_SANITIZE} -fno-sanitize-recover=all -O1)
  add_link_options(-fsanitize=${GAMECERT_SANITIZE})
  if(GAMECERT_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_compile_options(-fsanitize-address-outline-instrumentation)  # Compiles a third faster.
  endif()
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

# Compiles those sources of the target as one unit. Most of a file's time goes on the standard library's templates, which
# the files of a unit share. A file with options of its own stays apart.
function(gamecert_unit target unit)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GAMECERT_UNITY} UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${unit})
endfunction()

# Makes the library gamecert_NAME from a list of sources. It links only the libraries named after the list, so the
# linker enforces which folder may use which.
function(gamecert_library_of name sources)
  add_library(gamecert_${name} STATIC ${sources})
  target_link_libraries(gamecert_${name} PUBLIC ${ARGN})
  gamecert_unit(gamecert_${name} ${name} ${sources})
endfunction()

# The same, from the current folder's sources, main.cpp aside.
function(gamecert_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  gamecert_library_of(${folder} "${sources}" ${ARGN})
endfunction()

# For a folder that a run spends little of its time in: optimises it less, and so compiles it sooner.
function(gamecert_cold folder)
  if(GAMECERT_SANITIZE)
    target_compile_options(gamecert_${folder} PRIVATE -O0)
  else()
    target_compile_options(gamecert_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# Puts the files of a subfolder into the target, as the table that the function TABLE returns.
function(gamecert_embed target table folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
  add_custom_command(
    OUTPUT ${table}.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} "-DFILES=${files}" -DTABLE=${table} -P
            ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${table}.cpp)
endfunction()

add_subdirectory(model)
add_subdirectory(encoder)
add_subdirectory(checker)
add_subdirectory(formats)
add_subdirectory(claims)
add_subdirectory(runner)
if(GAMECERT_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(GAMECERT_PROVER)
  add_subdirectory(prover)
  add_subdirectory(explain)
  add_subdirectory(engine)
  add_subdirectory(advantage)
  add_subdirectory(cli)
  add_subdirectory(fit EXCLUDE_FROM_ALL)
  if(GAMECERT_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
include(cmake/install.cmake)
