gamecert_library(cli gamecert_prover)

add_executable(gamecert main.cpp)
target_link_libraries(gamecert PRIVATE gamecert_cli)
