find_library(CADICAL cadical REQUIRED)
find_library(Z3 z3 REQUIRED)
find_library(BLISS bliss REQUIRED)
find_library(GMP gmp REQUIRED)

# The time goes on the solvers. The two rooms above them, which only ask questions, are optimised less.
file(GLOB upper CONFIGURE_DEPENDS claims/*.cpp long/*.cpp)
file(GLOB_RECURSE lower CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM lower ${upper})
gamecert_library_of(solvers "${lower}" gamecert_runner ${CADICAL} ${Z3} ${BLISS} ${GMP})
gamecert_library_of(prover "${upper}" gamecert_solvers)
target_compile_options(gamecert_prover PRIVATE $<$<CONFIG:Release>:-O1>)

# Debian builds bliss with GMP, which changes the layout of its classes.
target_compile_definitions(gamecert_solvers PRIVATE BLISS_USE_GMP)

# A fused multiply-add rounds differently, and a search should go the same way on every processor.
target_compile_options(gamecert_solvers PUBLIC -ffp-contract=off)

# The solvers' templates are units of their own, so that they compile side by side.
file(GLOB templates */narrow.cpp */wide.cpp */widest.cpp)
set_source_files_properties(${templates} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# GCC moves the words of a bitboard in and out of vector registers, which costs the Hex solver more than it saves.
set_source_files_properties(hex/narrow.cpp hex/wide.cpp PROPERTIES COMPILE_OPTIONS
                                                                   "-fno-tree-slp-vectorize;-fno-math-errno")
# Few positions on the largest boards can be solved at all, so those widths are optimised less.
set_source_files_properties(hex/widest.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

# The tests spend less time in these files than the compiler would on optimising them.
if(GAMECERT_SANITIZE)
  file(GLOB cold hex/wide.cpp hex/widest.cpp positional/wide.cpp)
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -O0)
else()
  set_source_files_properties(positional/narrow.cpp positional/wide.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION OFF
                                                                                   UNITY_GROUP widths)
endif()
