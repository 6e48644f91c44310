find_library(CADICAL cadical REQUIRED)
find_library(Z3 z3 REQUIRED)
gamecert_library(prover gamecert_checker ${CADICAL} ${Z3})
