find_library(CADICAL cadical REQUIRED)
find_library(Z3 z3 REQUIRED)
find_library(BLISS bliss REQUIRED)
find_library(GMP gmp REQUIRED)
gamecert_library(prover gamecert_checker ${CADICAL} ${Z3} ${BLISS} ${GMP})
# Debian builds bliss with GMP, which changes the layout of its classes.
set_source_files_properties(symmetry.cpp PROPERTIES COMPILE_DEFINITIONS BLISS_USE_GMP)
