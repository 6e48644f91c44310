# What `make install` copies, and how `make package` wraps it as a .deb.
include(GNUInstallDirs)

install(TARGETS gamecert-check)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(GAMECERT_PROVER)
  install(TARGETS gamecert)
  install(FILES cli/templates/claim.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/gamecert)
  set(shells bash zsh fish)
  set(scripts bash-completion/completions/gamecert zsh/vendor-completions/_gamecert
              fish/vendor_completions.d/gamecert.fish)
  foreach(shell script IN ZIP_LISTS shells scripts)
    cmake_path(GET script PARENT_PATH folder)
    cmake_path(GET script FILENAME name)
    set(written ${PROJECT_BINARY_DIR}/completion.${shell})
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:gamecert>\" completion ${shell} OUTPUT_FILE \"${written}\"
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${written} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} RENAME ${name})
  endforeach()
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
