gamecert_library(cli gamecert_advantage)
if(GAMECERT_SANITIZE)
  target_compile_options(gamecert_cli PRIVATE -O0)
endif()

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/* templates/*)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp -P
          ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${embedded} embed.cmake
  VERBATIM)
target_sources(gamecert_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)

add_executable(gamecert main.cpp)
target_link_libraries(gamecert PRIVATE gamecert_cli)
