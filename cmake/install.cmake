# What `make install` copies, and how `make package` wraps it as a .deb.
include(GNUInstallDirs)

install(TARGETS gamecert-check)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(GAMECERT_PROVER)
  install(TARGETS gamecert)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gamecert project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "certified proofs about Hex, Snaky and other positional games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "gamecert settles a claim and stores a certificate, which gamecert-check\nvalidates without a solver.")
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
